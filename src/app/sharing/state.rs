//! Shares a text, and tells the player how that went.

use gloo_timers::callback::Timeout;
use leptos::html::Textarea;
use leptos::prelude::*;
use play::Source;
use words::t;

use super::daily_result::DailyResult;
use crate::app::handle::App;
use crate::browser::page;
use crate::browser::share::{ShareOutcome, share};
use crate::widgets::Show;
use crate::widgets::lifetime::{effect, keep};

/// The word that a text was copied stays this long.
const COPIED_MILLIS: u32 = 5000;

/// Joins the buttons that share to the [`SharingStatus`] beside them.
#[derive(Clone, Copy, Default)]
pub struct Sharing {
    message: RwSignal<String>,
    to_copy_by_hand: RwSignal<Option<String>>,
    is_copied: RwSignal<bool>,
}

impl Sharing {
    pub fn share_replay(self, code: &str) {
        self.share(page::link_to(&format!("#replay={code}")), t!(sharing_link_copied));
    }

    pub fn share_text(self, text: String) {
        self.share(text, t!(sharing_text_copied));
    }

    pub fn share_rules(self, source: Source) {
        self.share(link_to(source), t!(sharing_link_copied));
    }

    pub fn share_result(self, app: App, result: &DailyResult) {
        let mut link = link_to(result.daily.into());
        if !result.replay.is_empty() {
            link += &format!("#replay={}", result.replay);
        }
        self.share(result.text(app, link), t!(sharing_result_copied));
    }

    pub(super) fn show_error(self, message: String) {
        self.show(message, None, false);
    }

    pub fn clear(self) {
        self.show(String::new(), None, false);
    }

    /// The buttons may have gone by the time that the browser answers.
    fn show(self, message: String, to_copy_by_hand: Option<String>, is_copied: bool) {
        self.message.try_set(message);
        self.to_copy_by_hand.try_set(to_copy_by_hand);
        self.is_copied.try_set(is_copied);
    }

    fn share(self, text: String, copied_message: String) {
        leptos::task::spawn_local(async move {
            match share(&text).await {
                ShareOutcome::SheetOpened => self.clear(),
                ShareOutcome::Copied => self.show(copied_message, None, true),
                ShareOutcome::Failed => self.show(t!(sharing_copy_by_hand), Some(text), false),
            }
        });
    }
}

fn link_to(source: Source) -> String {
    page::link_to(&format!("?{}", source.query()))
}

/// Says that the text was copied, or shows it for copying where the browser refused.
#[component]
pub fn SharingStatus(sharing: Sharing) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    effect(move || {
        if let Some((field, text)) = field.get().zip(sharing.to_copy_by_hand.get()) {
            field.set_value(&text);
            _ = field.focus();
            field.select();
        }
    });
    effect(move || {
        if sharing.is_copied.get() {
            keep(Timeout::new(COPIED_MILLIS, move || sharing.clear()));
        }
    });
    view! {
        <div class="sharing">
            <p role="status">{sharing.message}</p>
            <Show when=move || sharing.to_copy_by_hand.read().is_some()>
                <textarea readonly aria-label=t!(sharing_field_label) node_ref=field></textarea>
            </Show>
        </div>
    }
}
