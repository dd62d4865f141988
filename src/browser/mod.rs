//! The browser's devices and services. They make intents and know no signal.
//!
//! Whatever listens or polls here stops when the value that it returned is dropped.

pub mod dom;
pub mod files;
pub mod focus;
pub mod gamepad;
pub mod keyboard;
pub mod page;
pub mod pointer;
pub mod share;
pub mod sound;
mod storage;

use crate::play::Platform;

pub fn platform() -> Platform {
    Platform { storage: Box::new(storage::LocalStorage), unix_millis, fresh_seed }
}

fn unix_millis() -> u64 {
    js_sys::Date::now() as u64
}

fn fresh_seed() -> u64 {
    // A game needs a seed that differs, not one that is secret.
    getrandom::u64().unwrap_or_else(|_| unix_millis())
}
