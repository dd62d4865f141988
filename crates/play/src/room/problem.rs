//! Each thing that can keep a player out of a room, with what happened and what to do.

use online::{CodeError, Failure};
use words::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Unsupported,
    NoScript,
    /// The site has filled in the meta tag of this name wrongly.
    BadSetting(String),
    NoRelay,
    /// Nothing has happened in the room for a long time.
    Unused,
    Room(Failure),
}

/// The main button under a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    None,
    TryAgain,
    Reload,
}

impl Problem {
    /// What happened, and what to do.
    pub fn explain(&self) -> (String, String) {
        use Failure::*;
        match self {
            Self::Unsupported => (t!(online_unsupported), t!(online_unsupported_advice)),
            Self::NoScript => (t!(online_no_script), t!(online_no_script_advice)),
            Self::BadSetting(name) => {
                (t!(online_bad_setting), t!(online_bad_setting_advice, name = name.as_str()))
            }
            Self::NoRelay => (t!(online_no_relay), t!(online_no_relay_advice)),
            Self::Unused => (t!(online_unused), t!(online_unused_advice)),
            Self::Room(NobodyThere) => (t!(online_nobody), t!(online_nobody_advice)),
            Self::Room(CannotConnect) => (t!(online_no_path), t!(online_no_path_advice)),
            Self::Room(Full) => (t!(online_full), t!(online_full_advice)),
            Self::Room(Locked) => (t!(online_locked), t!(online_locked_advice)),
            Self::Room(Removed) => (t!(online_removed), t!(online_removed_advice)),
            Self::Room(RoomIsNewer) => (t!(online_room_newer), t!(online_room_newer_advice)),
            Self::Room(RoomIsOlder) => (t!(online_room_older), t!(online_room_older_advice)),
            Self::Room(OpenedElsewhere) => (t!(online_elsewhere), t!(online_elsewhere_advice)),
            Self::Room(Dropped) => (t!(online_dropped), t!(online_dropped_advice)),
        }
    }

    pub fn remedy(&self) -> Remedy {
        use Failure::*;
        match self {
            Self::Unsupported | Self::BadSetting(_) | Self::Room(Removed) => Remedy::None,
            Self::NoScript | Self::Room(RoomIsNewer | Dropped) => Remedy::Reload,
            Self::NoRelay
            | Self::Unused
            | Self::Room(
                NobodyThere | CannotConnect | Full | Locked | RoomIsOlder | OpenedElsewhere,
            ) => Remedy::TryAgain,
        }
    }
}

pub fn explain_code(error: CodeError) -> String {
    match error {
        CodeError::NotADigit(letter) => t!(online_code_letter, letter = letter.to_string()),
        CodeError::TooShort => t!(online_code_short),
        CodeError::TooLong => t!(online_code_long),
        CodeError::Mistyped => t!(online_code_mistyped),
    }
}
