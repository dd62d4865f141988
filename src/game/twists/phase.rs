use super::prelude::*;

pub static TWIST: Twist = Twist {
    opens_ways: true,
    demo: (918, "RURRDDLLLLLLUUUUULDDDRRRRRRDDDLUUUURRRULLLLLLLULDRRRRD"),
    ..Twist::new(
        "phase",
        "Each apple swaps two worlds. What is faint is in the other, and can be crossed.",
        &TwoWorlds,
    )
};

/// Every apple has one, which is faint while the apple is in the other world.
pub static WORLD: Kind = Kind::PLAIN;

static SWAPPED: Event = Event::told("The worlds swapped.");

struct TwoWorlds;

impl Hooks for TwoWorlds {
    fn after_eating(&self, state: &mut State, _: usize, _: &Apple) {
        let board = &mut state.board;
        for which in 0..board.snakes().len() {
            board.fade(which, &|place, segment| place > 0 && !segment.is_faint);
        }
        let swaps = |piece: &Piece| piece.kind.entry == Entry::Solid && !piece.kind.is_wall();
        for (cell, wall) in board.terrain().such_that(&swaps) {
            board.set_terrain(cell, Some(Piece { is_faint: !wall.is_faint, ..wall }));
        }
        swap_apples(board);
        state.report(&SWAPPED);
    }

    fn servings(&self, _: &State, wanted: usize) -> usize {
        2 * wanted
    }

    /// A serving goes to the world that has fewer.
    fn shape_apple(&self, state: &State, apple: &mut Apple) {
        let apples = state.board.apples();
        let is_faint = match apples.last() {
            Some(last) if !apples.len().is_multiple_of(state.board.laws().serving) => {
                last.is_faint()
            }
            _ => 2 * apples.iter().filter(|other| other.is_faint()).count() < apples.len(),
        };
        apple.add_mark(Piece { is_faint, ..WORLD.piece() });
    }

    /// With no apple in this world, there would be no way to the other.
    fn after_step(&self, state: &mut State) {
        if state.board.apples().iter().all(Apple::is_faint) {
            swap_apples(&mut state.board);
        }
    }
}

fn swap_apples(board: &mut Board) {
    for mut apple in board.apples().to_vec() {
        apple.replace_mark(Piece { is_faint: !apple.is_faint(), ..WORLD.piece() });
        board.update_apple(apple);
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::game::testing::{Glyph, Legend, feed, game_with};

    /// `P` is an apple in this world. `p` and `+` are an apple and a block in the other.
    pub fn legend() -> Legend {
        let faint = |kind: &'static Kind| Piece { is_faint: true, ..kind.piece() };
        Legend(vec![
            ("P", Glyph::Apple(WORLD.piece(), None)),
            ("p", Glyph::Apple(faint(&WORLD), None)),
            ("+", Glyph::Terrain(faint(&BLOCK))),
        ])
    }

    #[test]
    fn an_apple_swaps_the_body_the_blocks_and_the_other_apples() {
        legend().check("phase", "R", "o o H P . # + p   →   : : : H . + # P");
    }

    #[test]
    fn what_is_in_the_other_world_is_crossed() {
        let game = legend().check("phase", "RRRR", "o H + p . . P   →   . . + p o H P");
        assert_eq!(game.score(), 1);
        legend().check(
            "phase",
            "LUU",
            "
            . . . . . p   →   . . . H . P
            o o o o o .       . . : o : .
            . . . P H .       . . . o : .",
        );
    }

    #[test]
    fn the_next_apple_brings_the_old_body_back() {
        legend().check("phase", "RRR", "o o o H P . p P p   →   . o o o : : H P p");
    }

    #[test]
    fn each_world_always_has_an_apple() {
        let mut game = game_with("phase");
        for _ in 0..5 {
            let faint: Vec<bool> = game.board().apples().iter().map(Apple::is_faint).collect();
            assert_eq!(faint, [false, true]);
            feed(&mut game, 1);
        }
    }
}
