//! The browser's devices and services. They say what happened, and know no signal.
//!
//! Whatever listens or polls here stops when the value that it returned is dropped.

pub mod buzz;
pub mod dom;
pub mod extras;
pub mod files;
pub mod focus;
pub mod gamepad;
pub mod history;
pub mod input;
pub mod page;
pub mod share;
pub mod sound;
mod storage;
pub mod translation;

pub use storage::LocalStorage;

use crate::play::{Date, Platform};

pub const PLATFORM: Platform = Platform { unix_millis, fresh_seed, fresh_id, late: None };

/// The date that the player's calendar showed at a moment.
pub fn local_date(unix_millis: u64) -> Date {
    let minutes_behind = js_sys::Date::new(&(unix_millis as f64).into()).get_timezone_offset();
    Date::at((unix_millis as f64 - minutes_behind * 60_000.0) as u64)
}

pub fn unix_millis() -> u64 {
    js_sys::Date::now() as u64
}

fn fresh_seed() -> u64 {
    // A game needs a seed that differs, not one that is secret.
    getrandom::u64().unwrap_or_else(|_| unix_millis())
}

fn fresh_id() -> u64 {
    (js_sys::Math::random() * js_sys::Number::MAX_SAFE_INTEGER) as u64
}
