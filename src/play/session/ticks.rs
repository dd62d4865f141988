//! What a tick of the clock does.

use super::Session;

const MANUAL_GLIDE_MILLIS: u32 = 80;

impl Session<'_> {
    pub(super) fn tick(&mut self) {
        if self.stage.loading().is_some() {
            return self.continue_loading();
        }
        if self.stage.is_seeking() {
            return self.stage.continue_seek(self.platform);
        }
        if self.stage.lead_in().is_some() {
            return self.stage.count_lead_in();
        }
        let steps = self.stage.steps_per_tick();
        for _ in 0..steps {
            if let Some(millis) = self.stage.tick_millis() {
                self.advance((steps == 1).then_some(millis));
            }
        }
    }

    /// At Manual speed a key press stands in for the tick.
    pub(super) fn advance_by_hand(&mut self) {
        self.advance(Some(MANUAL_GLIDE_MILLIS));
    }

    fn advance(&mut self, glide_millis: Option<u32>) {
        let score_before = self.stage.game().score();
        if self.stage.advance(glide_millis, self.platform) && self.stage.viewing().is_none() {
            self.keep_progress(score_before);
        }
    }
}
