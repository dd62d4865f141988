use super::prelude::*;

pub static TWIST: Twist = Twist {
    demo: (120, "RDDDLLLLLLUUUUUURRRRRRDDDDDDLLLLLURRRUUUUURRRRRDLLLDDD"),
    ..Twist::new("keys", "Each apple comes locked. Fetch the key first.", &Keys)
};

pub static LOCK: Kind = Kind {
    class: "lock",
    name: "lock",
    entry: Entry::Solid,
    hides_apple: true,
    epitaph: "You hit a lock.",
    art: &[
        line(Paint::Steel, 3, "M-5-2v-2a5 5 0 0 1 10 0v2"),
        fill(Paint::Steel, "M-9-2H9V10H-9z"),
        line(Paint::Board, 5, "M0 2.5h0"),
        line(Paint::Board, 2, "M0 3v4"),
    ],
    shape: &[
        solid(Paint::Steel, [0, 28, 0], [44, 28, 30], 8),
        solid(Paint::Steel, [-24, 70, 0], [7, 22, 7], 6),
        solid(Paint::Steel, [24, 70, 0], [7, 22, 7], 6),
        solid(Paint::Steel, [0, 90, 0], [31, 7, 7], 6),
        solid(Paint::Eye, [0, 30, 0], [7, 14, 32], 6),
    ],
    ..Kind::PLAIN
};

pub static KEY: Kind = Kind {
    class: "key",
    name: "key",
    interest: Interest::Sought,
    art: &[line(Paint::Bonus, 3, "M-2-2A4 4 0 1 0-2.1-1.9L8 8M7 7l2.5-2.5M3.5 3.5 6 1")],
    shape: &[
        solid(Paint::Bonus, [-26, 24, 0], [21, 8, 21], 8),
        solid(Paint::Eye, [-26, 25, 0], [8, 8, 8], 6),
        solid(Paint::Bonus, [18, 24, 0], [30, 6, 6], 5),
        solid(Paint::Bonus, [41, 24, 14], [5, 6, 14], 4),
        solid(Paint::Bonus, [23, 24, 11], [5, 6, 11], 4),
    ],
    ..Kind::PLAIN
};

static UNLOCKED: Event = Event::told("Unlocked.");

struct Keys;

impl Hooks for Keys {
    fn after_moving(&self, state: &mut State) {
        while let Some(key) = state.pick_up(&KEY) {
            unlock(state, key.owner);
            state.report(&UNLOCKED);
        }
    }

    fn shape_apple(&self, _: &State, apple: &mut Apple) {
        apple.add_mark(LOCK.piece());
    }

    fn after_placing(&self, state: &mut State, apple: &Apple) {
        match apple.mark(&LOCK).and_then(|_| state.draw_fair_cell("keys", apple.number)) {
            Some(cell) => state.board.set_item(cell, Some(KEY.piece().owned_by(apple.number))),
            None => unlock(state, Some(apple.number)),
        }
    }
}

fn unlock(state: &mut State, number: Option<u32>) {
    if let Some(&(mut apple)) = state.board.apples().iter().find(|it| Some(it.number) == number) {
        apple.remove_marks(|mark| mark.is(&LOCK));
        state.board.update_apple(apple);
        state.is_unsettled = true;
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::game::testing::{Glyph, Legend, game_with, places_of};

    pub fn legend() -> Legend {
        Legend(vec![("&", Glyph::Apple(LOCK.piece(), Some(&KEY))), ("k", Glyph::Item(KEY.piece()))])
    }

    #[test]
    fn the_key_turns_the_lock_into_the_apple() {
        legend().check(
            "keys",
            "R",
            "
            o H k . & .   →   . o H . A .
            . . . . . .       . . . . . .",
        );
    }

    #[test]
    fn the_lock_is_solid() {
        let game = legend().check("keys", "R", "o H & . k   →   o X & . k");
        assert_eq!(words::ending(&game), Some("You hit a lock."));
    }

    #[test]
    fn a_game_starts_with_a_lock_and_a_key_and_says_where() {
        let game = game_with("keys");
        assert_eq!(game.board().tile(game.board().apples()[0].cell), Tile::Block);
        assert_eq!(places_of(&game, &KEY).len(), 1);
        let heard = words::situation(&game, Direction::Right);
        assert!(heard.starts_with("Lock ") && heard.contains(". Key "), "{heard}");
    }
}
