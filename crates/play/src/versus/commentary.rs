//! A game with several seats in words: who won, and why.

use engine::{BODY, Elimination, HEAD, Kind, ROUNDS_TO_WIN, RoundResult, WALL};
use words::{list, names, narration, t};

use super::names::SeatNames;
use crate::game::GameState;
use crate::run::{Run, Status};

/// How a round or the match ended.
#[derive(Clone, PartialEq, Eq)]
pub struct Verdict {
    pub winner: Option<usize>,
    pub headline: String,
    pub reason: String,
}

/// Why a snake is out. Snakes that are out for the same reason share a sentence.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reason {
    MetEqual,
    Hit(&'static Kind),
    HitYourself,
    HitOwnBody,
    HitBodyOf(usize),
    LostToLonger(usize),
    LostToFiery(usize),
}

#[doc(hidden)]
impl GameState {
    pub fn names(&self) -> SeatNames<'_> {
        let alone = self.live_run().filter(|run| run.local_seats().count() == 1);
        let you = alone.and_then(|run| run.local_seats().next());
        let people = self.live_run().and_then(Run::room_seats).map_or(&[][..], |room| &room.names);
        let (seats, level) = (self.game().scenario().seats(), self.source().quest_number());
        SeatNames { people, seats, you, level }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let (game, names) = (self.game(), self.names());
        let winner = match game.standings().result? {
            RoundResult::Won(seat) => Some(seat),
            _ => None,
        };
        let headline = match (winner, game.outcome()) {
            (None, _) => t!(round_drawn),
            (Some(seat), None) if names.is_you(seat) => t!(round_won_by_you),
            (Some(seat), None) => t!(round_won, name = names.of(seat)),
            (Some(seat), Some(_)) if names.is_you(seat) => t!(round_last_won_by_you),
            (Some(seat), Some(_)) => t!(round_last_won, name = names.of(seat)),
        };
        Some(Verdict { winner, headline, reason: self.crashes_on(game.board().steps()) })
    }

    /// Who was the last to go out of this round, and how.
    pub fn last_out(&self) -> String {
        let steps = self.game().standings().eliminations.iter().flatten().map(|(_, step)| *step);
        steps.max().map(|step| self.crashes_on(step)).unwrap_or_default()
    }

    /// Such as "Round 2 · first to 3".
    pub fn round_title(&self) -> String {
        match self.game().scenario().goal() {
            Some(goal) => names::goal(goal),
            None => t!(round_title, round = self.round(), wins = ROUNDS_TO_WIN),
        }
    }

    /// What a screen reader says before the first step of a round, and in a pause.
    pub(crate) fn round_in_words(&self) -> String {
        let round = self.round();
        match self.status() {
            Status::Paused if self.live_run().is_some_and(Run::is_deserted) => {
                list::sentences([t!(spoken_deserted), self.wins_in_words()])
            }
            Status::Paused => {
                list::sentences([t!(spoken_round_paused, round), self.wins_in_words()])
            }
            _ if self.countdown().is_some() => t!(spoken_round_get_ready, round),
            _ => t!(spoken_round, round),
        }
    }

    /// Who went out on the last step, if anyone did.
    pub(crate) fn just_out(&self) -> String {
        let is_news = self.game().new_eliminations().next().is_some();
        if is_news { self.last_out() } else { String::new() }
    }

    /// Counts from 1.
    fn round(&self) -> u32 {
        self.game().standings().round + 1
    }

    pub(crate) fn verdict_in_words(&self, Verdict { headline, reason, .. }: Verdict) -> String {
        let waits = self.is_manual() && self.status() == Status::Playing;
        let prompt = waits.then(|| t!(spoken_steer_for_next_round));
        // A level has only one round.
        let wins = (!self.source().is_level()).then(|| self.wins_in_words());
        list::sentences([reason, headline].into_iter().chain(wins).chain(prompt))
    }

    /// Such as "You: 2, Rival: 1."
    fn wins_in_words(&self) -> String {
        let (wins, names) = (self.game().standings().wins, self.names());
        let of_seat = |seat| t!(spoken_wins_of_seat, name = names.of(seat), wins = wins[seat]);
        t!(spoken_sentence, phrase = list::commas((0..self.game().board().seats()).map(of_seat)))
    }

    fn crashes_on(&self, step: u32) -> String {
        let names = self.names();
        let mut groups: Vec<(Reason, Vec<usize>)> = Vec::new();
        for (seat, elimination) in self.game().standings().eliminations.iter().enumerate() {
            let Some((elimination, _)) = elimination.filter(|(_, when)| *when == step) else {
                continue;
            };
            let reason = self.reason(seat, elimination);
            match groups.iter_mut().find(|(other, _)| *other == reason && reason.is_shared()) {
                Some((_, group)) => group.push(seat),
                None => groups.push((reason, vec![seat])),
            }
        }
        let mut sentences = Vec::new();
        for (reason, group) in groups {
            // A short reason has to be told whose it is, unless the verdict makes that plain.
            let is_unclear = match self.game().standings().result {
                None => reason.is_head_on(),
                Some(result) => reason == Reason::MetEqual && matches!(result, RoundResult::Won(_)),
            };
            if is_unclear {
                sentences.extend(group.iter().map(|&seat| names.out_sentence(seat)));
            }
            sentences.push(reason.sentence(&group, names));
        }
        list::sentences(sentences)
    }

    fn reason(&self, seat: usize, Elimination { crash, by }: Elimination) -> Reason {
        let breathes_fire =
            |seat| self.game().board().snake_of(seat).is_some_and(|snake| snake.immunity > 0);
        match by {
            None if crash.kind == &HEAD => Reason::MetEqual,
            None => Reason::Hit(crash.kind),
            Some(other) if other == seat && self.names().is_you(seat) => Reason::HitYourself,
            Some(other) if other == seat => Reason::HitOwnBody,
            Some(other) if crash.kind == &BODY => Reason::HitBodyOf(other),
            Some(other) if breathes_fire(other) => Reason::LostToFiery(other),
            Some(other) => Reason::LostToLonger(other),
        }
    }
}

impl Reason {
    fn is_head_on(self) -> bool {
        matches!(self, Self::MetEqual | Self::LostToLonger(_) | Self::LostToFiery(_))
    }

    /// Whether one sentence can tell of several snakes. Its verb then has to suit any number.
    fn is_shared(self) -> bool {
        self.is_head_on() || matches!(self, Self::Hit(_))
    }

    /// In many languages a verb has another form for "you", so that has sentences of its own.
    fn sentence(self, group: &[usize], names: SeatNames) -> String {
        let (who, is_you) = (names.of_all(group), matches!(group, &[seat] if names.is_you(seat)));
        match self {
            Self::MetEqual => t!(out_met_equal),
            Self::Hit(kind) if is_you => narration::crash(kind),
            Self::Hit(kind) if kind == &WALL && group.len() == 1 => t!(out_hit_wall, who),
            Self::Hit(kind) => t!(out_hit, who, piece = names::piece(kind)),
            Self::HitYourself => t!(out_hit_yourself),
            Self::HitOwnBody => t!(out_hit_own_body, who),
            Self::HitBodyOf(seat) if is_you => t!(out_you_hit_body, other = names.of(seat)),
            Self::HitBodyOf(seat) if names.is_you(seat) => t!(out_hit_you, who),
            Self::HitBodyOf(seat) => t!(out_hit_body, who, other = names.of(seat)),
            Self::LostToLonger(seat) if names.is_you(seat) => t!(out_you_were_bigger),
            Self::LostToLonger(seat) => t!(out_other_was_bigger, other = names.of(seat)),
            Self::LostToFiery(seat) if names.is_you(seat) => t!(out_you_had_fire),
            Self::LostToFiery(seat) => t!(out_other_had_fire, other = names.of(seat)),
        }
    }
}
