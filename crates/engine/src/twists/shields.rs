use super::flying;
use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::{Apple, Direction, Entry, Kind, Twist};

pub static TWIST: Twist = Twist { conflicts: &[&flying::TWIST], ..Twist::new("shields", &Shields) };

pub static SHIELD: Kind = Kind { entry: Entry::Guarded, ..Kind::new("shield") };

struct Shields;

impl Hooks for Shields {
    fn shape_apple(&self, context: &HookContext, apple: &mut Apple) {
        let mut random = context.random_stream("shields", apple.number);
        let open = random.pick(&Direction::ALL);
        for side in Direction::ALL {
            if side != open && random.below(3) > 0 {
                apple.add_mark(SHIELD.piece().facing(side));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::legends::shields as legend;
    use crate::testing::{feed, game_with};

    #[test]
    fn entering_by_a_shield_is_a_crash() {
        let game = legend().check("shields", "R", "o H [ .   →   o X [ .");
        assert_eq!(game.crash().unwrap().kind, &SHIELD);
    }

    #[test]
    fn an_open_side_is_a_way_in_and_any_side_a_way_out() {
        legend().check(
            "shields",
            "RDL",
            "
            o H .   →   . . o
            . . [       . H o",
        );
    }

    #[test]
    fn apples_have_up_to_three_and_keep_their_distance() {
        let (mut game, mut most) = (game_with("shields"), 0);
        for _ in 0..60 {
            let (board, apple) = (game.board(), game.board().apples()[0]);
            assert!(!apple.is_dangerous() || board.distance(board.head(), apple.cell) > 3);
            most = most.max(apple.marks().count());
            feed(&mut game, 1);
        }
        assert_eq!(most, 3);
    }
}
