//! The whole state of the page, which the `ui` layer keeps in one signal.

mod driving;
mod feedback;
mod keeping;
mod navigation;
mod stage;

pub use feedback::{Cue, Notice};
pub use navigation::Screen;

use super::input::Intent;
use super::store::{Settings, Storage, Vault};
use super::viewing::Viewing;
use super::{Choice, Date, Link, Run, View};
use crate::game::Cell;

/// What a session needs from the world outside it.
pub struct Platform {
    pub storage: Box<dyn Storage>,
    pub unix_millis: fn() -> u64,
    pub fresh_seed: fn() -> u64,
}

pub struct Session {
    choice: Choice,
    run: Run,
    /// A replay takes the stage while the run waits behind it.
    viewing: Option<Viewing>,
    /// A replay code that was refused. It stays in the address, to be tried again after an update.
    refused_code: Option<String>,
    /// How many times faster than its own speed a replay or the autopilot goes.
    rate: u32,
    /// Counts the times that the board changed other than by a step.
    jumps: u32,
    glide_millis: Option<u32>,

    screen: Screen,
    view: View,
    shows_help: bool,
    is_ending_dismissed: bool,

    cues: u32,
    /// With the cell that the head was on.
    last_cue: Option<(Cue, Cell)>,
    notices: Vec<Notice>,

    vault: Vault,
    settings: Settings,
    top_score: u64,
    /// The top score when the run began.
    score_to_beat: u64,
    /// Whether this run may replace the saved game of its choice.
    owns_save: bool,
    /// Counts changes to stored data that did not come from playing.
    store_changes: u32,

    unix_millis: fn() -> u64,
    fresh_seed: fn() -> u64,
}

impl Session {
    /// Opens `address`, which is the part of the page's address from the `?` or `#` on.
    pub fn new(Platform { storage, unix_millis, fresh_seed }: Platform, address: &str) -> Self {
        let mut vault = Vault::new(storage);
        let choice = Choice::default();
        let mut session = Self {
            choice,
            run: Run::new(choice.rules, 0),
            viewing: None,
            refused_code: None,
            rate: 1,
            jumps: 0,
            glide_millis: None,
            screen: Screen::Board,
            view: View::Flat,
            shows_help: false,
            is_ending_dismissed: false,
            cues: 0,
            last_cue: None,
            notices: Vec::new(),
            settings: vault.settings(),
            vault,
            top_score: 0,
            score_to_beat: 0,
            owns_save: false,
            store_changes: 0,
            unix_millis,
            fresh_seed,
        };
        session.open_address(address);
        session
    }

    pub fn open_address(&mut self, address: &str) {
        self.open_link(Link::parse(address, self.today()));
    }

    pub fn apply(&mut self, intent: Intent) {
        match intent {
            Intent::Suspend => self.suspend(),
            Intent::ToggleSound => self.change_settings(&|settings| settings.is_muted ^= true),
            Intent::ToggleHelp => self.toggle_help(),
            Intent::Back => self.go_back(),
            _ if self.screen != Screen::Board || self.shows_help => {}
            Intent::ToggleView => self.toggle_view(),
            Intent::Faster => self.speed_up(),
            Intent::Tick => self.tick(),
            _ if self.viewing.is_some() => self.drive_replay(intent),
            _ => self.drive_run(intent),
        }
    }

    pub fn today(&self) -> Date {
        Date::at((self.unix_millis)())
    }
}
