use super::loading::Purpose;
use super::state::Launcher;
use crate::friends::SharedReplay;
use crate::game::GameState;
use crate::id::RunId;
use crate::source::Source;

/// What it takes to bring the board back after a reload. It does not change with a step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    /// The source of the run, even behind a replay.
    pub(crate) source: Source,
    /// This is `None` where any unfinished run from the source would do.
    pub(crate) run: Option<RunId>,
    pub(crate) is_own: bool,
    pub(crate) is_demo: bool,
    pub(crate) ghost: Option<SharedReplay>,
    /// The source of a replay that is on screen.
    pub(crate) replay: Option<Source>,
}

impl Bookmark {
    /// The source of what the player sees.
    pub(crate) fn shown(&self) -> Source {
        self.replay.unwrap_or(self.source)
    }
}

impl Launcher {
    /// What is still loading counts as being there already.
    pub fn bookmark(&self, state: &GameState) -> Bookmark {
        let run = state.run();
        let present = Bookmark {
            source: run.source(),
            run: (!self.is_placeholder).then_some(run.id()),
            is_own: self.owns_run(),
            is_demo: run.is_demo(),
            ghost: run.shared_ghost(),
            replay: state.viewing().map(|_| state.source()),
        };
        let Some(loading) = &self.loading else { return present };
        match &loading.purpose {
            Purpose::Watch => {
                Bookmark { replay: Some(Source::of(&loading.replay().scenario)), ..present }
            }
            &Purpose::Race(source) => {
                let ghost = SharedReplay { code: loading.code().clone(), by: loading.by.clone() };
                Bookmark { source, ghost: Some(ghost), ..Bookmark::default() }
            }
            &Purpose::Resume { ref saved, is_own } => Bookmark {
                source: saved.source,
                run: Some(saved.id),
                is_own,
                ..Bookmark::default()
            },
            Purpose::Discard(_)
            | Purpose::Rewind(_)
            | Purpose::Undo
            | Purpose::UndoRestart(_)
            | Purpose::Search => present,
        }
    }
}
