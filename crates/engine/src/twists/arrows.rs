use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::{Exit, Kind, Segment, Twist};

pub static TWIST: Twist = Twist::new("arrows", &Arrows);

pub static ARROW: Kind = Kind { exit: Exit::Facing, ..Kind::new("arrow") };

struct Arrows;

impl Hooks for Arrows {
    fn after_moving(&self, context: &mut HookContext) {
        let board = &mut context.board;
        for index in 0..board.snakes().len() {
            let Segment { cell, entered, exited, .. } = board.snakes()[index].previous_head;
            if board.terrain().has(cell, &ARROW) {
                board.set_terrain(cell, None);
            } else if entered != exited && board.pieces_at(cell).next().is_none() {
                board.set_terrain(cell, Some(ARROW.piece().facing(exited)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::legends::arrows as legend;

    #[test]
    fn each_turn_leaves_one() {
        legend().check(
            "arrows",
            "RDRR",
            "
            o H . . .   →   . . v . .
            . . . . .       . . > o H",
        );
    }

    #[test]
    fn it_overrules_the_player_and_is_then_gone() {
        legend().check(
            "arrows",
            "RU.",
            "
            . . . .   →   . . . .
            o H v .       . . . .
            . . . .       . . o .
            . . . .       . . H .",
        );
    }

    #[test]
    fn met_head_on_it_is_only_wiped() {
        legend().check("arrows", "RRR", "o H < . .   →   . . . o H");
    }
}
