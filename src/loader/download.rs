//! The download of one module.

use leptos::prelude::*;

/// Fetches a module, and calls back with its exports, or with `None` if that failed.
pub type Fetch<T> = fn(Box<dyn FnOnce(Option<&'static T>)>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Arrived,
    Loading,
    Failed,
    Retrying,
}

pub struct Download<T: 'static> {
    exports: RwSignal<Option<&'static T>>,
    progress: RwSignal<Progress>,
    fetch: Fetch<T>,
}

impl<T> Clone for Download<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Download<T> {}

impl<T: Sync> Download<T> {
    pub fn start(fetch: Fetch<T>) -> Self {
        let download = Self {
            exports: RwSignal::new(None),
            progress: RwSignal::new(Progress::Loading),
            fetch,
        };
        download.fetch();
        download
    }

    /// The exports never change once they are here, so only a reader that must wait is subscribed.
    pub fn exports(self) -> Option<&'static T> {
        self.exports.try_get_untracked()?.or_else(|| self.exports.get())
    }

    pub fn progress(self) -> Progress {
        self.progress.get()
    }

    pub fn retry(self) {
        if self.progress.get_untracked() == Progress::Failed {
            self.progress.set(Progress::Retrying);
            self.fetch();
        }
    }

    fn fetch(self) {
        (self.fetch)(Box::new(move |exports| {
            if exports.is_some() {
                self.exports.try_set(exports);
            }
            self.progress.try_set(exports.map_or(Progress::Failed, |_| Progress::Arrived));
        }));
    }
}
