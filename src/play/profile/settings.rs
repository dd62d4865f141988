use super::json::{Fields, FromJson, Json, ReadError, Writer, quoted};
use crate::game::Seats;
use crate::play::input::{Action, Binding, Bindings};

const VERSION: u64 = 2;
/// Settings that say nothing of seats are written in this, so that the first release reads them.
const SOLO_VERSION: u64 = 1;
const MAX_KEYS_PER_ACTION: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Dark,
    Light,
    Lcd,
    Contrast,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Dark, Self::Light, Self::Lcd, Self::Contrast];

    pub fn name(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Light => "light",
            Self::Lcd => "lcd",
            Self::Contrast => "contrast",
        }
    }
}

impl FromJson for Theme {
    fn from_json(json: Json<'_>) -> Option<Self> {
        let name = String::from_json(json)?;
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }
}

/// A setting that is either on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Mute,
    Vibration,
    Pad,
    TwoKeys,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    pub is_muted: bool,
    /// It does not vibrate.
    pub is_still: bool,
    pub shows_pad: bool,
    pub two_keys: bool,
    /// The seat that the first gamepad steers in a match. The others follow on.
    pub pad_seat: usize,
    pub bindings: Bindings,
}

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Mute => self.is_muted,
            Switch::Vibration => !self.is_still,
            Switch::Pad => self.shows_pad,
            Switch::TwoKeys => self.two_keys,
        }
    }

    pub fn seat_of_pad(&self, pad: usize, players: usize) -> usize {
        (pad + self.pad_seat) % players
    }

    pub fn toggle(&mut self, switch: Switch) {
        match switch {
            Switch::Mute => self.is_muted ^= true,
            Switch::Vibration => self.is_still ^= true,
            Switch::Pad => self.shows_pad ^= true,
            Switch::TwoKeys => self.two_keys ^= true,
        }
    }

    pub(super) fn read(fields: &Fields<'_>) -> Result<Self, ReadError> {
        fields.version(VERSION)?;
        let keys = fields.find("keys").ok_or(ReadError::Field("keys"))?.fields()?;
        let mut bindings = Vec::new();
        for action in Action::all().chain(Action::of_later_seats()) {
            bindings.extend(read_bindings(&keys, action)?);
        }
        Ok(Self {
            theme: fields.optional("theme")?,
            is_muted: fields.optional("muted")?,
            is_still: fields.optional("still")?,
            shows_pad: fields.optional("pad")?,
            two_keys: fields.optional("two_keys")?,
            pad_seat: fields.optional::<u64>("pad_seat")? as usize % Seats::MOST,
            bindings: Bindings(bindings),
        })
    }

    pub(super) fn write(&self, fields: &mut Writer) {
        let (mut actions, usual) = (Writer::default(), Bindings::default());
        let is_rebound = |&action: &Action| self.bindings.of(action).ne(usual.of(action));
        let rebound = Vec::from_iter(Action::of_later_seats().filter(is_rebound));
        let version = if rebound.is_empty() && self.pad_seat == 0 { SOLO_VERSION } else { VERSION };
        for action in Action::all().chain(rebound) {
            let mut keys = Writer::default();
            for binding in self.bindings.of(action) {
                keys.item(&quoted(&binding.key));
            }
            actions.field(action.name(), &keys.list());
        }
        fields
            .field("version", &version)
            .field("theme", &quoted(self.theme.name()))
            .field("muted", &self.is_muted)
            .flag("still", self.is_still)
            .field("pad", &self.shows_pad)
            .field("two_keys", &self.two_keys)
            .field_if(self.pad_seat > 0, "pad_seat", &self.pad_seat)
            .field("keys", &actions.object());
    }
}

/// An action that the stored settings do not know has its default keys.
fn read_bindings(keys: &Fields<'_>, action: Action) -> Result<Vec<Binding>, ReadError> {
    if keys.find(action.name()).is_none() {
        return Ok(Bindings::default().of(action).cloned().collect());
    }
    let mut bindings = Vec::new();
    keys.each(action.name(), &mut |key| {
        let key = String::from_json(key).filter(|_| bindings.len() < MAX_KEYS_PER_ACTION);
        bindings.push(Binding::new(action, key.ok_or(ReadError::Field("keys"))?));
        Ok(())
    })?;
    if bindings.is_empty() { Err(ReadError::Field("keys")) } else { Ok(bindings) }
}
