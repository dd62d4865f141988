//! The page's state in three signals, and the one way to change it.

use std::ops::Deref;

use leptos::html::Div;
use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source, ToAnySource};
use web_sys::HtmlElement;

use super::later::LateModule;
use crate::browser::{self, PLATFORM, dom};
use crate::play::input::Intent;
use crate::play::{Cover, Navigation, Platform, Profile, Session, Stage};
use crate::quest::QuestWorld;
use crate::wardrobe::Outfit;

/// While there is a 3D scene, it gives the row and the column under a point of the viewport.
type CellFinder = StoredValue<Option<Box<dyn Fn(f64, f64) -> Option<(f32, f32)>>>, LocalStorage>;

/// A handle on the game, which components take from context.
#[derive(Clone, Copy)]
pub struct App {
    /// The game-state signal.
    pub stage: Part<Stage>,
    pub navigation: Part<Navigation>,
    pub profile: Part<Profile>,
    pub late_module: LateModule,
    pub cell_finder: CellFinder,
    pub root: NodeRef<Div>,
    /// The game has the page to itself, with its keys and its address bar.
    pub owns_page: bool,
}

impl App {
    pub fn new(owns_page: bool) -> Self {
        Self {
            stage: Part(RwSignal::default()),
            navigation: Part(RwSignal::default()),
            profile: Part(RwSignal::new(Profile::new(Box::new(browser::LocalStorage)))),
            late_module: LateModule::new(),
            cell_finder: StoredValue::new_local(None),
            root: NodeRef::new(),
            owns_page,
        }
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Carries out `intent`, and wakes the readers of only the parts that it changed.
    pub fn send(self, intent: impl Into<Intent>) {
        self.carry_out(intent.into());
    }

    fn carry_out(self, intent: Intent) {
        // A task that was put off can outlive an embedded game.
        if self.stage.0.is_disposed() {
            return;
        }
        let mut stage = self.stage.0.write();
        let mut navigation = self.navigation.0.write();
        let mut profile = self.profile.0.write();
        let late = self.late_module.entrance_untracked().map(|entrance| entrance.play);
        let changes =
            Session::new(&mut stage, &mut navigation, &mut profile, Platform { late, ..PLATFORM })
                .apply(intent);
        if !changes.stage {
            stage.untrack();
        }
        if !changes.navigation {
            navigation.untrack();
        }
        if !changes.profile {
            profile.untrack();
        }
    }

    /// A button's action that sends `intent`.
    pub fn sends(self, intent: impl Into<Intent>) -> Callback<()> {
        let intent = intent.into();
        Callback::new(move |()| self.send(intent.clone()))
    }

    /// A new memo of the dialog that is open.
    pub fn cover(self) -> Memo<Option<Cover>> {
        self.navigation.watch(move |navigation| navigation.cover(&self.stage.read()))
    }

    /// A new memo of how the game on the stage looks.
    pub fn outfit(self) -> Memo<Outfit> {
        let choice = self.stage.watch(Stage::choice);
        self.profile.watch(move |profile| {
            let (picks, choice) = (&profile.wardrobe().picks, choice.get());
            let ground =
                choice.quest_number().and_then(QuestWorld::of_level).map_or("", |it| it.ground);
            if choice.is_level() {
                Outfit::of_level(picks, ground)
            } else {
                Outfit::new(picks, choice.rules.mode)
            }
        })
    }

    /// How levels look in the editor and in lists.
    pub fn level_outfit(self) -> Outfit {
        Outfit::of_level(&self.profile.read_untracked().wardrobe().picks, "").drawn()
    }

    /// The first element of this game that matches `selector`.
    pub fn find(self, selector: &str) -> Option<HtmlElement> {
        dom::find(&*self.root.try_get_untracked()??, selector)
    }

    /// Puts focus on the first of `selectors` that matches anything.
    pub fn focus(self, selectors: &[&str]) {
        if let Some(element) = selectors.iter().find_map(|selector| self.find(selector)) {
            _ = element.focus();
        }
    }
}

/// One of the three signals. Components can only read it.
pub struct Part<T>(RwSignal<T>);

impl<T> Clone for Part<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Part<T> {}

impl<T: Send + Sync + 'static> Part<T> {
    /// Something about it. What reads that runs again only when it changes.
    pub fn watch<U>(self, look: impl Fn(&T) -> U + Send + Sync + 'static) -> Memo<U>
    where
        U: PartialEq + Send + Sync + 'static,
    {
        self.watch_boxed(Box::new(look))
    }

    /// Boxed closures share one copy of Leptos's generic code, which keeps the download small.
    fn watch_boxed<U>(self, look: Box<dyn Fn(&T) -> U + Send + Sync>) -> Memo<U>
    where
        U: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| look(&self.read()))
    }

    /// The whole of it, for an effect or memo that is to run again on every change.
    ///
    /// A Leptos signal keeps its readers in a list even after they are disposed. This one outlives
    /// thousands of them, so each takes itself off the list.
    pub fn read(self) -> impl Deref<Target = T> {
        if let Some(reader) = Observer::get() {
            let signal = self.0.to_any_source();
            on_cleanup(move || signal.remove_subscriber(&reader));
        }
        self.0.read()
    }

    /// The guard is a lock, so drop it before sending an intent.
    pub fn read_untracked(self) -> impl Deref<Target = T> {
        self.0.read_untracked()
    }
}
