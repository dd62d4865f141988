use crate::context::HookContext;
use crate::fairness::can_place_obstacle;
use crate::hooks::Hooks;
use crate::{Apple, Entry, Event, Interest, Kind, Label, Piece, Snake, Twist};

pub static TWIST: Twist = Twist::new("mines", &Mines);

pub static MINE: Kind =
    Kind { entry: Entry::Solid, interest: Interest::Nearby, ..Kind::new("mine") };

/// A lit mine's value is the steps until it explodes.
pub static LIT: Kind = Kind { id: "lit_mine", label: Label::Count, ..MINE };

/// A lit mine that explodes on the next step.
pub static BURSTING: Kind = Kind { id: "exploding_mine", entry: Entry::Exploding, ..LIT };

/// The flash stays for one step after an explosion, and does no harm.
pub static FLASH: Kind = Kind::new("explosion");

pub(crate) static FUSE_LIT: Event = Event::spoken("mine_lit");
pub(crate) static EXPLODED: Event = Event::spoken("mine_exploded");

const FUSE: u8 = 3;

struct Mines;

impl Hooks for Mines {
    fn after_eating(&self, context: &mut HookContext, _: usize, _: &Apple) {
        let fits = |cell| can_place_obstacle(&context.board, cell);
        if let Some(cell) = context.random_cell("mines", context.board.apples_eaten(), &fits) {
            context.board.set_item(cell, Some(MINE.piece()));
        }
    }

    fn after_step(&self, context: &mut HookContext) {
        let is_mine = |item: &Piece| [&MINE, &LIT, &BURSTING, &FLASH].contains(&item.kind);
        for (cell, mine) in context.board.items().matching(&is_mine) {
            let is_near = |snake: &Snake| snake.head().cell.is_within(1, cell);
            let next = match mine.value {
                _ if mine.is(&FLASH) => None,
                0 if !context.board.snakes().iter().any(is_near) => continue,
                0 => {
                    context.report(&FUSE_LIT);
                    Some(LIT.piece().with_value(FUSE))
                }
                1 => {
                    context.report(&EXPLODED);
                    Some(FLASH.piece())
                }
                2 => Some(BURSTING.piece().with_value(1)),
                left => Some(mine.with_value(left - 1)),
            };
            context.board.set_item(cell, next);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::legends::mines as legend;
    use crate::testing::{cells_with, feed, game_with, play};

    #[test]
    fn a_head_in_the_field_lights_the_fuse() {
        legend().check(
            "mines",
            "R",
            "
            H . . . . .   →   . H . . . .
            . . M . . M       . . 3 . . M",
        );
    }

    #[test]
    fn going_straight_past_is_just_quick_enough_and_the_body_is_not_hurt() {
        let mut game = legend().check(
            "mines",
            "RRRR",
            "
            o o H . . . . .   →   . . . . o o H .
            . . . . M . . .       . . . . ! . . .",
        );
        play(&mut game, "R");
        assert_eq!(game.board().items().all(), []);
    }

    #[test]
    fn a_head_that_is_still_inside_is_blown_up() {
        let game = legend().check(
            "mines",
            "RRRD",
            "
            H . . . .   →   . . . X .
            . . M . .       . . 1 . .",
        );
        assert_eq!(game.crash().unwrap().kind, &BURSTING);
    }

    #[test]
    fn an_apple_lays_one_away_from_the_head() {
        let mut game = game_with("mines");
        feed(&mut game, 1);
        let [mine] = cells_with(&game, &MINE)[..] else { panic!("not one mine") };
        assert!(game.board().distance(game.board().head(), mine) > 3);
    }
}
