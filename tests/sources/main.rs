//! Checks that read the source files of the whole workspace.

#![cfg(not(target_arch = "wasm32"))]

mod files;
mod handlers;
mod imports;
mod messages;
mod modules;
