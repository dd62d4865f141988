use super::prelude::*;

pub static TWIST: Twist = Twist {
    impact: Impact::Light,
    solo_only: Some("the creature is worth only points, and a match has none."),
    demo: (1028, "RRRUUULLDLLLLLURRRRRRRRDDDDLLLLLDLUUUUURRDDDDDDRUUUUUU"),
    ..Twist::new(
        "bonus",
        "Every fifth apple brings a creature. The sooner you catch it, the more it scores.",
        &Bonus,
    )
};

/// Its value is the steps that it has left, which is also what it is worth.
static CREATURE: Kind = Kind {
    class: "bonus",
    name: "bonus",
    tile: Tile::Bonus,
    interest: Interest::Notable,
    art: &[
        fill(
            Paint::Bonus,
            "M0-10 2.8-3.4 10-2.6 4.6 2.4 6.2 9.6 0 5.8-6.2 9.6-4.6 2.4-10-2.6-2.8-3.4z",
        ),
        line(Paint::Eye, 3, "M-2 .4h0M2 .4h0"),
    ],
    shape: &[
        solid(Paint::Bonus, [0, 24, 10], [27, 22, 33], 22),
        ball(Paint::Bonus, [0, 24, -30], 18),
        ball(Paint::Eye, [-9, 37, -35], 6),
        ball(Paint::Eye, [9, 37, -35], 6),
        solid(Paint::Eye, [0, 44, 12], [2, 3, 18], 2),
        solid(Paint::Bonus, [0, 10, -12], [44, 4, 4], 4),
        solid(Paint::Bonus, [0, 10, 8], [48, 4, 4], 4),
        solid(Paint::Bonus, [0, 10, 28], [44, 4, 4], 4),
    ],
    ..Kind::PLAIN
};

static CAUGHT: Event = Event::cheered(Fanfare::Prize, "Bonus!");

const APPLES_PER_CREATURE: u32 = 5;
const LIFETIME: u8 = 20;
/// It appears this near to the head, so that it can be caught on a large board too.
const REACH: u32 = 15;

struct Bonus;

fn creature(board: &Board) -> Option<(Cell, Piece)> {
    board.items().all().iter().find(|(_, item)| item.is(&CREATURE)).copied()
}

impl Hooks for Bonus {
    fn after_moving(&self, state: &mut State) {
        if let Some(caught) = state.pick_up(&CREATURE) {
            state.score += u32::from(caught.value);
            state.report(&CAUGHT);
        }
    }

    fn after_step(&self, state: &mut State) {
        let next_is_due = state.just_ate_every(APPLES_PER_CREATURE);
        if let Some((cell, old)) = creature(&state.board) {
            let stays = old.value > 1 && !next_is_due;
            state.board.set_item(cell, stays.then(|| old.valued(old.value - 1)));
        }
        let board = &state.board;
        let fits = |cell| board.is_bare(cell) && board.distance(board.head(), cell) <= REACH;
        if next_is_due && let Some(cell) = state.draw_cell("bonus", board.apples_eaten(), &fits) {
            state.board.set_item(cell, Some(CREATURE.piece().valued(LIFETIME)));
        }
    }

    fn gauge(&self, board: &Board) -> Option<Gauge> {
        let left = creature(board).map_or(0, |(_, creature)| creature.value);
        Gauge::countdown("Bonus", left.into(), LIFETIME.into())
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Tile;
    use crate::game::testing::{cells_of, check, feed, game_with, play};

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
