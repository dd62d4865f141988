//! The one game-state signal, and the ways that components read and change it.

use std::any::Any;
use std::ops::Deref;

use leptos::html::Div;
use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source, ToAnySource};
use web_sys::HtmlElement;

use crate::browser::dom;
use crate::play::Session;
use crate::play::input::Intent;

/// A handle on the game, which every component takes from context.
#[derive(Clone, Copy)]
pub struct App {
    pub session: RwSignal<Session>,
    pub root: NodeRef<Div>,
    /// The game has the page to itself, with its keys and its address bar.
    pub owns_page: bool,
}

impl App {
    pub fn get() -> Self {
        expect_context()
    }

    pub fn send(self, intent: Intent) {
        self.session.write().apply(intent);
    }

    /// A button's action that sends `intent`.
    pub fn sends(self, intent: Intent) -> Callback<()> {
        Callback::new(move |()| self.send(intent))
    }

    /// A button's action that changes the session.
    pub fn does(self, change: impl Fn(&mut Session) + Send + Sync + 'static) -> Callback<()> {
        self.does_boxed(Box::new(change))
    }

    /// A part of the session. What reads it runs again only when that part changes.
    pub fn watch<T>(self, part: impl Fn(&Session) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.watch_boxed(Box::new(part))
    }

    /// The whole session, for an effect or memo that is to run again on every change to it.
    ///
    /// A Leptos signal keeps its readers in a list even after they are disposed. This one outlives
    /// thousands of them, so each takes itself off the list.
    pub fn follow(self) -> impl Deref<Target = Session> {
        if let Some(reader) = Observer::get() {
            let signal = self.session.to_any_source();
            on_cleanup(move || signal.remove_subscriber(&reader));
        }
        self.session.read()
    }

    // Boxed closures share one copy of Leptos's generic code, which keeps the download small.

    fn does_boxed(self, change: Box<dyn Fn(&mut Session) + Send + Sync>) -> Callback<()> {
        Callback::new(move |()| change(&mut self.session.write()))
    }

    fn watch_boxed<T>(self, part: Box<dyn Fn(&Session) -> T + Send + Sync>) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| part(&self.follow()))
    }

    /// The first element of this game that matches `selector`.
    pub fn find(self, selector: &str) -> Option<HtmlElement> {
        dom::find(&*self.root.try_get_untracked()??, selector)
    }

    /// Puts focus on the board, where every key belongs to the game.
    pub fn focus_board(self) {
        if let Some(stage) = self.find(".stage") {
            _ = stage.focus();
        }
    }
}

/// Runs `effect` once the component is in the page, and again when what it read changes.
pub fn effect(effect: impl FnMut() + 'static) {
    fn boxed(effect: Box<dyn FnMut()>) {
        Effect::new(effect);
    }
    boxed(Box::new(effect));
}

/// Runs `task` later in this frame, when the changes made so far have reached the page.
pub fn after_render(task: impl FnOnce() + 'static) {
    fn boxed(task: Box<dyn FnOnce()>) {
        leptos::task::spawn_local(async move { task() });
    }
    boxed(Box::new(task));
}

/// Keeps a listener or a timer alive until the current component or effect is cleaned up.
pub fn keep(value: impl Any) {
    StoredValue::<Box<dyn Any>, _>::new_local(Box::new(value));
}
