use std::sync::Arc;

use super::{Purpose, Stage};
use crate::play::{Choice, RunId};

/// What it takes to bring the stage back after a reload. It does not change with a step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    /// The run's, even behind a replay.
    pub choice: Choice,
    /// `None` where any unfinished run of the choice would do.
    pub run: Option<RunId>,
    pub is_own: bool,
    pub is_watch: bool,
    pub ghost: Option<Arc<str>>,
    /// The rules of a replay that is on show.
    pub replay: Option<Choice>,
}

impl Bookmark {
    /// What the player sees.
    pub fn shown(&self) -> Choice {
        self.replay.unwrap_or(self.choice)
    }
}

impl Stage {
    /// What is still loading counts as being there already.
    pub fn bookmark(&self) -> Bookmark {
        let present = Bookmark {
            choice: self.run.choice,
            run: (!self.hold.is_placeholder).then_some(self.run.id),
            is_own: self.hold.is_own,
            is_watch: self.is_watch(),
            ghost: self.run.ghost().map(|ghost| ghost.code().clone()),
            replay: self.viewing().map(|_| self.choice()),
        };
        let Some(loading) = &self.loading else { return present };
        match &loading.purpose {
            Purpose::Watch => {
                Bookmark { replay: Some(Choice::like(&loading.replay().scenario)), ..present }
            }
            &Purpose::Race(choice) => {
                Bookmark { choice, ghost: Some(loading.code().clone()), ..Bookmark::default() }
            }
            &Purpose::Resume { ref saved, is_own } => Bookmark {
                choice: saved.choice,
                run: Some(saved.id),
                is_own,
                ..Bookmark::default()
            },
            Purpose::Discard(_) | Purpose::Rewind(_) | Purpose::Undo | Purpose::Search => present,
        }
    }
}
