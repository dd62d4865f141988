use crate::game::twist::Hooks;
use crate::game::world::World;
use crate::game::{Apple, Cell, Twist};

pub const TWIST: Twist =
    Twist::new::<Portal>("portal", "Apples come in pairs. Eat one and come out at the other.");

#[derive(Clone, Default)]
struct Portal;

impl Hooks for Portal {
    fn serving_size(&self) -> usize {
        2
    }

    /// Gives the apple the lowest label that has a place left.
    fn shape_apple(&self, world: &World, apple: &mut Apple) {
        let apples = world.board.apples();
        let holders = |label| apples.iter().filter(|other| other.pair == Some(label)).count();
        let with_ends = |ends| (1..=u8::MAX).find(|&label| holders(label) == ends);
        apple.pair = with_ends(1).or_else(|| with_ends(0));
    }

    fn after_eating(&mut self, world: &mut World, eaten: &Apple) {
        let board = &mut world.board;
        // An apple that got the last free cell has no other end, and is eaten like a plain one.
        let Some(exit) = board.portal_exit(eaten) else {
            return;
        };
        let head = board.head();
        let same_corner = Cell::new(
            exit.cell.row + (head.row - eaten.cell.row) % exit.side,
            exit.cell.col + (head.col - eaten.cell.col) % exit.side,
        );
        board.remove_apple(&exit);
        board.relocate_head(same_corner);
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
        let pairs: Vec<_> = game_with("portal").board().apples().iter().map(|a| a.pair).collect();
        assert_eq!(pairs, [Some(1), Some(1)]);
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
