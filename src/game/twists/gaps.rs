use super::prelude::*;

pub static TWIST: Twist = Twist {
    demo: (1236, "RRRRULLLLLDDRRUUUUULLDDDLDDDDRRRRRRUUULLLLLLLDDRRRRRUU"),
    ..Twist::new(
        "gaps",
        "Every other cell of your body can be crossed. You grow twice as fast.",
        &Gaps,
    )
};

struct Gaps;

impl Hooks for Gaps {
    fn amend(&self, laws: &mut Laws) {
        laws.growth = 2;
    }

    fn prepare(&self, board: &mut Board) {
        for cell in board.size().cells().filter(|cell| (cell.row + cell.col) % 2 == 1) {
            board.make_porous(cell);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::game::testing::check;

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
