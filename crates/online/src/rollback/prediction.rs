//! The game that is drawn: the confirmed one, played on to the present.

use engine::{Direction, Game, Seats};

use super::confirmed::Confirmed;
use super::pace::{is_steered, pause_after};
use super::steering::Steering;
use super::step::Next;
use super::turns::{Turn, Turns};
use crate::timing::{MAX_AHEAD, Millis};

/// How the game to draw has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drawing {
    /// It has not.
    #[default]
    Same,
    /// It has taken one step, so the board's list of changed cells is all that differs.
    Stepped,
    /// It was corrected, has jumped or is new, so any cell may differ.
    Redraw,
}

impl Drawing {
    /// The change that this one and a `later` one make together.
    pub fn then(self, later: Self) -> Self {
        match (self, later) {
            (Self::Same, only) | (only, Self::Same) => only,
            _ => Self::Redraw,
        }
    }
}

/// All that a prediction is made from.
pub struct Knowledge<'a> {
    pub confirmed: &'a Confirmed,
    pub next: Next,
    pub turns: &'a mut Turns,
    /// A device that watches has none.
    pub steering: Option<&'a mut Steering>,
}

#[derive(Clone)]
pub struct Prediction {
    pub game: Game,
    /// When `game` takes its next step.
    pub due: Millis,
    /// The snakes that would have crashed. They stand still until the host says whether they did.
    pub spared: [bool; Seats::MAX],
    /// News has come, so `game` may rest on a wrong guess.
    pub is_stale: bool,
}

impl Prediction {
    pub fn new(confirmed: &Confirmed, next: Next) -> Self {
        let (game, spared) = (confirmed.game.clone(), [false; Seats::MAX]);
        Self { game, due: next.due.into(), spared, is_stale: false }
    }

    /// Rolls back if there is news, and takes every step that is due at `now`.
    pub fn advance(&mut self, mut known: Knowledge, now: Millis) -> Drawing {
        let drawn_steps = self.game.steps();

        // This is the whole of a rollback. A game is small, so there is no need for an undo.
        let discarded = self
            .is_stale
            .then(|| std::mem::replace(self, Self::new(known.confirmed, known.next)).game);

        // The guesses were right if the new game goes through the position that was drawn.
        let was_drawn =
            |game: &Game| discarded.as_ref().is_none_or(|drawn| drawn.board() == game.board());
        let mut was_right = known.confirmed.previous.iter().chain([&self.game]).any(was_drawn);
        while self.next_step_at(known.next).is_some_and(|due| due <= now) {
            self.step(&mut known, now);
            was_right |= was_drawn(&self.game);
        }
        match self.game.steps().checked_sub(drawn_steps) {
            Some(0) if was_right => Drawing::Same,
            Some(1) if was_right && self.game.board().steps() > 0 => Drawing::Stepped,
            _ => Drawing::Redraw,
        }
    }

    /// When the next step is predicted. None is once the host has been silent for too long, and
    /// none is worth it while no person steers.
    pub fn next_step_at(&self, next: Next) -> Option<Millis> {
        let is_near = self.due <= Millis::from(next.due) + MAX_AHEAD;
        (is_near && is_steered(&self.game)).then_some(self.due)
    }

    fn step(&mut self, known: &mut Knowledge, now: Millis) {
        let step = self.game.steps() + 1;
        // The player's turn is taken the first time that a step is drawn, and then never changes.
        let mut steering = known.steering.as_deref_mut().filter(|steering| {
            self.game.living(steering.seat).is_some()
                && known.turns.get(step, steering.seat).is_none()
        });
        if let Some(steering) = &mut steering {
            known.turns.insert(step, steering.seat, steering.take(&self.game, self.due, now));
        }
        let is_next = step == known.confirmed.game.steps() + 1;
        let directions: [_; Seats::MAX] = std::array::from_fn(|seat| {
            guess(known.turns.get(step, seat), known.next.rivals.of_rival(seat).filter(|_| is_next))
        });
        self.game.step_sparing(&directions, &mut self.spared);
        self.due += pause_after(&self.game, false);
        if let Some(steering) = steering {
            steering.follow(&self.game);
        }
        if known.steering.as_ref().is_some_and(|steering| self.seems_lost(steering.seat)) {
            // The winner stands still too, or it would jump far back when the end is confirmed.
            self.spared = [true; Seats::MAX];
        }
    }

    /// Whether `seat` seems to have crashed, and so to have ended the round.
    fn seems_lost(&self, seat: usize) -> bool {
        let is_moving = |&seat: &usize| self.game.living(seat).is_some() && !self.spared[seat];
        self.spared[seat] && (0..Seats::MAX).filter(is_moving).count() <= 1
    }
}

/// A snake goes as its player said, or else as its rival will, or else straight on.
fn guess(turn: Option<Turn>, of_rival: Option<Direction>) -> Option<Direction> {
    match turn {
        None | Some(Turn::ByRival) => of_rival,
        Some(turn) => turn.direction(),
    }
}
