use super::prelude::*;
use super::{bridges, fire, gaps, gentle, mines, shields, spikes, statue};

pub static TWIST: Twist = Twist {
    impact: Impact::Light,
    clashes: &[
        (&gentle::TWIST, "zen has no crash for gentle to wait at."),
        (&statue::TWIST, "zen passes through statues."),
        (&mines::TWIST, "mines cannot hurt in zen."),
        (&shields::TWIST, "zen passes through shields."),
        (&gaps::TWIST, "zen passes through the body with no need of gaps."),
        (&fire::TWIST, "zen leaves nothing in the way for fire to burn."),
        (&bridges::TWIST, "zen passes through the body with no need of bridges."),
        (&spikes::TWIST, "spikes cannot hurt in zen."),
    ],
    solo_only: Some("nobody could lose a round of zen."),
    opens_ways: true,
    demo: (1340, "RRRRRUULUUULLLLDRUUUUURRRRRUUULLLLLLLLDDRRRDDDDDDLLLLL"),
    ..Twist::new("zen", "Nothing can hurt you. Play until you choose to stop.", &Zen)
};

static HALO: Kind = Kind {
    art: &[line(Paint::Bonus, 1, "M0-14a14 14 0 1 0 .1 0")],
    shape: &[glass(Paint::Bonus, [0, 108, 6], [34, 4, 34], 4)],
    ..Kind::PLAIN
};

struct Zen;

impl Hooks for Zen {
    fn amend(&self, laws: &mut Laws) {
        laws.wraps = true;
    }

    fn prepare(&self, board: &mut Board) {
        for snake in board.snakes_mut() {
            snake.immunity = Snake::FOR_EVER;
            snake.wear(&HALO, true);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Outcome;
    use crate::game::testing::{check, game_with};

    #[test]
    fn the_snake_passes_through_itself_blocks_and_edges() {
        check(
            "zen",
            "UUU",
            "
            . . . # . .   →   . . . o . .
            o o o o o o       . . . o o o
            . . . H . o       . . . o . o
            . . . o o o       . . . H o o",
        );
    }

    #[test]
    fn blocks_are_left_as_they_were() {
        check("zen", "RRR", "o H # . .   →   . . # o H");
    }

    #[test]
    fn it_is_won_at_the_length_that_would_fill_the_board() {
        let game = check("zen", "RR", "H A A #   →   o o H #");
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }

    #[test]
    fn only_zen_is_endless() {
        assert!(game_with("zen").is_endless());
        assert!(!game_with("wrap,gentle,fire").is_endless());
    }
}
