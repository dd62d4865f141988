//! Where the player is: the screen, what covers it, and what they are being told.

mod drafts;
mod history;
mod notice;
mod trail;

pub use drafts::{Drafts, OpenSketch};
pub use history::{HistoryEntry, HistoryMove};
pub use notice::{Notice, Topic};
pub use trail::{Place, Screen, Trail};

use super::profile::SketchId;
use super::{Choice, RunId, Stage, View};
use crate::game::{Mode, Setup, Twists};

/// Something that cannot be taken back, and so is asked first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Restart,
    Finish,
    Hints,
    Autopilot,
    Discard(RunId, Choice),
    Remove(RunId, Choice),
    DeleteSketch(SketchId),
}

impl Question {
    /// Whether it means the run as the player sees it now, and lapses if that is replaced.
    pub(super) fn is_about_the_stage(self) -> bool {
        !matches!(self, Self::Discard(..) | Self::Remove(..) | Self::DeleteSketch(_))
    }
}

/// The dialog that is open. There is never more than one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Progress,
    Question(Question),
    Help,
    Result,
}

pub struct Navigation {
    pub(super) trail: Trail,
    pub(super) view: View,
    /// The mode that the view was picked for. Another opens in its own.
    pub(super) view_mode: Mode,
    pub(super) drafts: Drafts,
    /// The level in the editor, once that has been opened.
    pub(super) open_sketch: Option<OpenSketch>,
    /// A link that a newer release may understand better. It stays in the address bar, for the
    /// reload that an update brings, until the player moves on.
    pub(super) unread_link: Option<String>,
    pub(super) question: Option<Question>,
    /// The run goes on by itself once the question is answered.
    pub(super) resumes_after_question: bool,
    /// The binding that waits for its new key.
    pub(super) rebinding: Option<usize>,
    pub(super) key_conflict: String,
    notices: Vec<Notice>,
}

impl Default for Navigation {
    fn default() -> Self {
        Self {
            trail: Trail::default(),
            view: View::Flat,
            view_mode: Mode::Classic,
            drafts: Drafts::default(),
            open_sketch: None,
            unread_link: None,
            question: None,
            resumes_after_question: false,
            rebinding: None,
            key_conflict: String::new(),
            notices: Vec::new(),
        }
    }
}

impl Navigation {
    pub fn screen(&self) -> Screen {
        self.trail.screen()
    }

    pub fn cover(&self, stage: &Stage) -> Option<Cover> {
        match self.question {
            _ if stage.loading().is_some() => Some(Cover::Progress),
            Some(question) => Some(Cover::Question(question)),
            None if self.trail.shows_help() => Some(Cover::Help),
            None => (stage.has_result() && !stage.is_result_dismissed).then_some(Cover::Result),
        }
    }

    /// Whether the replay on show came by a link, and so from someone whose score is to be beaten.
    pub fn is_challenge(&self) -> bool {
        self.trail.replay().is_some() && self.trail.is_at_start()
    }

    pub fn view(&self) -> View {
        self.view
    }

    pub fn draft(&self) -> Option<Setup> {
        self.drafts.custom
    }

    pub fn lineup(&self) -> Option<Choice> {
        self.drafts.lineup
    }

    pub fn mix(&self) -> Twists {
        self.drafts.mix
    }

    pub fn open_sketch(&self) -> Option<&OpenSketch> {
        self.open_sketch.as_ref()
    }

    pub fn rebinding(&self) -> Option<usize> {
        self.rebinding
    }

    /// Why the last key could not be bound.
    pub fn key_conflict(&self) -> &str {
        &self.key_conflict
    }
}
