//! The host's part in a match: it decides each step, and runs the rivals.

use engine::{Direction, Game, Seats, Skill};

use super::hash::hash_of;
use super::lineup::Lineup;
use super::pace::{is_between_rounds, is_steered, pause_after, step_millis};
use super::prediction::Prediction;
use super::session::Session;
use super::steering::Steering;
use super::step::{Moves, Next, Step};
use super::turns::{SeatTurn, Turn, Turns};
use crate::timing::{GRACE, MAX_AHEAD, Millis, NEVER};

/// Chooses a rival's direction, given the game, its seat, its skill and the match's seed. Only the
/// host asks, so it need not choose the same on every device.
pub type Rival<'a> = &'a dyn Fn(&Game, usize, Skill, u64) -> Direction;

#[derive(Clone)]
pub struct Referee {
    /// A player who has been too late is not waited for again until a turn of theirs is in time.
    /// So a dead connection holds the others up only once.
    is_punctual: [bool; Seats::MAX],
    /// No player is to blame for the time before this, when the host could not hear.
    pub grace_starts_at: Millis,
}

impl Default for Referee {
    fn default() -> Self {
        Self { is_punctual: [true; Seats::MAX], grace_starts_at: NEVER }
    }
}

impl Referee {
    /// Takes charge of a match. It goes on from its last confirmed step, after a countdown.
    pub fn begin(&mut self, session: &mut Session, now: Millis, rival: Rival) {
        *self = Self::default();
        let (game, lineup) = (&session.confirmed.game, &session.lineup);
        let counts_down = is_steered(game);
        let due = now + pause_after(game, counts_down);
        let rivals = self.plan_rivals(game, lineup, rival);
        session.next = Next { due: due as u32, counts_down, rivals };
        session.prediction = Prediction::new(&session.confirmed, session.next);
        session.steering = session.seat().map(Steering::new);
        session.turns = Turns::default();
        session.turns.confirm(session.confirmed.game.steps());
        session.now = now;
    }

    /// Notes how late a player's turn is.
    pub fn hear(&mut self, session: &Session, heard: SeatTurn, now: Millis) {
        let game = &session.confirmed.game;
        let steps_ago = Millis::from(game.steps()) + 1 - Millis::from(heard.step);
        let due = Millis::from(session.next.due) - steps_ago * step_millis(game);
        self.is_punctual[usize::from(heard.seat)] |= steps_ago <= 0 || now - due <= GRACE;
    }

    /// When the next step is due, or once it is, when the wait for its turns ends.
    pub fn deadline(&self, session: &Session, now: Millis) -> Millis {
        let due = Millis::from(session.next.due);
        if now < due { due } else { due.max(self.grace_starts_at) + GRACE }
    }

    /// Takes the next step, if it is due and no turn is still worth waiting for.
    pub fn decide(
        &mut self,
        session: &mut Session,
        is_here: [bool; Seats::MAX],
        now: Millis,
        rival: Rival,
    ) -> Option<Step> {
        let due = Millis::from(session.next.due);
        if now < due || !session.can_go_on() {
            return None;
        }
        let game = &session.confirmed.game;
        let is_missing = |seat| session.turns.get(game.steps() + 1, seat).is_none();
        let is_awaited = |seat| is_here[seat] && self.is_punctual[seat] && is_missing(seat);
        if now < self.deadline(session, now) && moving_seats(game).any(is_awaited) {
            return None;
        }
        let moves = self.choose_moves(session, rival);
        let after = session.confirmed.after(moves);

        let counts_down = after.board().steps() == 0;
        if counts_down {
            self.is_punctual = [true; Seats::MAX];
        }
        // After a stall the schedule slips, or the snakes would race through steps that nobody saw.
        let due = (due + pause_after(&after, counts_down)).max(now - MAX_AHEAD);
        let rivals = self.plan_rivals(&after, &session.lineup, rival);
        let next = Next { due: due as u32, counts_down, rivals };
        let step = Step { moves, hash: hash_of(&after), next };
        session.commit(step, after);
        Some(step)
    }

    fn choose_moves(&mut self, session: &Session, rival: Rival) -> Moves {
        let (game, mut moves) = (&session.confirmed.game, Moves::default());
        for seat in moving_seats(game) {
            let turn = session.turns.get(game.steps() + 1, seat);
            self.is_punctual[seat] = turn.is_some();
            let own = turn.filter(|&turn| turn != Turn::ByRival);
            match own.and_then(|turn| game.board().direction_of(seat, turn.direction())) {
                Some(direction) => moves.set(seat, direction, false),
                None => {
                    let planned = session.next.rivals.of_rival(seat);
                    let choose = || ask(rival, game, seat, &session.lineup);
                    moves.set(seat, planned.unwrap_or_else(choose), true);
                }
            }
        }
        moves
    }

    /// The next moves of the rivals, and of those who stand in for a player.
    fn plan_rivals(&self, game: &Game, lineup: &Lineup, rival: Rival) -> Moves {
        let mut moves = Moves::default();
        for seat in moving_seats(game) {
            if seat >= lineup.players.len() || !self.is_punctual[seat] {
                moves.set(seat, ask(rival, game, seat, lineup), true);
            }
        }
        moves
    }
}

fn moving_seats(game: &Game) -> impl Iterator<Item = usize> {
    let snakes = game.board().snakes().iter().filter(|_| !is_between_rounds(game));
    snakes.map(|snake| snake.seat)
}

fn ask(rival: Rival, game: &Game, seat: usize, lineup: &Lineup) -> Direction {
    rival(game, seat, lineup.settings.skill(), lineup.seed)
}
