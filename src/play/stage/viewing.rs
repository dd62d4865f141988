use crate::play::{Choice, Phase, Platform};
use crate::replay::{Playback, Seek};

/// A replay that is being watched.
pub struct Viewing {
    pub playback: Playback,
    pub choice: Choice,
    pub is_paused: bool,
    /// A seek that was too far for one slice of work.
    seek: Option<Seek>,
}

impl Viewing {
    pub fn new(playback: Playback) -> Self {
        Self {
            choice: Choice::like(&playback.replay().scenario),
            playback,
            is_paused: false,
            seek: None,
        }
    }

    pub fn phase(&self) -> Phase {
        match self.playback.next_move() {
            None => Phase::at_end_of(self.playback.game()),
            Some(_) if self.is_paused => Phase::Paused,
            Some(_) => Phase::Playing,
        }
    }

    /// The step that is on show, or that a seek is on its way to.
    pub fn position(&self) -> u32 {
        self.seek.as_ref().map_or(self.playback.game().steps(), |seek| seek.goal)
    }

    pub fn is_seeking(&self) -> bool {
        self.seek.is_some()
    }

    /// Says whether there was a step left to take.
    pub(super) fn advance(&mut self) -> bool {
        let steps = self.playback.game().steps();
        self.playback.seek(steps + 1);
        self.playback.game().steps() > steps
    }

    pub(super) fn begin_seek(&mut self, steps: u32) {
        self.seek = Some(self.playback.begin_seek(steps));
    }

    /// Says whether the seek has arrived.
    pub(super) fn continue_seek(&mut self, platform: Platform) -> bool {
        let playback = &mut self.playback;
        let arrives =
            |seek: &mut _| platform.work_a_slice(|steps| playback.continue_seek(seek, steps));
        self.seek.take_if(arrives).is_some()
    }
}
