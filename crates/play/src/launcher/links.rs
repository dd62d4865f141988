//! Putting on the board what an address or a place asks for.

use std::sync::Arc;

use engine::replay::Check;

use super::bookmark::Bookmark;
use super::loading::Purpose;
use super::picks::report_unreadable;
use super::results;
use super::state::Launcher;
use crate::context::Context;
use crate::friends::SharedReplay;
use crate::link::Link;
use crate::navigation::Screen;
use crate::profile::SavedRun;
use crate::source::Source;

impl Launcher {
    /// Sets up the run of a link. After a reload, `bookmark` says which run was on the board, and
    /// `is_watched` whether the link's replay was being watched.
    ///
    /// A replay that holds a level is taken out of `link`, since it opens as a race.
    pub(crate) fn open_link(
        &mut self,
        link: &mut Link,
        bookmark: Option<&Bookmark>,
        is_watched: bool,
        context: &mut Context,
    ) {
        // The rules in a replay's address are there to be read: they are not the viewer's choice.
        let linked = link.source.filter(|_| link.replay.is_none());
        let marked = bookmark.map(|bookmark| bookmark.source);
        let source =
            marked.filter(|marked| Some(marked.for_link()) == linked).or(linked).or(marked);
        let source = source.unwrap_or_else(|| context.profile.last_source());
        let level = link.replay.take_if(|replay| !is_watched && holds_level(&replay.code));

        context.game.put_replay(None);
        match (bookmark.filter(|bookmark| bookmark.source == source), level) {
            (Some(bookmark), Some(level)) if bookmark.ghost.as_ref() == Some(&level) => {
                self.restore(bookmark, context);
            }
            (_, Some(level)) => self.open_level(source, level, context),
            _ if link.autopilot && link.replay.is_none() => self.begin_demo(source, context),
            (Some(bookmark), None) => self.restore(bookmark, context),
            (None, None) => self.open(source, context),
        }
        report_unreadable(context);
    }

    /// Makes the board suit a place: a `screen`, or the `replay` with this code.
    pub(crate) fn follow_place(
        &mut self,
        screen: Screen,
        replay: Option<Arc<str>>,
        context: &mut Context,
    ) {
        if replay.is_some() || screen != Screen::Board {
            self.clear_result(context);
        }
        if screen != Screen::Board && context.game.run().is_trial() {
            // The drawing may change now, and the player's own game has been waiting.
            self.open(context.profile.last_source(), context);
        }
        let loading =
            self.loading.as_ref().filter(|loading| matches!(loading.purpose, Purpose::Watch));
        let viewed = context.game.viewing().map(|viewing| viewing.playback().code());
        if replay.as_ref() != viewed.or(loading.map(|loading| loading.code())) {
            self.loading.take_if(|loading| matches!(loading.purpose, Purpose::Watch));
            context.game.put_replay(None);
            results::refresh_top_score(context);
            match replay {
                Some(code) => self.load(Purpose::Watch, Check::new(code), None, context),
                None => self.look_for_saved_run(context),
            }
        }
    }

    /// A level's link opens ready to play, with the run in its code as the ghost, or with the
    /// player's own unfinished race against that.
    fn open_level(&mut self, behind: Source, level: SharedReplay, context: &mut Context) {
        self.begin(behind, context);
        let races_it =
            |run: &SavedRun| run.ghost.as_ref() == Some(&level.code) && !run.is_set_aside;
        match context.profile.unfinished().into_iter().find(races_it) {
            Some(mut saved) => {
                saved.ghost_by = level.by.or(saved.ghost_by);
                self.load_saved(saved, false, context);
            }
            None => self.load_race(level, context),
        }
    }

    /// Brings back the run that was on screen, and no other.
    pub(super) fn restore(&mut self, bookmark: &Bookmark, context: &mut Context) {
        if bookmark.run.is_none() && bookmark.ghost.is_none() {
            return self.open(bookmark.source, context);
        }
        self.begin(bookmark.source, context);
        let saved = bookmark.run.and_then(|id| context.profile.saved_run(id, bookmark.source));
        match (saved, &bookmark.ghost) {
            (Some(saved), _) => self.load_saved(saved, bookmark.is_own, context),
            (None, Some(ghost)) => self.load_race(ghost.clone(), context),
            (None, None) => {}
        }
    }
}

/// Reads only the start of the code, which may be very long.
fn holds_level(code: &str) -> bool {
    Check::new(code.into()).is_ok_and(|check| check.replay().scenario.level().is_some())
}
