//! The way into the state: each type of intent is routed to its part.

use super::effect::{Effect, Snapshot};
use super::join::State;
use super::page_intent::PageIntent;
use crate::drafts::DraftIntent;
use crate::editor::EditorIntent;
use crate::friends::NameIntent;
use crate::game::GameIntent;
use crate::input::{DeviceIntent, RebindIntent};
use crate::launcher::{PickIntent, RunIntent};
use crate::navigation::NavigationIntent;
use crate::notices::NoticeIntent;
use crate::profile::{BackupIntent, ProfileIntent};
use crate::room::RoomIntent;
use crate::run::Status;

/// What the player or the browser wants, whichever device or button said so.
pub trait Intent {
    /// Hands the intent to its part. Only [`State::apply`] calls this.
    fn route(self, state: &mut State<'_>);
}

impl State<'_> {
    /// Carries out `intent` and all that follows from it, and returns what the browser has to do.
    pub fn apply(mut self, intent: impl Intent) -> Vec<Effect> {
        let (before, today) = (Snapshot::of(self.context.game), self.context.platform.today());
        if self.context.game.today() != today {
            self.context.game.set_today(today);
        }
        intent.route(&mut self);
        self.finish();
        self.effects_since(before)
    }

    /// Lets one tick of the game's clock pass. Most ticks touch nothing but the game state.
    pub fn tick(mut self) -> Vec<Effect> {
        // A room has a timer of its own.
        if self.context.game.is_online() {
            return Vec::new();
        }
        let before = Snapshot::of(self.context.game);
        let events = self.context.game.tick(self.context.platform.unix_millis);
        if !events.is_empty() {
            self.follow_game(events);
            self.finish();
        }
        self.effects_since(before)
    }

    fn effects_since(self, before: Snapshot) -> Vec<Effect> {
        let mut effects = Vec::from_iter(self.room_effects.into_iter().map(Effect::Room));
        effects.extend(before.effects_until(self.context.game, self.context.profile.settings()));
        effects
    }

    /// Whether a press reaches the game. A paused run may be a copy of one that another tab has
    /// played on, and the press then only loads the newer one.
    fn takes_press_on_board(&mut self) -> bool {
        let is_paused =
            self.context.game.live_run().map(|run| run.status()) == Some(Status::Paused);
        self.is_board_in_reach() && !(is_paused && self.launcher.catch_up(&mut self.context))
    }
}

impl Intent for GameIntent {
    fn route(self, state: &mut State<'_>) {
        if !state.takes_press_on_board() {
            return;
        }
        if state.context.game.is_online() {
            state.with_room(|room, around| room.play(self, around));
        } else {
            let events = state.context.game.apply(self, state.context.platform.unix_millis);
            state.follow_game(events);
        }
    }
}

impl Intent for RunIntent {
    fn route(self, state: &mut State<'_>) {
        let is_own = state.context.game.live_run().is_some_and(|run| !run.is_online());
        if is_own && state.takes_press_on_board() {
            state.launcher.apply(self, &mut state.context);
        }
    }
}

impl Intent for PickIntent {
    fn route(self, state: &mut State<'_>) {
        state.pick(self);
    }
}

impl Intent for NavigationIntent {
    fn route(self, state: &mut State<'_>) {
        state.navigate(self);
    }
}

impl Intent for NoticeIntent {
    fn route(self, state: &mut State<'_>) {
        state.context.notices.apply(self);
    }
}

impl Intent for DraftIntent {
    fn route(self, state: &mut State<'_>) {
        state.drafts.apply(self, &mut state.context);
    }
}

impl Intent for EditorIntent {
    fn route(self, state: &mut State<'_>) {
        state.editor.apply(self, &mut state.context);
    }
}

impl Intent for RebindIntent {
    fn route(self, state: &mut State<'_>) {
        state.rebinding.apply(self, &mut state.context);
    }
}

impl Intent for ProfileIntent {
    fn route(self, state: &mut State<'_>) {
        state.context.profile.apply(self);
    }
}

impl Intent for NameIntent {
    fn route(self, state: &mut State<'_>) {
        self.carry_out(state.context.profile);
    }
}

impl Intent for BackupIntent {
    fn route(self, state: &mut State<'_>) {
        self.carry_out(&mut state.context);
    }
}

impl Intent for RoomIntent {
    fn route(self, state: &mut State<'_>) {
        state.with_room(|room, around| room.apply(self, around));
    }
}

impl Intent for PageIntent {
    fn route(self, state: &mut State<'_>) {
        state.follow_page(self);
    }
}

impl Intent for DeviceIntent {
    fn route(self, state: &mut State<'_>) {
        match self {
            Self::Game(intent) => intent.route(state),
            Self::Run(intent) => intent.route(state),
            Self::Navigation(intent) => intent.route(state),
            Self::Profile(intent) => intent.route(state),
            Self::Rebind(intent) => intent.route(state),
            Self::Page(intent) => intent.route(state),
        }
    }
}
