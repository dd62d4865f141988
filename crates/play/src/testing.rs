//! The whole state outside a browser, for tests and fuzzing.

use std::ops::{Deref, DerefMut};

use engine::Mode;

use crate::drafts::Drafts;
use crate::editor::EditorState;
use crate::game::GameState;
use crate::input::Rebinding;
use crate::launcher::Launcher;
use crate::navigation::Navigation;
use crate::notices::Notices;
use crate::platform::Platform;
use crate::profile::{JSON, MemoryStorage, Profile};
use crate::room::RoomState;
use crate::state::{Parts, State};

pub struct OwnedParts {
    pub game: Tracked<GameState>,
    pub launcher: Tracked<Launcher>,
    pub navigation: Tracked<Navigation>,
    pub notices: Tracked<Notices>,
    pub drafts: Tracked<Drafts>,
    pub editor: Tracked<EditorState>,
    pub rebinding: Tracked<Rebinding>,
    pub profile: Tracked<Profile>,
    pub room: Tracked<RoomState>,
}

impl OwnedParts {
    pub fn new(storage: MemoryStorage) -> Self {
        Self {
            game: Tracked { value: GameState::new(Mode::Classic.into(), 0), changes: 0 },
            launcher: Tracked::default(),
            navigation: Tracked::default(),
            notices: Tracked::default(),
            drafts: Tracked::default(),
            editor: Tracked::default(),
            rebinding: Tracked::default(),
            profile: Tracked { value: Profile::new(Box::new(storage), || Some(&JSON)), changes: 0 },
            room: Tracked::default(),
        }
    }

    pub fn state(&mut self, platform: Platform) -> State<'_> {
        let Self { game, launcher, navigation, notices, drafts, editor, rebinding, profile, room } =
            self;
        let parts =
            Parts { game, launcher, navigation, notices, drafts, editor, rebinding, profile, room };
        State::new(parts, platform)
    }
}

/// Counts the mutable uses of a part, each of which would wake its readers on the page.
#[derive(Default)]
pub struct Tracked<T> {
    value: T,
    pub changes: u64,
}

impl<T> Deref for Tracked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Tracked<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.changes += 1;
        &mut self.value
    }
}
