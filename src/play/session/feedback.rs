//! What the session has to tell the player: brief cues, and notices that stay.

use super::Session;
use crate::game::{Cell, Game, Outcome};

/// A moment that deserves a sound and an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Eat,
    Bonus,
    Level,
    Record,
    Crash,
    Win,
}

impl Cue {
    /// The biggest thing that the game's last step did.
    pub(super) fn for_step(game: &Game, beat_record: bool) -> Option<Self> {
        let step = game.last_step();
        match game.outcome() {
            Some(Outcome::Won) => Some(Self::Win),
            Some(_) => Some(Self::Crash),
            None if beat_record => Some(Self::Record),
            None if step.levelled_up => Some(Self::Level),
            None if step.caught_bonus => Some(Self::Bonus),
            None => step.ate.then_some(Self::Eat),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Eat => "eat",
            Self::Bonus => "bonus",
            Self::Level => "level",
            Self::Record => "record",
            Self::Crash => "crash",
            Self::Win => "win",
        }
    }

    /// The words for the cues that are worth interrupting play for.
    pub fn news(self) -> &'static str {
        match self {
            Self::Bonus => "Bonus!",
            Self::Level => "Level up!",
            Self::Record => "New record!",
            Self::Eat | Self::Crash | Self::Win => "",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_problem: bool,
}

impl Session {
    pub fn last_cue(&self) -> Option<Cue> {
        self.last_cue.map(|(cue, _)| cue)
    }

    pub fn cue_cell(&self) -> Option<Cell> {
        self.last_cue.map(|(_, cell)| cell)
    }

    /// Goes up with each cue, which tells two of the same kind apart.
    pub fn cue_count(&self) -> u32 {
        self.cues
    }

    pub(super) fn give_cue(&mut self, cue: Cue) {
        // Fast-forward would turn every apple into one long buzz.
        if self.rate <= 2 || self.phase().has_ended() {
            (self.cues, self.last_cue) = (self.cues + 1, Some((cue, self.game().board().head())));
        }
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub fn dismiss_notices(&mut self) {
        self.notices.clear();
    }

    pub fn report(&mut self, problem: String) {
        self.notify(Notice { text: problem, is_problem: true });
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
