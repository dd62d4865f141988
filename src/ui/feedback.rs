//! Sounds and buzzes for what happens in the game.

use leptos::prelude::*;

use super::app::App;
use crate::browser::buzz::buzz;
use crate::browser::sound::Speaker;
use crate::play::{Moment, Stage};

#[derive(Clone, Copy)]
pub struct Feedback {
    app: App,
    speaker: StoredValue<Speaker, LocalStorage>,
}

pub fn connect(app: App) -> Feedback {
    let feedback = Feedback { app, speaker: StoredValue::new_local(Speaker::default()) };
    let moment = app.stage.watch(Stage::moment);
    Effect::new(move || {
        if let Some(moment) = moment.get() {
            feedback.announce(moment);
        }
    });
    let count = app.stage.watch(|stage| stage.countdown().or(stage.lead_in()));
    Effect::new(move || {
        if count.get().is_some() && !feedback.is_muted() {
            feedback.speaker.read_value().pip();
        }
    });
    feedback
}

impl Feedback {
    /// Browsers let sound start only from a press.
    pub fn note_press(self) {
        if !self.is_muted() {
            self.speaker.write_value().wake();
        }
    }

    fn announce(self, moment: Moment) {
        if !self.is_muted() {
            self.speaker.read_value().play(moment);
        }
        let stage = self.app.stage.read_untracked();
        let is_players_own = stage.live_run().is_some_and(|run| run.autopilot().is_none());
        if is_players_own && !self.app.profile.read_untracked().settings().is_still {
            buzz(moment.cue);
        }
    }

    fn is_muted(self) -> bool {
        self.app.profile.read_untracked().settings().is_muted
    }
}
