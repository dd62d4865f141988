use super::prelude::*;

pub static TWIST: Twist = Twist {
    opens_ways: true,
    demo: (1411, "DDDLLLLUUUUUUURRRRRRRRDDDDDDDLLLLLLLLLUUUUUUURRRRRRRRR"),
    ..Twist::new(
        "statue",
        "Each apple leaves a stone copy of your body, which later crumbles.",
        &Statue,
    )
};

const BOULDER: Ink = fill(Paint::Block, "M-5-9.5h10l4.5 4.5v10l-4.5 4.5h-10l-4.5-4.5v-10z");

pub static STONE: Kind = Kind {
    class: "stone",
    name: "stone",
    entry: Entry::Solid,
    epitaph: "You hit a stone.",
    art: &[BOULDER, wash(Paint::Board, "M9.5-5v10l-4.5 4.5h-10l-4.5-4.5 12 0 2.5-2.5z")],
    shape: &[
        solid(Paint::Block, [0, 28, 0], [44, 28, 44], 20),
        solid(Paint::Block, [0, 58, 0], [8, 10, 22], 7),
    ],
    ..Kind::PLAIN
};

pub static CRACKED: Kind = Kind {
    class: "stone cracked",
    name: "cracked stone",
    art: &[BOULDER, line(Paint::Board, 2, "M1-10-3-3 3 1-1 10M-3-3-10-1M3 1 10-2")],
    shape: &[
        solid(Paint::Block, [-24, 20, -22], [20, 20, 21], 8),
        solid(Paint::Block, [24, 14, -24], [19, 14, 19], 8),
        solid(Paint::Block, [-23, 12, 25], [20, 12, 18], 8),
        solid(Paint::Block, [23, 18, 22], [21, 18, 21], 8),
    ],
    ..STONE
};

struct Statue;

impl Hooks for Statue {
    fn after_eating(&self, state: &mut State, eater: usize, _: &Apple) {
        weather(state);
        let board = &mut state.board;
        let fed = board.snakes().iter().filter(|snake| snake.seat == board.snakes()[eater].seat);
        let bodies = fed.flat_map(|snake| snake.segments().skip(1));
        let mould: Vec<Segment> = bodies.filter(|&segment| board.is_solid(segment)).collect();
        for Segment { cell, .. } in mould {
            let is_stone = |piece: &Piece| piece.is(&STONE) || piece.is(&CRACKED);
            if board.pieces_at(cell).all(is_stone) && board.apple_at(cell).is_none() {
                board.set_terrain(cell, Some(STONE.piece()));
            }
        }
    }
}

/// Cracked stones crumble, and two whole ones in three crack.
fn weather(state: &mut State) {
    let mut dice = state.dice("statue", state.board.apples_eaten());
    let board = &mut state.board;
    for cell in board.size().cells() {
        match board.terrain().get(cell).copied() {
            Some(stone) if stone.is(&CRACKED) => board.set_terrain(cell, None),
            Some(stone) if stone.is(&STONE) && dice.below(3) > 0 => {
                board.set_terrain(cell, Some(Piece { kind: &CRACKED, ..stone }));
            }
            _ => {}
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::game::testing::{Glyph::Terrain, Legend, feed, game_with, places_of};

    pub fn legend() -> Legend {
        Legend(vec![("S", Terrain(STONE.piece())), ("s", Terrain(CRACKED.piece()))])
    }

    #[test]
    fn the_body_turns_to_stone_where_it_lay_and_cracked_stones_crumble() {
        legend().check(
            "statue",
            "RDLL",
            "
            o o H A   →   S S S o
            s . . .       . H o o",
        );
    }

    #[test]
    fn the_cell_that_the_tail_leaves_is_no_longer_safe() {
        let game = legend().check(
            "statue",
            "LU",
            "
            o o .   →   o o .
            A H .       X o .",
        );
        assert_eq!(words::ending(&game), Some("You hit a stone."));
    }

    #[test]
    fn every_stone_cracks_before_it_crumbles() {
        let mut game = game_with("statue");
        let cell = Cell::new(0, 0);
        game.state.board.set_terrain(cell, Some(STONE.piece()));
        while game.board().terrain().has(cell, &STONE) {
            feed(&mut game, 1);
        }
        assert!(places_of(&game, &CRACKED).contains(&cell));
        feed(&mut game, 1);
        assert_eq!(game.board().terrain().get(cell), None);
    }

    #[test]
    fn an_apple_that_a_statue_cuts_off_moves_out() {
        let mut game = legend().pictured(
            "statue",
            "
            A o o H A .
            o o . . . .
            . . . . . .",
        );
        game.step(None);
        assert!(game.board().apples().iter().all(|apple| apple.cell != Cell::new(0, 0)));
    }
}
