//! Vibration, on the phones that have it.

use js_sys::Reflect;
use play::Cue;

use super::dom::{is_touch_device, window};

pub fn vibrate(cue: Cue) {
    let millis = match cue {
        Cue::Eat => 12,
        Cue::Twist(..) => 30,
        Cue::Record | Cue::Win => 60,
        Cue::Crash => 120,
    };
    let navigator = window().navigator();
    // Safari has no such function, and Chrome complains of a call before the first touch.
    let activation = Reflect::get(&navigator, &"userActivation".into());
    let is_allowed =
        activation.and_then(|activation| Reflect::get(&activation, &"hasBeenActive".into()));
    if Reflect::has(&navigator, &"vibrate".into()) == Ok(true)
        && is_allowed.is_ok_and(|value| value.is_truthy())
        && is_touch_device()
    {
        navigator.vibrate_with_duration(millis);
    }
}
