//! A read-only handle on a signal.

use std::ops::Deref;

use leptos::prelude::*;
use leptos::reactive::graph::{AnySource, Observer, Source, ToAnySource};

use super::memo::Memo;

/// One part of the page's state. Only whoever made it, and kept the signal, can write to it.
pub struct Part<T>(RwSignal<T>);

impl<T> Clone for Part<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Part<T> {}

impl<T: Send + Sync + 'static> Part<T> {
    pub fn new(signal: RwSignal<T>) -> Self {
        Self(signal)
    }

    /// Derives a memo, whose readers run again only when the result of `select` changes.
    pub fn watch<U>(self, select: impl Fn(&T) -> U + Send + Sync + 'static) -> Memo<U>
    where
        U: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| select(&self.0.read()))
    }

    /// Borrows the whole value, and makes the current effect or memo run again on every change.
    pub fn read(self) -> impl Deref<Target = T> {
        unsubscribe_on_cleanup(self.0.to_any_source());
        self.0.read()
    }

    /// The guard is a lock, so drop it before sending an intent.
    pub fn read_untracked(self) -> impl Deref<Target = T> {
        self.0.read_untracked()
    }
}

/// Like `memo.get()`, for a memo that outlives many of its readers.
pub fn get_long_lived<T: Clone + Send + Sync + 'static>(memo: Memo<T>) -> T {
    unsubscribe_on_cleanup(memo.to_any_source());
    memo.get()
}

/// Takes the current effect or memo off the subscribers of `source` when it is cleaned up.
///
/// Leptos keeps disposed subscribers in the list, which leaks where a source outlives thousands.
fn unsubscribe_on_cleanup(source: AnySource) {
    if let Some(subscriber) = Observer::get() {
        on_cleanup(move || source.remove_subscriber(&subscriber));
    }
}
