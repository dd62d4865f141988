//! The clock and the random numbers that the `play` crate asks for.

use play::Platform;
use play::computer::Computer;

use super::clock::unix_millis;

pub fn platform(computer: &'static dyn Computer) -> Platform {
    Platform { unix_millis, fresh_seed: random_seed, fresh_id, computer }
}

pub fn random_seed() -> u64 {
    // A game needs a seed that differs, not one that is secret.
    getrandom::u64().unwrap_or_else(|_| unix_millis())
}

fn fresh_id() -> u64 {
    (js_sys::Math::random() * js_sys::Number::MAX_SAFE_INTEGER) as u64
}
