//! Short tunes from oscillators, so that there is no sound file to download.

use engine::BannerKind;
use play::{Cue, Moment};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

const VOLUME: f32 = 0.14;
/// Each apple of a combo sounds one step further up a pentatonic scale, to its top.
const SCALE: [f32; 9] = [0.75, 0.833, 1.0, 1.125, 1.25, 1.5, 1.667, 2.0, 2.25];

/// A tune is a waveform, the seconds from one note to the next, and the notes in hertz.
type Tune = (OscillatorType, f64, &'static [u16]);

const COUNTDOWN_BEEP: Tune = (OscillatorType::Sine, 0.05, &[440]);

fn tune(cue: Cue) -> Tune {
    use OscillatorType::{Sawtooth, Sine, Triangle};

    match cue {
        Cue::Eat => (Sine, 0.045, &[587, 880]),
        Cue::Twist(BannerKind::Mishap, _) => (Sine, 0.07, &[392, 311, 349, 262]),
        Cue::Twist(BannerKind::Prize, _) => (Triangle, 0.045, &[988, 1319, 1976]),
        Cue::Twist(BannerKind::Milestone, _) => (Triangle, 0.07, &[440, 554, 659, 880]),
        Cue::Record => (Triangle, 0.08, &[784, 988, 1175, 988, 1568]),
        Cue::Crash => (Sawtooth, 0.06, &[165, 123, 92, 69]),
        Cue::Win => (Triangle, 0.11, &[523, 659, 784, 1047, 784, 1047, 1319, 1568]),
    }
}

#[derive(Default)]
pub struct Speaker {
    context: Option<AudioContext>,
}

impl Speaker {
    /// Call this in a key press or a `pointerup`: browsers start audio nowhere else.
    pub fn unlock(&mut self) {
        match &self.context {
            Some(context) => _ = context.resume(),
            None => self.context = AudioContext::new().ok(),
        }
    }

    pub fn play(&self, Moment { cue, combo, .. }: Moment) {
        let pitch =
            if cue == Cue::Eat { SCALE[(combo as usize).min(SCALE.len() - 1)] } else { 1.0 };
        self.play_tune(tune(cue), pitch);
    }

    pub fn play_countdown_beep(&self) {
        self.play_tune(COUNTDOWN_BEEP, 1.0);
    }

    /// A game without sound is still a game, so failures are not reported.
    fn play_tune(&self, (wave, spacing, notes): Tune, pitch: f32) {
        // A suspended context would keep the notes, and play them all at once when it resumes.
        let is_running = |context: &&AudioContext| context.state() == AudioContextState::Running;
        let Some(context) = self.context.as_ref().filter(is_running) else { return };
        let mut start = context.current_time();
        for &hertz in notes {
            _ = play_note(context, wave, f32::from(hertz) * pitch, start, start + spacing * 3.0);
            start += spacing;
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some(context) = &self.context {
            _ = context.close();
        }
    }
}

fn play_note(
    context: &AudioContext,
    wave: OscillatorType,
    hertz: f32,
    start: f64,
    end: f64,
) -> Result<(), JsValue> {
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(wave);
    oscillator.frequency().set_value(hertz);
    envelope
        .gain()
        .set_value_at_time(VOLUME, start)?
        .exponential_ramp_to_value_at_time(0.001, end)?;
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
