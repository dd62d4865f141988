//! Shares a text, and tells the player how that went.

use engine::Replay;
use gloo_timers::callback::Timeout;
use leptos::html::Textarea;
use leptos::prelude::*;
use play::Source;
use words::t;

use super::daily_result::DailyRun;
use super::sentences;
use crate::app::handle::App;
use crate::browser::page;
use crate::browser::share::{Message, ShareOutcome, share};
use crate::widgets::Show;
use crate::widgets::lifetime::{effect, keep};

/// The word that a text was copied stays this long.
const COPIED_MILLIS: u32 = 5000;

/// Joins the buttons that share to the [`SharingStatus`] beside them.
#[derive(Clone, Copy)]
pub struct Sharing {
    app: App,
    message: RwSignal<String>,
    to_copy_by_hand: RwSignal<Option<String>>,
    is_copied: RwSignal<bool>,
    has_shared: RwSignal<bool>,
}

impl Default for Sharing {
    fn default() -> Self {
        Self {
            app: App::get(),
            message: RwSignal::default(),
            to_copy_by_hand: RwSignal::default(),
            is_copied: RwSignal::default(),
            has_shared: RwSignal::default(),
        }
    }
}

impl Sharing {
    /// Shares a level or a match.
    pub fn share_replay(self, code: &str) {
        self.share_run(code, None);
    }

    /// Shares a run as a challenge. Without a name, the clipboard gets the link alone.
    pub fn share_run(self, code: &str, score: Option<u64>) {
        let link = page::link_to(&self.fragment_for(code));
        let words = Replay::from_code(code).map(|replay| sentences::challenge(&replay, score));
        let mut message = Message::new(words.unwrap_or_default(), link);
        if self.app.profile.read_untracked().name().is_none() {
            message.text = message.link.clone();
        }
        self.share(message, t!(sharing_link_copied));
    }

    pub(super) fn share_answer(self, code: &str, words: String) {
        let link = page::link_to(&self.fragment_for(code));
        self.share(Message::new(words, link), t!(sharing_answer_copied));
    }

    /// Whether anything has reached the share sheet or the clipboard.
    pub fn has_shared(self) -> Signal<bool> {
        self.has_shared.into()
    }

    pub fn share_text(self, text: String) {
        self.share(Message::of_text(text), t!(sharing_text_copied));
    }

    pub fn share_link(self, words: String, link: String) {
        // The clipboard gets the link alone, which can then be pasted into an address bar.
        let message = Message { text: link.clone(), ..Message::new(words, link) };
        self.share(message, t!(sharing_link_copied));
    }

    pub fn share_rules(self, source: Source) {
        self.share(Message::new(String::new(), link_to(source)), t!(sharing_link_copied));
    }

    pub fn share_result(self, result: &DailyRun) {
        let mut link = link_to(result.daily.into());
        if !result.replay.is_empty() {
            link += &self.fragment_for(&result.replay);
        }
        self.share(Message::of_text(result.text(self.app, link)), t!(sharing_result_copied));
    }

    fn fragment_for(self, code: &str) -> String {
        self.app.profile.read_untracked().fragment_for(code, self.app.game.read_untracked().today())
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

    fn share(self, message: Message, copied_message: String) {
        leptos::task::spawn_local(async move {
            let outcome = share(&message).await;
            if !matches!(outcome, ShareOutcome::Failed) {
                self.has_shared.try_set(true);
            }
            match outcome {
                ShareOutcome::SheetOpened => self.clear(),
                ShareOutcome::Copied => self.show(copied_message, None, true),
                ShareOutcome::Failed => {
                    self.show(t!(sharing_copy_by_hand), Some(message.text), false)
                }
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
