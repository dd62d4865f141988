use super::prelude::*;

pub static TWIST: Twist = Twist {
    impact: Impact::Moderate,
    opens_ways: true,
    demo: (884, "RRUUUUUUURRRRRDDRRRRRRRRRDDDDRRRRRRRRRRUUUUUUUUUUURRRD"),
    ..Twist::new("portal", "Apples come in pairs. Eat one and come out at the other.", &Portal)
};

/// Both ends of a portal have the same value.
pub static RING: Kind = Kind {
    class: "portal",
    name: "portal",
    label: Label::Pair(Paint::Portal),
    art: &[line(
        Paint::Portal,
        2,
        "M-4-11a12 12 0 0 1 8 0M11-4a12 12 0 0 1 0 8M4 11a12 12 0 0 1-8 0M-11 4a12 12 0 0 1 0-8\
         M8.3-8.3h0M8.3 8.3h0M-8.3 8.3h0M-8.3-8.3h0",
    )],
    shape: &[flat(Finish::Ring, Paint::Portal, 52), glass(Paint::Portal, [0, 42, 0], [50; 3], 50)],
    ..Kind::PLAIN
};

/// Holds the value for an apple that got the last free cell, until it has another end.
static UNPAIRED: Kind = Kind::PLAIN;

static CROSSED: Event = Event::told("Through the portal.");

struct Portal;

fn pair_of(apple: &Apple) -> Option<u8> {
    apple.mark(&RING).or_else(|| apple.mark(&UNPAIRED)).map(|mark| mark.value)
}

fn ends(board: &Board, pair: u8) -> impl Iterator<Item = &Apple> {
    board.apples().iter().filter(move |end| pair_of(end) == Some(pair))
}

impl Hooks for Portal {
    fn amend(&self, laws: &mut Laws) {
        laws.serving = 2;
    }

    fn after_eating(&self, state: &mut State, eater: usize, apple: &Apple) {
        let board = &mut state.board;
        let Some(&exit) = apple.mark(&RING).and_then(|ring| ends(board, ring.value).next()) else {
            return;
        };
        let head = board.snakes()[eater].head().cell;
        let same_corner = Cell::new(
            exit.cell.row + (head.row - apple.cell.row) % exit.side,
            exit.cell.col + (head.col - apple.cell.col) % exit.side,
        );
        board.remove_apple(&exit);
        // A body can lie on an exit that was faint a moment ago.
        if board.tile(same_corner) != Tile::Snake {
            board.relocate_head(eater, same_corner);
            state.report(&CROSSED);
        }
    }

    /// Gives the apple the lowest label that has a place left.
    fn shape_apple(&self, state: &State, apple: &mut Apple) {
        let with_ends =
            |count| (1..=u8::MAX).find(|&pair| ends(&state.board, pair).count() == count);
        let pair = with_ends(1).or_else(|| with_ends(0)).unwrap_or(0);
        apple.add_mark(UNPAIRED.piece().valued(pair));
    }

    fn after_placing(&self, state: &mut State, apple: &Apple) {
        let pair = pair_of(apple).unwrap_or(0);
        if let [first, second] = ends(&state.board, pair).copied().collect::<Vec<_>>()[..] {
            for mut end in [first, second] {
                end.remove_marks(|mark| mark.is(&UNPAIRED));
                end.add_mark(RING.piece().valued(pair));
                state.board.update_apple(end);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Outcome;
    use crate::game::testing::{check, game_with, play};

    #[test]
    fn the_head_comes_out_at_the_other_apple_and_the_body_follows() {
        let mut game = check(
            "portal",
            "R",
            "
            o H A . .   →   o o . . .
            . . . . .       . . . . .
            . A . . .       . H . . .",
        );
        assert_eq!(game.score(), 2);
        assert_eq!(game.board().apples().len(), 2);
        play(&mut game, "R");
        assert_eq!(game.outcome(), None);
    }

    #[test]
    fn a_game_starts_with_one_pair() {
        let game = game_with("portal");
        assert_eq!((game.board().apples().len(), super::ends(game.board(), 1).count()), (2, 2));
    }

    #[test]
    fn big_apples_lead_to_the_same_corner() {
        check(
            "portal,big",
            "R",
            "
            . B B . B B   →   . . . . . .
            H B B . B B       o . . . H .",
        );
    }

    #[test]
    fn the_last_free_cell_gets_a_lone_apple_that_wins() {
        let mut game = check(
            "portal",
            "R",
            "
            o H A   →   o o .
            o o A       o o H",
        );
        assert_eq!(game.board().apples().len(), 1);
        play(&mut game, "U");
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}
