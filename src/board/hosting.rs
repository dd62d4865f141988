//! How a whole app is built round the board. A board that stands alone has no host.

use std::sync::Arc;

use art::wardrobe::Outfit;
use leptos::html::Div;
use leptos::prelude::*;
use play::{GameIntent, GameState};
use web_sys::{KeyboardEvent, PointerEvent};

use crate::sprites::{Artwork, dragons};
use crate::styles;
use crate::widgets::{Memo, remounting};

/// An app that has taken the board over. The board goes on running its interval and listening, but
/// leaves every change of the game-state signal to the host.
pub trait Host: Send + Sync {
    /// Whether the host has a view for `slot` yet.
    fn fills(&self, slot: Slot) -> bool;
    /// `own` is what the board shows there by itself.
    fn view(&self, slot: Slot, own: ViewFn) -> AnyView;
    fn on_key(&self, event: &KeyboardEvent);
    fn on_pointer(&self, event: &PointerEvent);
    fn send(&self, intent: GameIntent);
    fn tick(&self);
    fn pause(&self);
    /// Whether the clock has to stand still for now.
    fn waits(&self, state: &GameState) -> bool;
}

/// A place in the board's layout that a host fills, from the top down.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Header,
    AboveBoard,
    /// It lies over the grid, and moves with it.
    OnGrid,
    /// It lies over all the space that the grid has.
    OverBoard,
    BelowBoard,
    Footer,
    AfterPlay,
}

/// The board's elements, from the outside in.
#[derive(Clone, Copy, Default)]
pub struct Elements {
    pub root: NodeRef<Div>,
    pub play: NodeRef<Div>,
    /// It has focus during play.
    pub area: NodeRef<Div>,
    pub window: NodeRef<Div>,
    pub frame: NodeRef<Div>,
    pub grid: NodeRef<Div>,
}

/// What the board shares with the page that it is on.
#[derive(Clone, Copy)]
pub struct Hosting {
    /// A host can come at any moment, even in the middle of a game.
    pub host: RwSignal<Option<Arc<dyn Host>>>,
    /// Without artwork the board shows only its emoji.
    pub artwork: RwSignal<Option<Artwork>>,
    pub elements: Elements,
    /// Text does not follow the language by itself, so this makes all that has any anew.
    pub language_changed: Trigger,
    /// The CSS that the page does not have already.
    pub styles: &'static str,
    /// Whether the game is the whole page, and so hears keys wherever focus is.
    pub owns_page: bool,
    pub is_standalone: bool,
}

impl Hosting {
    /// For a page that is going to bring a host.
    pub fn new(styles: &'static str, owns_page: bool) -> Self {
        Self {
            host: RwSignal::new(None),
            artwork: RwSignal::new(None),
            elements: Elements::default(),
            language_changed: Trigger::new(),
            styles,
            owns_page,
            is_standalone: false,
        }
    }

    pub(super) fn standalone(state: RwSignal<GameState>) -> Self {
        let hosting = Self { is_standalone: true, ..Self::new(styles::STANDALONE, false) };
        let outfit = Memo::new(move |_| Outfit::of_mode(state.read().game().board().rules().mode));
        hosting.artwork.set(Some(Artwork::new(outfit, Some(dragons))));
        hosting
    }

    pub(super) fn host(self) -> Option<Arc<dyn Host>> {
        self.host.try_get_untracked().flatten()
    }

    pub(super) fn waits(self, state: &GameState) -> bool {
        self.host.get().is_some_and(|host| host.waits(state))
    }

    /// The host's view for `slot`, or until it has one the board's `own`.
    pub(super) fn slot(self, slot: Slot, own: ViewFn) -> AnyView {
        let is_filled = Memo::new(move |_| self.host.get().is_some_and(|host| host.fills(slot)));
        remounting(move || {
            self.language_changed.track();
            let host = is_filled.get().then(|| self.host()).flatten();
            untrack(|| host.map_or_else(|| own.run(), |host| host.view(slot, own.clone())))
        })
    }
}
