//! What the player can change in the profile directly.

use art::perspective::Camera;
use art::wardrobe::Category;

use super::{Profile, Switch, Theme};
use crate::quest::QuestLevel;

#[derive(Clone, Debug, PartialEq)]
pub enum ProfileIntent {
    Toggle(Switch),
    SetTheme(Theme),
    /// Keep the tag of the language that the player has picked.
    SetLanguage(String),
    /// Let the first gamepad steer this seat in a match.
    SeatFirstPad(usize),
    /// Put on the item with this name, or with an empty name what the mode wears.
    Wear(Category, &'static str),
    /// The wardrobe has shown every prize that is new.
    SeePrizes,
    KeepCamera(Camera),
    /// Put the quest's level with this number behind the player, with no star.
    SkipLevel(usize),
    /// The keyboard types `key` at the position `code`.
    LearnKeyLabel {
        code: String,
        key: String,
    },
}

impl Profile {
    pub(crate) fn apply(&mut self, intent: ProfileIntent) {
        match intent {
            ProfileIntent::Toggle(switch) => self.change_settings(|all| all.toggle(switch)),
            ProfileIntent::SetTheme(theme) => self.change_settings(|all| all.theme = theme),
            ProfileIntent::SetLanguage(tag) => self.change_settings(|all| all.language = tag),
            ProfileIntent::SeatFirstPad(seat) => self.change_settings(|all| all.pad_seat = seat),
            ProfileIntent::Wear(category, name) => self.wear(category, name),
            ProfileIntent::SeePrizes => self.see_prizes(),
            ProfileIntent::KeepCamera(camera) => {
                self.change_view_settings(|view| view.camera = camera)
            }
            ProfileIntent::SkipLevel(number) => {
                if let Some(level) = QuestLevel::numbered(number) {
                    self.pass_level(level, 0);
                }
            }
            ProfileIntent::LearnKeyLabel { code, key } => self.learn_key_label(code, key),
        }
    }
}
