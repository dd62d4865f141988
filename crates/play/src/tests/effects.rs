//! The sounds, beeps and vibrations that an intent or a tick asks the browser for.

use super::*;

/// Arcade's first apple is five cells up and five left of the start.
const TO_APPLE: [Direction; 10] = [Up, Up, Up, Up, Up, Left, Left, Left, Left, Left];

/// The effects of taking a step each way.
fn go(tab: &mut Tab, ways: &[Direction]) -> Vec<Effect> {
    let step = |&way| [tab.apply(GameIntent::toward(way)), tab.tick()].concat();
    ways.iter().flat_map(step).collect()
}

/// The effects of every tick until the clock stops.
fn run_out(tab: &mut Tab) -> Vec<Effect> {
    std::iter::from_fn(|| tab.tick_millis().map(|_| tab.tick())).flatten().collect()
}

fn sounds(effects: &[Effect]) -> Vec<Cue> {
    let cue = |effect: &Effect| match effect {
        Effect::Sound(moment) => Some(moment.cue),
        Effect::Beep | Effect::Vibrate(_) | Effect::Room(_) => None,
    };
    effects.iter().filter_map(cue).collect()
}

fn vibrates(effects: &[Effect]) -> bool {
    effects.iter().any(|effect| matches!(effect, Effect::Vibrate(_)))
}

#[test]
fn a_bite_sounds_and_vibrates_once_and_other_steps_do_neither() {
    let mut tab = Tab::open("mode=arcade&seed=1");
    assert_eq!(go(&mut tab, &TO_APPLE[..9]), []);
    let effects = go(&mut tab, &[Left]);
    assert_eq!(effects, [Effect::Sound(tab.moment().unwrap()), Effect::Vibrate(Cue::Eat)]);
    assert_eq!(sounds(&effects), [Cue::Eat]);
    assert_eq!(go(&mut tab, &[Left]), []);
    assert_eq!(tab.apply(GameIntent::TogglePause), []);
    assert_eq!(tab.apply(PageIntent::Refresh), []);
}

#[test]
fn a_crash_sounds_and_vibrates_and_playing_again_does_not() {
    let mut tab = Tab::open("mode=arcade&seed=1");
    tab.press(&[Up]);
    let effects = run_out(&mut tab);
    assert_eq!(effects, [Effect::Sound(tab.moment().unwrap()), Effect::Vibrate(Cue::Crash)]);
    assert_eq!(tab.apply(GameIntent::Restart), []);
}

#[test]
fn at_manual_speed_the_key_brings_the_effects_of_its_step() {
    let mut tab = Tab::open("mode=arcade&seed=1&speed=manual");
    tab.press(&TO_APPLE[..9]);
    let effects = tab.apply(GameIntent::toward(Left));
    assert_eq!((sounds(&effects), vibrates(&effects)), (vec![Cue::Eat], true));
}

#[test]
fn each_number_of_a_countdown_beeps_once() {
    for link in ["mode=arcade", "mode=versus"] {
        let mut tab = Tab::open(link);
        assert_eq!(tab.apply(GameIntent::Proceed), [Effect::Beep], "{link}");
        assert_eq!(tab.apply(PageIntent::Refresh), [], "{link}");
        let ticks = [(); 3].map(|()| tab.tick());
        assert_eq!(ticks, [vec![Effect::Beep], vec![Effect::Beep], vec![]], "{link}");
    }
}

#[test]
fn mute_stops_sounds_and_beeps_but_not_vibration() {
    let mut tab = Tab::open("mode=arcade&seed=1");
    tab.apply(ProfileIntent::Toggle(Switch::Mute));
    assert_eq!(tab.apply(GameIntent::Proceed), []);
    assert_eq!(go(&mut tab, &TO_APPLE), [Effect::Vibrate(Cue::Eat)]);
    assert_eq!(tab.apply(ProfileIntent::Toggle(Switch::Mute)), [], "no sound is made up for");
}

#[test]
fn vibration_can_be_switched_off_by_itself() {
    let mut tab = Tab::open("mode=arcade&seed=1");
    tab.apply(ProfileIntent::Toggle(Switch::Vibration));
    let effects = go(&mut tab, &TO_APPLE);
    assert_eq!((sounds(&effects), vibrates(&effects)), (vec![Cue::Eat], false));
}

#[test]
fn a_replay_sounds_as_its_game_did_but_never_vibrates() {
    let mut tab = Tab::open("mode=arcade&seed=1");
    let played = [go(&mut tab, &TO_APPLE), run_out(&mut tab)].concat();
    let mut viewer = Tab::open(&format!("#replay={}", tab.code()));
    let watched = run_out(&mut viewer);
    assert_eq!(sounds(&played), [Cue::Eat, Cue::Crash]);
    assert_eq!((sounds(&watched), vibrates(&watched)), (sounds(&played), false));
    assert_eq!(viewer.apply(GameIntent::Seek(10)), [], "seeking is silent");
}

#[test]
fn the_autopilot_sounds_but_never_vibrates() {
    let mut tab = Tab::open("size=6x6&seed=1&autopilot=1");
    let effects = run_out(&mut tab);
    assert_eq!((sounds(&effects).len(), sounds(&effects).pop()), (35, Some(Cue::Win)));
    assert!(!vibrates(&effects));
}

#[test]
fn fast_forward_sounds_only_the_end() {
    let mut tab = Tab::open("size=6x6&seed=1&autopilot=1");
    tab.apply(GameIntent::Faster);
    tab.apply(GameIntent::Faster);
    assert_eq!((tab.rate(), sounds(&run_out(&mut tab))), (4, vec![Cue::Win]));
}
