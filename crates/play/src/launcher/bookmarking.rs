//! Making the bookmark of what is on the board.

use super::bookmark::Bookmark;
use super::loading::Purpose;
use super::state::Launcher;
use crate::friends::SharedReplay;
use crate::game::GameState;
use crate::source::Source;

impl Launcher {
    /// What is still loading counts as being there already.
    pub fn bookmark(&self, state: &GameState) -> Bookmark {
        let run = state.run();
        let of_run = || Bookmark {
            source: run.source(),
            run: (!self.is_placeholder).then_some(run.id()),
            is_own: self.owns_run(),
            is_demo: run.is_demo(),
            ghost: run.shared_ghost(),
            replay: None,
        };
        // After a reload, it is the room that brings its match back.
        let behind = self.own_game.clone().unwrap_or_else(of_run);
        let present = Bookmark { replay: state.viewing().map(|_| state.source()), ..behind };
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
