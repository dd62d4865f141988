//! A game with several seats in words: who is who, who won, and why.

use super::Stage;
use crate::game::{BODY, Fall, HEAD, ROUNDS_TO_WIN, RoundResult, Seats, words};
use crate::play::Phase;

/// What the seats are called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Names {
    seats: Seats,
    /// The only player is the one who reads them.
    has_you: bool,
}

impl Names {
    pub fn new(seats: Seats, is_own_game: bool) -> Self {
        Self { seats, has_you: is_own_game && seats.players() == 1 }
    }

    pub fn of(self, seat: usize) -> String {
        match (self.seats.is_rival(seat), self.seats.rivals()) {
            _ if self.is_you(seat) => "You".into(),
            (true, 1) => "Rival".into(),
            (true, _) => format!("Rival {}", seat + 1 - self.seats.players()),
            (false, _) => format!("Player {}", seat + 1),
        }
    }

    fn is_you(self, seat: usize) -> bool {
        self.has_you && seat == 0
    }

    /// As it stands within a sentence.
    fn object(self, seat: usize) -> String {
        match self.of(seat).as_str() {
            "You" => "you".into(),
            "Rival" => "the rival".into(),
            name => name.into(),
        }
    }

    /// Such as "You win" or "Player 2 wins".
    fn with_verb(self, seat: usize, verb: &str) -> String {
        let ending = if self.is_you(seat) { "" } else { "s" };
        words::capitalised(&format!("{} {verb}{ending}", self.object(seat)))
    }
}

/// How a round or the match ended.
#[derive(Clone, PartialEq, Eq)]
pub struct Verdict {
    pub winner: Option<usize>,
    pub headline: String,
    pub reason: String,
}

impl Stage {
    pub fn names(&self) -> Names {
        Names::new(self.game().scenario().seats(), self.viewing().is_none())
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let (game, names) = (self.game(), self.names());
        let (winner, headline) = match game.standings().result? {
            RoundResult::Won(seat) if game.outcome().is_some() => {
                (Some(seat), format!("{}!", names.with_verb(seat, "win")))
            }
            RoundResult::Won(seat) => (Some(seat), names.with_verb(seat, "take") + " the round"),
            RoundResult::Draw => (None, "Nobody takes the round".into()),
        };
        Some(Verdict { winner, headline, reason: self.falls_on(game.board().steps()) })
    }

    /// Who was the last to go out of this round, and how.
    pub fn last_falls(&self) -> String {
        let steps = self.game().standings().falls.iter().flatten().map(|(_, step)| *step);
        steps.max().map_or_else(String::new, |step| self.falls_on(step))
    }

    /// Such as "Round 2 · first to 3".
    pub fn round_title(&self) -> String {
        match self.game().scenario().goal() {
            Some(goal) => goal.to_string(),
            None => {
                format!("Round {} · first to {ROUNDS_TO_WIN}", self.game().standings().round + 1)
            }
        }
    }

    pub(super) fn commentary(&self) -> String {
        let (game, round) = (self.game(), self.game().standings().round + 1);
        let is_manual = self.live_run().is_some_and(|run| run.is_manual());
        if let Some(Verdict { headline, reason, .. }) = self.verdict() {
            let waits = is_manual && self.phase() == Phase::Playing;
            let prompt = if waits { " Steer for the next round." } else { "" };
            let headline = headline.trim_end_matches('!');
            return format!("{reason} {headline}. {}.{prompt}", self.wins_in_words());
        }
        let news = match self.phase() {
            Phase::Paused => return format!("Paused in round {round}. {}.", self.wins_in_words()),
            _ if self.countdown().is_some() => return format!("Round {round}. Get ready."),
            Phase::Playing if !is_manual => {
                let news = self.moment().map_or("", |moment| moment.cue.news());
                return if news.is_empty() { self.last_falls() } else { news.into() };
            }
            _ if game.board().steps() == 0 => format!("Round {round}."),
            _ => self.falls_on(game.board().steps()),
        };
        let names = self.names();
        let others = words::others(game, &|seat| names.of(seat));
        format!("{news} {}{others}", words::situation(game, self.heading())).trim_start().into()
    }

    /// Such as "You: 2, Rival: 1".
    fn wins_in_words(&self) -> String {
        let (wins, names) = (self.game().standings().wins, self.names());
        let each = |seat| format!("{}: {}", names.of(seat), wins[seat]);
        Vec::from_iter((0..self.game().board().seats()).map(each)).join(", ")
    }

    /// Snakes that went the same way share a sentence.
    fn falls_on(&self, step: u32) -> String {
        let mut sentences: Vec<(String, String)> = Vec::new();
        for (seat, fall) in self.game().standings().falls.iter().enumerate() {
            let Some((fall, _)) = fall.filter(|(_, when)| *when == step) else { continue };
            let (who, what) = (self.names().object(seat), self.fate(seat, fall));
            match sentences.iter_mut().find(|(_, other)| *other == what) {
                Some((all, _)) => *all += &format!(" and {who}"),
                None => sentences.push((who, what)),
            }
        }
        let sentence =
            |(who, what): &(String, String)| format!("{} {what}.", words::capitalised(who));
        Vec::from_iter(sentences.iter().map(sentence)).join(" ")
    }

    fn fate(&self, seat: usize, Fall { crash, by }: Fall) -> String {
        let names = self.names();
        let breathes_fire =
            |seat| self.game().board().snake_of(seat).is_some_and(|it| it.immunity > 0);
        match by {
            None if crash.kind == &HEAD => "met head-on at the same length".into(),
            None => format!("hit the {}", crash.kind.name),
            Some(other) if other == seat && names.is_you(seat) => "ran into yourself".into(),
            Some(other) if other == seat => "ran into their own body".into(),
            Some(other) if crash.kind == &BODY => format!("ran into {}", names.object(other)),
            Some(other) => {
                let edge = if breathes_fire(other) { "fiery" } else { "longer" };
                format!("lost head-on to {}, the {edge} snake", names.object(other))
            }
        }
    }
}
