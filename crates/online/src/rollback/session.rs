use engine::{Direction, Game};

use super::confirmed::Confirmed;
use super::hash::hash_of;
use super::lineup::Lineup;
use super::pace::is_between_rounds;
use super::prediction::{Drawing, Knowledge, Prediction};
use super::steering::Steering;
use super::step::{History, Moves, Next, Step};
use super::turns::{SeatTurn, Turn, Turns};
use crate::failure::Offence;
use crate::identity::MemberId;
use crate::timing::Millis;

/// A match as one device has it: the confirmed game, and the predicted game to draw.
#[derive(Clone)]
pub struct Session {
    pub(super) lineup: Lineup,
    pub(super) confirmed: Confirmed,
    pub(super) next: Next,
    pub(super) turns: Turns,
    pub(super) prediction: Prediction,
    pub(super) steering: Option<Steering>,
    /// The time on the host's clock. It never goes back, even if the estimate of it does.
    pub(super) now: Millis,
}

impl Session {
    /// The match as the member `me` has it, unless no match has that history.
    pub(crate) fn load(history: History, me: MemberId, now: Millis) -> Option<Self> {
        let History { lineup, moves, next } = history;
        let mut seats = lineup.players.iter().enumerate();
        if !seats.all(|(seat, player)| lineup.seat_of(player.id) == Some(seat)) {
            return None;
        }
        let confirmed = Confirmed::load(&lineup, &moves)?;
        let prediction = Prediction::new(&confirmed, next);
        let (mut turns, steering) = (Turns::default(), lineup.seat_of(me).map(Steering::new));
        turns.confirm(confirmed.game.steps());
        let mut session = Self { lineup, confirmed, next, turns, prediction, steering, now };
        session.come_back();
        Some(session)
    }

    pub(crate) fn history(&self) -> History {
        let moves = self.confirmed.moves.clone();
        History { lineup: self.lineup.clone(), moves, next: self.next }
    }

    /// Tells the session that its player is looking again.
    pub(crate) fn come_back(&mut self) {
        if let Some(steering) = self.steering.as_mut().filter(|_| !self.next.counts_down) {
            steering.come_back(self.now);
        }
    }

    pub(crate) fn steer(&mut self, way: Direction) {
        let is_counting = self.countdown().is_some();
        if let Some(steering) = &mut self.steering {
            steering.press(&self.prediction.game, way, is_counting);
        }
    }

    /// Brings the predicted game up to `now`. While nobody looks, it only follows the host.
    pub(crate) fn predict(&mut self, now: Millis, is_away: bool) -> Drawing {
        self.now = self.now.max(now);
        let known = Knowledge {
            confirmed: &self.confirmed,
            next: self.next,
            turns: &mut self.turns,
            steering: self.steering.as_mut(),
        };
        self.prediction.advance(known, if is_away { Millis::MIN } else { self.now })
    }

    /// The local player's turns since this was last called.
    pub(crate) fn take_unsent(&mut self) -> Vec<SeatTurn> {
        let Some(Steering { seat, unsent, .. }) = &mut self.steering else { return Vec::new() };
        let (match_tag, seat) = (self.lineup.tag(), *seat as u8);
        let round = self.confirmed.game.standings().round;
        let address = |(step, turn)| SeatTurn { match_tag, round, step, seat, turn };
        unsent.drain(..).map(address).collect()
    }

    /// Takes in another player's turn, and says whether it is one of this round.
    pub(crate) fn hear(&mut self, from: MemberId, heard: SeatTurn) -> Result<bool, Offence> {
        if heard.match_tag != self.lineup.tag() {
            return Ok(false);
        }
        if self.lineup.seat_of(from) != Some(heard.seat.into()) {
            return Err(Offence::WrongSeat);
        }
        if heard.round != self.confirmed.game.standings().round {
            return Ok(false);
        }
        self.turns.insert(heard.step, heard.seat.into(), heard.turn);
        // Straight on is what was guessed.
        self.prediction.is_stale |= heard.turn != Turn::Straight;
        Ok(true)
    }

    /// Drops the turns of a player who starts afresh from the history.
    pub(crate) fn forget_turns_of(&mut self, id: MemberId) {
        if let Some(seat) = self.lineup.seat_of(id) {
            self.turns.forget_seat(seat);
        }
    }

    /// Takes a step that the host has announced, if it stands up to checking.
    pub(crate) fn confirm(&mut self, step: Step) -> Result<(), Offence> {
        if !self.confirmed.can_go_on() {
            return Err(Offence::Malformed);
        }
        if self.is_forged(step.moves) {
            return Err(Offence::ForgedTurn);
        }
        let after = self.confirmed.after(step.moves);
        if hash_of(&after) != step.hash {
            return Err(Offence::OutOfSync);
        }
        self.commit(step, after);
        Ok(())
    }

    /// Whether `moves` has the local player going a way that they did not choose.
    fn is_forged(&self, moves: Moves) -> bool {
        let (game, Some(seat)) = (&self.confirmed.game, self.seat()) else { return false };
        if is_between_rounds(game) || game.living(seat).is_none() || moves.of_rival(seat).is_some()
        {
            return false;
        }
        let way = |turn| game.board().direction_of(seat, turn);
        let taken = self.turns.get(game.steps() + 1, seat);
        taken.is_none_or(|turn| way(turn.direction()) != way(Some(moves.direction(seat))))
    }

    pub(super) fn commit(&mut self, step: Step, after: Game) {
        // Turns that were taken beyond the end of a round are not for the next.
        if is_between_rounds(&self.confirmed.game) {
            self.turns = Turns::default();
            self.steering.iter_mut().for_each(|steering| steering.queue.clear());
        }
        self.turns.confirm(after.steps());
        self.confirmed.commit(step.moves, after);
        (self.next, self.prediction.is_stale) = (step.next, true);
    }
}
