//! The writable side of the page's state. Only [`App`](super::handle::App) holds it.

use std::ops::{Deref, DerefMut};

use leptos::prelude::*;
use play::{
    Drafts, EditorState, GameState, Launcher, Navigation, Notices, Parts, Profile, Rebinding,
    RoomState,
};

use crate::browser::storage;
use crate::loader::Loader;

/// A signal for each part of the state.
#[derive(Clone, Copy)]
pub struct Signals {
    pub game: RwSignal<GameState>,
    /// It follows every change of `game`, except a tick after which the same game still plays.
    pub game_without_steps: RwSignal<()>,
    pub launcher: RwSignal<Launcher>,
    pub navigation: RwSignal<Navigation>,
    pub notices: RwSignal<Notices>,
    pub drafts: RwSignal<Drafts>,
    pub editor: RwSignal<EditorState>,
    pub rebinding: RwSignal<Rebinding>,
    pub profile: RwSignal<Profile>,
    pub room: RwSignal<RoomState>,
}

impl Signals {
    pub fn new(game: RwSignal<GameState>) -> Self {
        Self {
            game,
            game_without_steps: RwSignal::default(),
            launcher: RwSignal::default(),
            navigation: RwSignal::default(),
            notices: RwSignal::default(),
            drafts: RwSignal::default(),
            editor: RwSignal::default(),
            rebinding: RwSignal::default(),
            profile: RwSignal::new(Profile::new(Box::new(storage::LocalStorage), Loader::codec)),
            room: RwSignal::default(),
        }
    }

    /// Lends every part to `change`, and then notifies the readers of only those that it changed.
    pub fn lend<T>(self, change: impl FnOnce(Parts<'_>) -> T) -> T {
        change(Parts {
            game: &mut WriteGuard::new(self.game.write()),
            launcher: &mut WriteGuard::new(self.launcher.write()),
            navigation: &mut WriteGuard::new(self.navigation.write()),
            notices: &mut WriteGuard::new(self.notices.write()),
            drafts: &mut WriteGuard::new(self.drafts.write()),
            editor: &mut WriteGuard::new(self.editor.write()),
            rebinding: &mut WriteGuard::new(self.rebinding.write()),
            profile: &mut WriteGuard::new(self.profile.write()),
            room: &mut WriteGuard::new(self.room.write()),
        })
    }
}

/// A signal's guard that notifies nobody unless it was dereferenced mutably.
struct WriteGuard<G: UntrackableGuard> {
    guard: G,
    is_changed: bool,
}

impl<G: UntrackableGuard> WriteGuard<G> {
    fn new(guard: G) -> Self {
        Self { guard, is_changed: false }
    }
}

impl<G: UntrackableGuard> Deref for WriteGuard<G> {
    type Target = G::Target;

    fn deref(&self) -> &G::Target {
        &self.guard
    }
}

impl<G: UntrackableGuard> DerefMut for WriteGuard<G> {
    fn deref_mut(&mut self) -> &mut G::Target {
        self.is_changed = true;
        &mut self.guard
    }
}

impl<G: UntrackableGuard> Drop for WriteGuard<G> {
    fn drop(&mut self) {
        if !self.is_changed {
            self.guard.untrack();
        }
    }
}
