use engine::Seats;
use serde::{Deserialize, Deserializer, Serialize};

use super::keys;
use super::switch::Switch;
use super::theme::Theme;
use crate::input::Bindings;
use crate::profile::encoding::{self, RawJson, ReadError, is_default, versioned};

const VERSION: u64 = 2;
/// Settings that say nothing of seats are written as this version, so the first release reads them.
const VERSION_WITHOUT_SEATS: u64 = 1;

/// A new field needs `#[serde(default)]`, so that settings stored without it can still be read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    #[serde(default)]
    pub theme: Theme,
    #[serde(default, rename = "muted")]
    pub is_muted: bool,
    #[serde(default, rename = "still", skip_serializing_if = "is_default")]
    pub vibration_off: bool,
    /// The arrows for touch screens are shown.
    #[serde(default, rename = "pad")]
    pub shows_pad: bool,
    /// Left and right turn the snake to its own left and right.
    #[serde(default)]
    pub two_keys: bool,
    /// The seat that the first gamepad steers. Further gamepads take the following seats.
    #[serde(default, deserialize_with = "read_seat", skip_serializing_if = "is_default")]
    pub pad_seat: usize,
    /// The tag of the language that the player has picked, if any. The page's script reads it too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: String,
    #[serde(rename = "keys", with = "keys")]
    pub bindings: Bindings,
}

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Mute => self.is_muted,
            Switch::Vibration => !self.vibration_off,
            Switch::Pad => self.shows_pad,
            Switch::TwoKeys => self.two_keys,
        }
    }

    pub fn toggle(&mut self, switch: Switch) {
        match switch {
            Switch::Mute => self.is_muted ^= true,
            Switch::Vibration => self.vibration_off ^= true,
            Switch::Pad => self.shows_pad ^= true,
            Switch::TwoKeys => self.two_keys ^= true,
        }
    }

    pub fn seat_of_pad(&self, pad: usize, players: usize) -> usize {
        (pad + self.pad_seat) % players
    }

    /// The first gamepad that steers `seat`. A lone player has no gamepad of their own, but all.
    pub fn pad_of_seat(&self, seat: usize, players: usize) -> Option<usize> {
        (0..players).find(|&pad| players > 1 && self.seat_of_pad(pad, players) == seat)
    }

    pub(in crate::profile) fn read(json: RawJson<'_>) -> Result<Self, ReadError> {
        encoding::read_version(json, VERSION)?;
        encoding::read(json)
    }

    pub(in crate::profile) fn to_stored(&self) -> impl Serialize {
        let names_seats =
            self.pad_seat > 0 || !keys::rebound_seat_actions(&self.bindings).is_empty();
        versioned(if names_seats { VERSION } else { VERSION_WITHOUT_SEATS }, self)
    }
}

fn read_seat<'a, D: Deserializer<'a>>(deserializer: D) -> Result<usize, D::Error> {
    Ok(u64::deserialize(deserializer)? as usize % Seats::MAX)
}
