use crate::game::{Cue, GameState, Moment};
use crate::profile::Settings;
use crate::room::RoomEffect;

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Sound(Moment),
    /// The sound of one number of a countdown.
    Beep,
    Vibrate(Cue),
    Room(RoomEffect),
}

/// As much of the game state as its effects are derived from.
#[derive(Clone, Copy)]
pub(super) struct Snapshot {
    moment: Option<Moment>,
    countdown: Option<u8>,
}

impl Snapshot {
    pub fn of(state: &GameState) -> Self {
        Self { moment: state.moment(), countdown: state.countdown() }
    }

    /// The effects of what has changed since the snapshot was taken.
    pub fn effects_until(self, state: &GameState, settings: &Settings) -> Vec<Effect> {
        let moment = state.moment().filter(|&moment| Some(moment) != self.moment);
        let count = state.countdown().filter(|&count| Some(count) != self.countdown);
        let mut effects = Vec::new();
        if !settings.is_muted {
            effects.extend(moment.map(Effect::Sound));
            effects.extend(count.map(|_| Effect::Beep));
        }
        if !settings.vibration_off && state.live_run().is_some_and(|run| !run.has_autopilot()) {
            effects.extend(moment.map(|moment| Effect::Vibrate(moment.cue)));
        }
        effects
    }
}
