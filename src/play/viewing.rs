use super::Phase;
use crate::replay::Playback;

/// A replay that is being watched.
pub struct Viewing {
    pub playback: Playback,
    pub code: String,
    pub is_paused: bool,
}

impl Viewing {
    pub fn phase(&self) -> Phase {
        match self.playback.next_move() {
            None => Phase::at_end_of(self.playback.game()),
            Some(_) if self.is_paused => Phase::Paused,
            Some(_) => Phase::Playing,
        }
    }

    /// Says whether there was a step left to take.
    pub fn advance(&mut self) -> bool {
        let steps = self.playback.game().steps();
        self.playback.seek(steps + 1);
        self.playback.game().steps() > steps
    }
}
