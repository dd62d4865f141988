use crate::hooks::Hooks;
use crate::{Board, Mechanics, Twist};

pub static TWIST: Twist = Twist::new("gaps", &Gaps);

struct Gaps;

impl Hooks for Gaps {
    fn adjust_mechanics(&self, mechanics: &mut Mechanics) {
        mechanics.growth = 2;
    }

    fn prepare(&self, board: &mut Board) {
        for cell in board.size().cells().filter(|cell| (cell.row + cell.col) % 2 == 1) {
            board.make_crossable(cell);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::check;

    #[test]
    fn an_apple_adds_two_cells() {
        check("gaps", "RRR", "H A . . .   →   . : o H .");
    }

    #[test]
    fn the_body_is_crossed_at_a_gap() {
        check(
            "gaps",
            "UU",
            "
            . . . . .   →   . . H . .
            : o : o :       . . : o :
            . . H . o       . . o . o
            . . : o :       . . : o :",
        );
    }

    #[test]
    fn between_the_gaps_it_is_solid() {
        check(
            "gaps",
            "U",
            "
            o : o : o   →   o : o : o
            . . H . :       . . X . :
            . . o : o       . . o : o",
        );
    }
}
