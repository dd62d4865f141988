//! The download of one module.

use std::pin::Pin;
use std::sync::OnceLock;

use leptos::prelude::*;

use crate::browser::task::next_task;
use crate::widgets::lifetime::keep;

/// Fetches a module and stores its exports, and says whether that worked.
pub type Fetch = fn() -> Pin<Box<dyn Future<Output = bool>>>;

/// Where a module's exports go. It is loaded once for the whole page, however many games that has.
pub type Exports<T> = OnceLock<&'static T>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Arrived,
    Loading,
    Failed,
    Retrying,
}

pub struct Download<T: 'static> {
    exports: &'static Exports<T>,
    pub transfer: Transfer,
}

impl<T> Clone for Download<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Download<T> {}

impl<T> Download<T> {
    pub fn start(exports: &'static Exports<T>, fetch: Fetch) -> Self {
        Self { exports, transfer: Transfer::start(fetch, exports.get().is_some()) }
    }

    /// The exports never change once they are here, so only a reader that must wait is subscribed.
    pub fn exports(self) -> Option<&'static T> {
        self.exports.get().copied().or_else(|| {
            self.transfer.arrival.track();
            None
        })
    }

    /// Calls `act` when the module arrives, unless it is here already.
    pub fn on_arriving(self, act: impl Fn() + 'static) {
        keep(RenderEffect::new(move |previous: Option<()>| {
            if self.exports().is_some() && previous.is_some() {
                untrack(&act);
            }
        }));
    }
}

/// How far a download has come, whatever it holds.
#[derive(Clone, Copy)]
pub struct Transfer {
    progress: RwSignal<Progress>,
    arrival: Trigger,
    fetch: Fetch,
}

impl Transfer {
    fn start(fetch: Fetch, has_arrived: bool) -> Self {
        let progress = if has_arrived { Progress::Arrived } else { Progress::Loading };
        let transfer = Self { progress: RwSignal::new(progress), arrival: Trigger::new(), fetch };
        if !has_arrived {
            transfer.fetch();
        }
        transfer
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
        leptos::task::spawn_local(async move {
            // Asking for all the modules in one task would stall a slow phone.
            next_task().await;
            let has_arrived = (self.fetch)().await;
            self.progress.try_set(if has_arrived { Progress::Arrived } else { Progress::Failed });
            if has_arrived {
                self.arrival.notify();
            }
        });
    }
}
