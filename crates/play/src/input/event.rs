//! What a device did, before anything has been made of it.

use engine::Direction;

#[derive(Clone, Debug)]
pub enum Input {
    Key(Key),
    Press(Contact),
    Drag(Contact),
    Release(Contact),
    /// The browser has taken the pointer for itself.
    Cancel(Contact),
    /// A control is about to be activated, by a pointer or not.
    Click {
        target: Target,
        by_pointer: bool,
    },
    /// `pad` is the gamepad's number, which counts from 0 among those that play.
    Pad {
        input: PadInput,
        pad: usize,
        focus: Target,
    },
}

/// What an input happened on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Board,
    /// The 3D view, on which two fingers move the camera.
    Scene,
    /// A button of the on-screen pad.
    Arrow(Direction),
    /// Menu or Back, which are in the same corner of every screen and always harmless.
    BackButton,
    /// A button that acts once, however quickly it is pressed again.
    Button,
    /// A button that is meant to be pressed again and again, such as a toggle or Undo.
    RepeatButton,
    Slider,
    TextField,
    Elsewhere,
}

impl Target {
    pub(super) fn is_button(self) -> bool {
        matches!(self, Self::Arrow(_) | Self::BackButton | Self::Button | Self::RepeatButton)
    }

    /// Whether a pointer that comes down on it steers.
    pub(super) fn steers(self) -> bool {
        matches!(self, Self::Board | Self::Scene | Self::Arrow(_))
    }
}

#[derive(Clone, Debug)]
pub struct Key {
    pub code: String,
    pub key: String,
    pub is_repeat: bool,
    /// Control, Alt or Meta is held.
    pub is_shortcut: bool,
    pub target: Target,
}

/// A pointer at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub id: i32,
    pub device: Device,
    /// No other finger was down before it.
    pub is_first: bool,
    /// Its position, in client coordinates.
    pub at: (f32, f32),
    /// This is known only as the pointer is pressed.
    pub corner: Corner,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    /// A pen counts as a finger.
    Finger,
}

/// A quarter of the game's area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Corner {
    pub is_right: bool,
    pub is_low: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadInput {
    Toward(Direction),
    Accept,
    Back,
    View,
    LeftBumper,
    RightBumper,
    Start,
    Unplugged,
}
