use super::{bridges, fire, gaps, gentle, mines, shields, spikes, statue};
use crate::hooks::Hooks;
use crate::{Board, Impact, Kind, Mechanics, Snake, Twist};

pub static TWIST: Twist = Twist {
    impact: Impact::Light,
    conflicts: &[
        &gentle::TWIST,
        &statue::TWIST,
        &mines::TWIST,
        &shields::TWIST,
        &gaps::TWIST,
        &fire::TWIST,
        &bridges::TWIST,
        &spikes::TWIST,
    ],
    is_solo_only: true,
    can_pass_walls: true,
    ..Twist::new("zen", &Zen)
};

pub static HALO: Kind = Kind::new("halo");

struct Zen;

impl Hooks for Zen {
    fn adjust_mechanics(&self, mechanics: &mut Mechanics) {
        mechanics.wraps = true;
    }

    fn prepare(&self, board: &mut Board) {
        for snake in board.snakes_mut() {
            snake.immunity = Snake::PERMANENT;
            snake.set_ornament(&HALO, true);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Outcome;
    use crate::testing::{check, game_with};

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
