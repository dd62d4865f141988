//! Who won or leads a stored match. Its score is only one seat's, so its replay has to tell.

use engine::replay::Check;
use engine::{Game, Seats};
use words::t;

use crate::versus::SeatNames;

/// No more of a match is played again, so that no page waits for an endless one.
const MAX_STEPS: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchScore {
    seats: Seats,
    /// The seat of the reader, where only one person played at this device.
    you: Option<u64>,
    leader: usize,
    /// The rounds that the leader has won, and the most that anyone else has.
    most: u32,
    next: u32,
    is_decided: bool,
}

impl MatchScore {
    /// How the match in a replay code stands at its end.
    pub fn of_code(code: &str) -> Option<Self> {
        let mut check = Check::new(code.into()).ok()?;
        check.advance(MAX_STEPS, &mut |_| {}).ok()?;
        check.is_done().then(|| Self::of(check.game()))
    }

    fn of(game: &Game) -> Self {
        let (seats, mut wins) = (game.scenario().seats(), game.standings().wins);
        let leader = (0..seats.count()).max_by_key(|&seat| wins[seat]).unwrap_or_default();
        let most = std::mem::take(&mut wins[leader]);
        let next = wins.into_iter().max().unwrap_or_default();
        let you = (seats.players() == 1).then_some(0);
        Self { seats, you, leader, most, next, is_decided: game.outcome().is_some() }
    }

    /// The same match as the player in `seat` reads it, if it was played online.
    pub fn seen_from(self, seat: Option<u64>) -> Self {
        Self { you: seat.or(self.you), ..self }
    }

    /// Such as "3–1".
    pub fn rounds(self) -> String {
        t!(records_match_rounds, most = self.most, next = self.next)
    }

    /// For a match that can go on, such as "You lead 2 to 1."
    pub fn standing(self) -> String {
        let Self { most, next, .. } = self;
        match self.leader_name() {
            _ if most == next => t!(records_match_tied, most),
            None => t!(records_match_you_lead, most, next),
            Some(name) => t!(records_match_leads, name, most, next),
        }
    }

    /// For a match that has ended, such as "Player 2 won 3 to 1."
    pub fn result(self) -> String {
        let Self { most, next, .. } = self;
        match (self.leader_name(), self.is_decided) {
            _ if most == next => t!(records_match_stopped_tied, most),
            (None, true) => t!(records_match_you_won, most, next),
            (Some(name), true) => t!(records_match_won, name, most, next),
            (None, false) => t!(records_match_you_led, most, next),
            (Some(name), false) => t!(records_match_led, name, most, next),
        }
    }

    /// For a level, which has one round, such as "Player 2 won."
    pub fn winner(self) -> Option<String> {
        let won = |name: String| t!(records_level_won, name);
        (self.most > self.next)
            .then(|| self.leader_name().map_or_else(|| t!(records_level_you_won), won))
    }

    /// The leader's name, unless that is the reader.
    fn leader_name(self) -> Option<String> {
        let is_reader = self.you == Some(self.leader as u64);
        (!is_reader).then(|| SeatNames::at_this_device(self.seats).of(self.leader))
    }
}
