use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::{Apple, Board, Cell, Event, Impact, Kind, Label, Mechanics, Tile, Twist};

pub static TWIST: Twist =
    Twist { impact: Impact::Moderate, can_pass_walls: true, ..Twist::new("portal", &Portal) };

/// Both ends of a portal have the same value.
pub static RING: Kind = Kind { label: Label::Pair, ..Kind::new("portal") };

/// This mark keeps the pair number of an apple that got the last free cell, until it has another
/// end.
pub static UNPAIRED: Kind = Kind::new("unpaired_portal");

pub(crate) static CROSSED: Event = Event::spoken("portal_crossed");

struct Portal;

fn pair_of(apple: &Apple) -> Option<u8> {
    apple.mark(&RING).or_else(|| apple.mark(&UNPAIRED)).map(|mark| mark.value)
}

fn ends(board: &Board, pair: u8) -> impl DoubleEndedIterator<Item = &Apple> {
    board.apples().iter().filter(move |end| pair_of(end) == Some(pair))
}

impl Hooks for Portal {
    fn adjust_mechanics(&self, mechanics: &mut Mechanics) {
        mechanics.batch_size = 2;
    }

    fn after_eating(&self, context: &mut HookContext, eater: usize, apple: &Apple) {
        let board = &mut context.board;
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
            context.report(&CROSSED);
        }
    }

    /// Gives the apple the lowest pair number that still lacks an end.
    fn shape_apple(&self, context: &HookContext, apple: &mut Apple) {
        let mut counts = [0; 1 + u8::MAX as usize];
        // A crowded level has more apples than there are numbers, and gives the rest 0.
        let numbered = context.board.apples().iter().filter_map(pair_of).filter(|&pair| pair > 0);
        numbered.take(2 * usize::from(u8::MAX)).for_each(|pair| counts[usize::from(pair)] += 1);
        let with_ends = |count: u8| (1..=u8::MAX).find(|&pair| counts[usize::from(pair)] == count);
        let pair = with_ends(1).or_else(|| with_ends(0)).unwrap_or(0);
        apple.add_mark(UNPAIRED.piece().with_value(pair));
    }

    fn after_placing(&self, context: &mut HookContext, apple: &Apple) {
        let pair = pair_of(apple).unwrap_or(0);
        let latest = Vec::from_iter(ends(&context.board, pair).rev().take(3).copied());
        if let [second, first] = latest[..] {
            for mut end in [first, second] {
                end.remove_marks(|mark| mark.is(&UNPAIRED));
                end.add_mark(RING.piece().with_value(pair));
                context.board.update_apple(end);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Outcome;
    use crate::testing::{check, game_with, play};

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
