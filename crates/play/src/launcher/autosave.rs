//! Keeping the run in storage, so that one tab plays it at a time.
//!
//! Each save has a new stamp. A tab whose stamp is not the stored one has a stale copy, and never
//! writes that.

use engine::replay::ReplayError;
use words::{errors, t};

use super::results;
use crate::context::Context;
use crate::id::MAX_NUMBER;
use crate::notices::Topic;
use crate::profile::SavedRun;

/// On fast-forward the autopilot eats faster than a long run can be written.
const FAST_SAVE_MILLIS: u64 = 1_000;

/// Another tab has played the run on, and this is that tab's save. With none, the run ended there.
pub struct Stale(pub Option<Box<SavedRun>>);

#[derive(Clone, Copy, Default)]
pub struct Autosave {
    /// The stamp of the save that this tab last wrote or read.
    stamp: Option<u64>,
    /// When this tab last wrote, in Unix milliseconds.
    saved_at: u64,
    /// This tab is the last to have played the run.
    is_owner: bool,
}

impl Autosave {
    pub fn of_loaded(saved: &SavedRun, is_owner: bool) -> Self {
        Self { stamp: Some(saved.stamp), saved_at: 0, is_owner }
    }

    pub fn is_owner(self) -> bool {
        self.is_owner
    }

    pub fn has_save(self) -> bool {
        self.stamp.is_some()
    }

    pub fn has_just_saved(self, context: &Context) -> bool {
        let since = || (context.platform.unix_millis)().abs_diff(self.saved_at);
        context.game.rate() > 1 && since() < FAST_SAVE_MILLIS
    }

    pub fn claim(&mut self) {
        self.is_owner = true;
    }

    pub fn check(&mut self, context: &Context) -> Result<(), Stale> {
        if self.has_save() { self.read_own_save(context).map(drop) } else { Ok(()) }
    }

    /// Writes the run, and any top score that it holds.
    pub fn save(&mut self, context: &mut Context) -> Result<(), Stale> {
        let run = context.game.run();
        let has_begun = run.game().steps() > 0 || self.has_save();
        if !has_begun || run.status().has_ended() || run.is_demo() || run.is_trial() {
            return Ok(());
        }
        let is_copied = self.read_own_save(context)?.is_some_and(|earlier| earlier.is_copied);
        results::raise_top_score(context);
        match to_saved(context, is_copied) {
            Ok(saved) => {
                *self = Self { stamp: Some(saved.stamp), saved_at: saved.time, is_owner: true };
                context.profile.save_run(saved);
            }
            Err(error) => {
                context.notices.report(t!(notice_cannot_save, cause = errors::replay(error)));
            }
        }
        Ok(())
    }

    /// Removes the save, and enters the run in the records.
    pub fn finish(&mut self, context: &mut Context) -> Result<(), Stale> {
        self.check(context)?;
        if self.stamp.take().is_some() || context.game.run().is_earning() {
            results::enter(context);
        }
        Ok(())
    }

    /// The stored copy of the run, unless that is newer than this tab's.
    fn read_own_save(&mut self, context: &Context) -> Result<Option<SavedRun>, Stale> {
        match (stored_copy(context), self.stamp) {
            (stored, None) => Ok(stored),
            (Some(saved), Some(stamp)) if saved.stamp == stamp => Ok(Some(saved)),
            // The site's data has been cleared, so the run is simply not saved.
            (None, Some(_)) if context.profile.is_storage_empty() => {
                self.stamp = None;
                Ok(None)
            }
            (newer, Some(_)) => Err(Stale(newer.map(Box::new))),
        }
    }
}

/// Keeps the run for the menu to list, since another tab may be in the middle of it.
pub fn set_aside(context: &mut Context) {
    if let Some(saved) = stored_copy(context) {
        context.profile.save_run(SavedRun { is_set_aside: true, ..saved });
        context.notices.add(Topic::News, t!(notice_kept_in_menu));
    }
}

fn stored_copy(context: &Context) -> Option<SavedRun> {
    let run = context.game.run();
    context.profile.saved_run(run.id(), run.source())
}

fn to_saved(context: &Context, is_copied: bool) -> Result<SavedRun, ReplayError> {
    let run = context.game.run();
    Ok(SavedRun {
        id: run.id(),
        source: run.source(),
        replay: run.replay().to_code()?.into(),
        ghost: run.ghost().map(|ghost| ghost.code().clone()),
        ghost_by: run.shared_ghost().and_then(|ghost| ghost.by),
        score_to_beat: run.score_to_beat(),
        score: Some(run.game().score().into()),
        steps: run.game().steps().into(),
        time: (context.platform.unix_millis)(),
        stamp: (context.platform.fresh_id)() & MAX_NUMBER,
        is_practice: run.replay().is_practice,
        is_slow: run.is_slow(),
        shows_hints: run.shows_hints(),
        has_autopilot: run.has_autopilot(),
        is_set_aside: false,
        is_copied,
        earlier_entry: run.earlier_entry(),
    })
}
