use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::{Apple, BannerKind, Board, Cell, Event, Gauge, Impact, Kind, Piece, Segment, Twist};

pub static TWIST: Twist =
    Twist { impact: Impact::Light, can_pass_walls: true, ..Twist::new("fire", &Fire) };

pub static CHILLI: Kind = Kind { covers_apple: true, ..Kind::new("chilli") };

pub static FLAME: Kind = Kind::new("flame");

/// This ornament warns that the fire is about to go out.
pub static EMBERS: Kind = Kind::new("embers");

pub(crate) static IGNITED: Event = Event::with_banner(BannerKind::Prize, "fire_started");
pub(crate) static BURNT: Event = Event::spoken("fire_burnt_through");
pub(crate) static CUT: Event = Event::spoken("fire_cut_tail");

const APPLES_PER_CHILLI: u32 = 4;
const BURNING_STEPS: u32 = 20;
const WARNING_STEPS: u32 = 5;

struct Fire;

impl Hooks for Fire {
    /// Only a snake that breathes fire can have come to anything solid.
    fn after_moving(&self, context: &mut HookContext) {
        for index in 0..context.board.snakes().len() {
            let cell = context.board.snakes()[index].head().cell;
            if context.board.terrain().get(cell).is_some_and(Piece::is_solid) {
                context.board.set_terrain(cell, None);
                context.report(&BURNT);
            }
            if context.board.cell_state(cell).has_overlap() && !context.board.is_crossing(cell) {
                cut_bodies_at(context, cell);
            }
        }
    }

    fn after_eating(&self, context: &mut HookContext, eater: usize, apple: &Apple) {
        if apple.mark(&CHILLI).is_some() {
            let seat = context.board.snakes()[eater].seat;
            for snake in context.board.snakes_mut().iter_mut().filter(|snake| snake.seat == seat) {
                snake.immunity = BURNING_STEPS;
            }
            context.report(&IGNITED);
        }
    }

    fn shape_apple(&self, context: &HookContext, apple: &mut Apple) {
        let batch = apple.number / context.board.mechanics().batch_size as u32;
        if (batch + 1).is_multiple_of(APPLES_PER_CHILLI) {
            apple.add_mark(CHILLI.piece());
        }
    }

    fn after_step(&self, context: &mut HookContext) {
        for snake in context.board.snakes_mut() {
            snake.set_ornament(&FLAME, snake.immunity > WARNING_STEPS);
            snake.set_ornament(&EMBERS, (1..=WARNING_STEPS).contains(&snake.immunity));
        }
    }

    fn gauge(&self, board: &Board) -> Option<Gauge> {
        let longest = board.snakes().iter().map(|snake| snake.immunity).max()?;
        Gauge::countdown("fire", longest, BURNING_STEPS)
    }
}

fn cut_bodies_at(context: &mut HookContext, cell: Cell) {
    for index in 0..context.board.snakes().len() {
        let is_hit = |segment: Segment| segment.cell == cell && context.board.is_solid(segment);
        let behind_head = context.board.snakes()[index].segments().skip(1).position(is_hit);
        if let Some(position) = behind_head {
            context.board.cut(index, position + 1);
            context.report(&CUT);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outcome;
    use crate::testing::legends::fire as legend;
    use crate::testing::{feed, game_with, play};

    #[test]
    fn a_block_is_burnt_away_but_the_edge_still_kills() {
        let game = legend().check("fire", "RRRRRR", "H C # # . .   →   . . . . o X");
        assert_eq!(game.outcome(), Some(Outcome::HitWall));
    }

    #[test]
    fn a_body_is_cut_where_it_is_hit_and_the_score_stays() {
        let game = legend().check(
            "fire",
            "LU",
            "
            o o o o o   →   . . . H o
            . . . C H       . . . o o",
        );
        assert_eq!((game.score(), game.outcome()), (2, None));
    }

    #[test]
    fn it_burns_for_twenty_steps() {
        for (steps, outcome) in [(19, None), (20, Some(Outcome::HitBlock))] {
            let mut game = legend().pictured("fire", &format!("H C {}#", ". ".repeat(steps)));
            play(&mut game, &"R".repeat(steps + 2));
            assert_eq!(game.outcome(), outcome);
        }
    }

    #[test]
    fn every_fourth_apple_is_a_chilli() {
        let mut game = game_with("fire");
        let is_chilli = |_: &u32| {
            let is_chilli = game.board().apples()[0].mark(&CHILLI).is_some();
            feed(&mut game, 1);
            is_chilli
        };
        assert_eq!((1..=9).filter(is_chilli).collect::<Vec<_>>(), [4, 8]);
    }
}
