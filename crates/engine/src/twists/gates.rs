use super::mirror;
use crate::context::HookContext;
use crate::fairness::is_in_the_open;
use crate::hooks::Hooks;
use crate::{Cell, Direction, Entry, Exit, Kind, Twist};

pub static TWIST: Twist = Twist { conflicts: &[&mirror::TWIST], ..Twist::new("gates", &Gates) };

/// One lane of a gate, with its post on the left. The other lane is on its right, and faces the
/// other way.
pub static GATE: Kind =
    Kind { entry: Entry::LaneSwitch, exit: Exit::Straight, ..Kind::new("gate") };

struct Gates;

impl Hooks for Gates {
    fn after_step(&self, context: &mut HookContext) {
        if !context.just_ate_every(2) {
            return;
        }
        let number = context.board.apples_eaten();
        let facing =
            context.random_stream("gate axis", number).pick(&[Direction::Up, Direction::Right]);
        let lanes = |cell: Cell| [cell, cell.shifted(facing.clockwise().offset())];
        let fits = |cell| lanes(cell).into_iter().all(|lane| is_in_the_open(&context.board, lane));
        if let Some([first, second]) = context.random_cell("gates", number, &fits).map(lanes) {
            context.board.set_terrain(first, Some(GATE.piece().facing(facing)));
            context.board.set_terrain(second, Some(GATE.piece().facing(facing.opposite())));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::legends::gates as legend;
    use crate::testing::{cells_with, feed, game_with};

    #[test]
    fn either_lane_leads_into_the_other_and_straight_on() {
        legend().check(
            "gates",
            "RU.",
            "
            o H T . .   →   . . T . .
            . . L . .       . . L o H",
        );
        legend().check(
            "gates",
            "L",
            "
            . . T . .   →   . . H . .
            . . L H o       . . L o .",
        );
    }

    #[test]
    fn its_posts_are_solid() {
        let game = legend().check(
            "gates",
            "D",
            "
            o H .   →   o X .
            . T .       . T .
            . L .       . L .",
        );
        assert_eq!(game.crash().unwrap().kind, &GATE);
    }

    #[test]
    fn every_second_apple_adds_two_lanes() {
        let mut game = game_with("gates");
        feed(&mut game, 5);
        assert_eq!(cells_with(&game, &GATE).len(), 4);
    }
}
