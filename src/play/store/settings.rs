use super::json::{self, Fields, Flaw, Writer, quoted};
use crate::play::input::{Action, Binding, Bindings};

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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    pub is_muted: bool,
    pub shows_pad: bool,
    pub two_keys: bool,
    pub bindings: Bindings,
}

impl Settings {
    pub(super) fn read(fields: Fields<'_>) -> Result<Self, Flaw> {
        let theme = fields.text("theme")?;
        let mut bindings = Vec::new();
        for action in Action::all() {
            let keys = fields.object("keys")?.list(action.name())?;
            if !(1..=8).contains(&keys.len()) {
                return Err(Flaw::Field("keys"));
            }
            for key in keys {
                let key = json::text(key).ok_or(Flaw::Field("keys"))?.into();
                bindings.push(Binding { action, key });
            }
        }
        Ok(Self {
            theme: *Theme::ALL.iter().find(|t| t.name() == theme).ok_or(Flaw::Field("theme"))?,
            is_muted: fields.flag("muted")?,
            shows_pad: fields.flag("pad")?,
            two_keys: fields.flag("two_keys")?,
            bindings: Bindings(bindings),
        })
    }

    pub(super) fn write(&self, fields: &mut Writer) {
        let mut actions = Writer::default();
        for action in Action::all() {
            let mut keys = Writer::default();
            for binding in self.bindings.0.iter().filter(|binding| binding.action == action) {
                keys.item(&quoted(&binding.key));
            }
            actions.field(action.name(), &keys.list());
        }
        fields
            .field("theme", &quoted(self.theme.name()))
            .field("muted", &self.is_muted)
            .field("pad", &self.shows_pad)
            .field("two_keys", &self.two_keys)
            .field("keys", &actions.object());
    }
}
