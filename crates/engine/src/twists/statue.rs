use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::{Apple, Entry, Kind, Piece, Segment, Twist};

pub static TWIST: Twist = Twist { can_pass_walls: true, ..Twist::new("statue", &Statue) };

pub static STONE: Kind = Kind { entry: Entry::Solid, ..Kind::new("stone") };

pub static CRACKED: Kind = Kind { id: "cracked_stone", ..STONE };

struct Statue;

impl Hooks for Statue {
    fn after_eating(&self, context: &mut HookContext, eater: usize, _: &Apple) {
        age_stones(context);
        let board = &mut context.board;
        let fed = board.snakes().iter().filter(|snake| snake.seat == board.snakes()[eater].seat);
        let bodies = fed.flat_map(|snake| snake.segments().skip(1));
        let segments: Vec<Segment> = bodies.filter(|&segment| board.is_solid(segment)).collect();
        for Segment { cell, .. } in segments {
            let is_stone = |piece: &Piece| piece.is(&STONE) || piece.is(&CRACKED);
            if board.pieces_at(cell).all(is_stone) && board.apple_at(cell).is_none() {
                board.set_terrain(cell, Some(STONE.piece()));
            }
        }
    }
}

/// Cracked stones crumble, and two whole ones in three crack.
fn age_stones(context: &mut HookContext) {
    let mut random = context.random_stream("statue", context.board.apples_eaten());
    let board = &mut context.board;
    for cell in board.size().cells() {
        match board.terrain().get(cell).copied() {
            Some(stone) if stone.is(&CRACKED) => board.set_terrain(cell, None),
            Some(stone) if stone.is(&STONE) && random.below(3) > 0 => {
                board.set_terrain(cell, Some(Piece { kind: &CRACKED, ..stone }));
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cell;
    use crate::testing::legends::statue as legend;
    use crate::testing::{cells_with, feed, game_with};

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
        assert_eq!(game.crash().unwrap().kind, &STONE);
    }

    #[test]
    fn every_stone_cracks_before_it_crumbles() {
        let mut game = game_with("statue");
        let cell = Cell::new(0, 0);
        game.context.board.set_terrain(cell, Some(STONE.piece()));
        while game.board().terrain().has(cell, &STONE) {
            feed(&mut game, 1);
        }
        assert!(cells_with(&game, &CRACKED).contains(&cell));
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
