//! A step in which nobody is eliminated, for a game whose turns are partly guessed.

use crate::{Direction, Game, Seats, Step};

#[doc(hidden)]
impl Game {
    /// Takes a step of a round as [`step_all`](Self::step_all) does, except that a snake that would
    /// crash stands still instead, and is marked in `spared`. One that is marked stays still.
    ///
    /// Once a snake has been spared, the game is only fit to be drawn: no replay leads to it.
    pub fn step_sparing(&mut self, turns: &[Option<Direction>], spared: &mut [bool; Seats::MAX]) {
        let board = &mut self.context.board;
        let mut plan = board.plan(turns);
        board.begin_step();
        let mut standing = Vec::new();
        for index in (0..board.snakes().len()).rev() {
            let (planned, seat) = (plan.moves()[index], board.snakes()[index].seat);
            if planned.obstacle.is_some() && !spared[seat] {
                spared[seat] = true;
                board.snakes_mut()[index].heading = planned.direction;
            }
            if spared[seat] {
                standing.push(board.snakes()[index].clone());
                board.remove_snake(index);
                plan.remove(index);
            }
        }
        self.context.step = Step::default();
        self.context.step.taken = true;
        self.standings.have_eaten = [false; Seats::MAX];
        if !plan.moves().is_empty() {
            self.apply_plan(&plan);
        }
        standing.into_iter().for_each(|snake| self.context.board.restore_snake(snake));
    }
}

#[cfg(test)]
mod tests {
    use crate::Direction::{Down, Up};
    use crate::{Game, Match, Mode, Tile};

    fn duel() -> Game {
        Match::new(Mode::Versus.into(), 2, 7).unwrap().0
    }

    #[test]
    fn with_no_crash_it_is_the_ordinary_step() {
        let (mut ordinary, mut sparing, mut spared) = (duel(), duel(), [false; 4]);
        ordinary.step_all(&[Some(Up), None]);
        sparing.step_sparing(&[Some(Up), None], &mut spared);
        assert_eq!((sparing.board(), spared), (ordinary.board(), [false; 4]));
    }

    #[test]
    fn a_snake_that_would_crash_stands_still_while_the_other_moves() {
        let (mut game, mut spared) = (duel(), [false; 4]);
        while !spared[0] {
            game.step_sparing(&[Some(Up), None], &mut spared);
        }
        let before = game.board().clone();
        game.step_sparing(&[Some(Up.clockwise()), Some(Down)], &mut spared);

        let board = game.board();
        assert_eq!((board.head().row, board.snake_of(0)), (0, before.snake_of(0)));
        assert_ne!(board.snakes()[1].head(), before.snakes()[1].head());
        assert!(board.snake().all(|cell| board.cell_state(cell) == before.cell_state(cell)));
        assert!(board.snake().all(|cell| board.tile(cell) == Tile::Snake));
        assert_eq!(game.standings().result, None);
    }

    #[test]
    fn steps_are_counted_when_every_snake_is_spared() {
        let (mut game, mut spared) = (duel(), [false; 4]);
        (0..40).for_each(|_| game.step_sparing(&[Some(Up), Some(Up)], &mut spared));
        assert_eq!((game.steps(), game.board().snakes().len()), (40, 2));
        assert_eq!(spared, [true, true, false, false]);
    }
}
