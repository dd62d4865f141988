use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::{BannerKind, Board, Cell, Event, Gauge, Impact, Interest, Kind, Piece, Tile, Twist};

pub static TWIST: Twist =
    Twist { impact: Impact::Light, is_solo_only: true, ..Twist::new("bonus", &Bonus) };

/// The creature's value is the steps that it has left, which is also what it is worth.
pub static CREATURE: Kind =
    Kind { tile: Tile::Bonus, interest: Interest::Notable, ..Kind::new("bonus_creature") };

pub(crate) static CAUGHT: Event = Event::with_banner(BannerKind::Prize, "bonus_caught");

const APPLES_PER_CREATURE: u32 = 5;
const LIFETIME: u8 = 20;
/// The creature appears this near to the head, so that it can be caught on a large board too.
const REACH: u32 = 15;

struct Bonus;

fn creature(board: &Board) -> Option<(Cell, Piece)> {
    board.items().all().iter().find(|(_, item)| item.is(&CREATURE)).copied()
}

impl Hooks for Bonus {
    fn after_moving(&self, context: &mut HookContext) {
        if let Some(caught) = context.pick_up(&CREATURE) {
            context.score += u32::from(caught.value);
            context.report(&CAUGHT);
        }
    }

    fn after_step(&self, context: &mut HookContext) {
        let next_is_due = context.just_ate_every(APPLES_PER_CREATURE);
        if let Some((cell, old)) = creature(&context.board) {
            let stays = old.value > 1 && !next_is_due;
            context.board.set_item(cell, stays.then(|| old.with_value(old.value - 1)));
        }
        let board = &context.board;
        let fits = |cell| board.distance(board.head(), cell) <= REACH;
        if next_is_due && let Some(cell) = context.random_cell("bonus", board.apples_eaten(), &fits)
        {
            context.board.set_item(cell, Some(CREATURE.piece().with_value(LIFETIME)));
        }
    }

    fn gauge(&self, board: &Board) -> Option<Gauge> {
        let left = creature(board).map_or(0, |(_, creature)| creature.value);
        Gauge::countdown("bonus", left.into(), LIFETIME.into())
    }
}

#[cfg(test)]
mod tests {
    use crate::Tile;
    use crate::testing::{cells_of, check, feed, game_with, play};

    #[test]
    fn the_creature_leaves_after_twenty_steps() {
        let mut game = game_with("bonus,wrap");
        feed(&mut game, 4);
        assert_eq!(cells_of(&game, Tile::Bonus), []);
        feed(&mut game, 1);
        play(&mut game, &".".repeat(19));
        assert_eq!(game.gauges().next().unwrap().value, 1);
        assert_eq!(cells_of(&game, Tile::Bonus).len(), 1);
        play(&mut game, ".");
        assert_eq!(cells_of(&game, Tile::Bonus), []);
    }

    #[test]
    fn it_scores_the_steps_left_and_adds_no_length() {
        let mut game = check(
            "bonus",
            "RRRRR",
            "
            H A A A A A . # A   →   o o o o o H * # A",
        );
        play(&mut game, "R");
        assert_eq!(game.score(), 1 + 5 + 20);
        assert_eq!(game.board().snake().len(), 6);
    }
}
