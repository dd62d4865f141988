use engine::replay::{Playback, Seek};

use crate::run::Status;
use crate::slices::{Clock, work_a_slice};
use crate::source::Source;

/// A replay that is being watched.
pub struct Viewing {
    playback: Playback,
    source: Source,
    is_paused: bool,
    /// A seek that was too far for one slice of work.
    seek: Option<Seek>,
}

impl Viewing {
    pub(super) fn new(playback: Playback) -> Self {
        let source = Source::of(&playback.replay().scenario);
        Self { playback, source, is_paused: false, seek: None }
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// The step that is on screen, or that a seek is on its way to.
    pub fn position(&self) -> u32 {
        self.seek.as_ref().map_or(self.playback.game().steps(), |seek| seek.goal)
    }

    pub(super) fn source(&self) -> Source {
        self.source
    }

    pub(super) fn status(&self) -> Status {
        match self.playback.next_move() {
            None => Status::at_end_of(self.playback.game()),
            Some(_) if self.is_paused => Status::Paused,
            Some(_) => Status::Playing,
        }
    }

    pub(super) fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
    }

    pub(crate) fn is_seeking(&self) -> bool {
        self.seek.is_some()
    }

    /// Returns whether there was a step left to take.
    pub(super) fn advance(&mut self) -> bool {
        let steps = self.playback.game().steps();
        self.playback.seek(steps + 1);
        self.playback.game().steps() > steps
    }

    /// The replay stays paused where the seek arrives.
    pub(super) fn begin_seek(&mut self, steps: u32) {
        (self.seek, self.is_paused) = (Some(self.playback.begin_seek(steps)), true);
    }

    /// Returns whether the seek has arrived.
    pub(super) fn continue_seek(&mut self, clock: Clock) -> bool {
        let playback = &mut self.playback;
        let arrives =
            |seek: &mut _| work_a_slice(clock, |steps| playback.continue_seek(seek, steps));
        self.seek.take_if(arrives).is_some()
    }
}
