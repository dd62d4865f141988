//! Wrappers for the browser's devices and services. They report what happened, and use no signals.
//!
//! Whatever listens or polls here stops when the value that it returned is dropped.

mod clock;
pub mod dom;
pub mod files;
pub mod focus;
pub mod gamepad;
pub mod history;
pub mod input;
pub mod keyboard_layout;
pub mod languages;
pub mod page;
pub mod page_script;
mod platform;
mod promise;
pub mod rooms;
pub mod share;
pub mod sound;
pub mod storage;
pub mod task;
pub mod translation;
pub mod vibration;
pub mod wake_lock;

pub use clock::{local_date, unix_millis};
pub use platform::{platform, random_seed};
