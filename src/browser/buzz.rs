//! Vibration, on the phones that have it.

use js_sys::Reflect;

use super::dom::{matches_media, window};
use crate::play::Cue;

pub fn buzz(cue: Cue) {
    let millis = match cue {
        Cue::Eat => 12,
        Cue::Twist(..) => 30,
        Cue::Record | Cue::Win => 60,
        Cue::Crash => 120,
    };
    let navigator = window().navigator();
    // Safari has no such function, and Chrome complains of a call before the first touch.
    let activation = Reflect::get(&navigator, &"userActivation".into());
    let is_allowed = activation.and_then(|it| Reflect::get(&it, &"hasBeenActive".into()));
    if Reflect::has(&navigator, &"vibrate".into()) == Ok(true)
        && is_allowed.is_ok_and(|it| it.is_truthy())
        && matches_media("(pointer: coarse)")
    {
        navigator.vibrate_with_duration(millis);
    }
}
