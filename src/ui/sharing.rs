//! Passing on a link or a daily result, and saying how that went.

use leptos::html::Textarea;
use leptos::prelude::*;

use super::app::App;
use super::widgets::Button;
use super::{daily, words};
use crate::browser::page;
use crate::browser::share::{Shared, share};
use crate::play::{Choice, Medal};

/// Joins the buttons that share to the [`SharingStatus`] beside them.
#[derive(Clone, Copy, Default)]
pub struct Sharing {
    message: RwSignal<String>,
    to_copy_by_hand: RwSignal<Option<String>>,
}

/// How a daily game went.
pub struct DailyResult {
    pub choice: Choice,
    pub score: u64,
    pub steps: u64,
    pub is_practice: bool,
}

impl Sharing {
    pub fn pass_on_replay(self, code: &str) {
        self.pass_on(page::link_to(&format!("#replay={code}")), "Link copied.");
    }

    pub fn pass_on_text(self, text: String) {
        self.pass_on(text, "Text copied.");
    }

    pub fn pass_on_rules(self, choice: Choice) {
        self.pass_on(link_to(choice), "Link copied.");
    }

    /// A few lines to paste into a chat.
    pub fn pass_on_result(self, app: App, result: &DailyResult) {
        let DailyResult { choice, score, steps, is_practice } = *result;
        let streak = app.profile.read_untracked().streak(app.stage.read_untracked().today());
        let practice = if is_practice { " (practice)" } else { "" };
        let medal = Medal::won_by(score, choice.rules).filter(|_| !is_practice);
        let name = choice.date().map(daily::name).unwrap_or_default();
        let lines = [
            format!("🐲 Dragon Snake {name} {}", medal.map_or("", Medal::emoji)).trim_end().into(),
            progress_bar(score, Medal::Gold.target(choice.rules)),
            format!("🍎 Score {score} in {}{practice}", words::count(steps, "step")),
            format!("🔥 Streak {streak}"),
            link_to(choice),
        ];
        self.pass_on(lines.join("\n"), "Result copied.");
    }

    fn pass_on(self, text: String, when_copied: &'static str) {
        leptos::task::spawn_local(async move {
            let (message, by_hand) = match share(&text).await {
                Shared::BySheet => ("", None),
                Shared::Copied => (when_copied, None),
                Shared::Failed => ("Copy this to share it:", Some(text)),
            };
            // The buttons may have gone by the time that the browser answers.
            self.message.try_set(message.into());
            self.to_copy_by_hand.try_set(by_hand);
        });
    }
}

/// The way to gold, as a snake that has got so far.
fn progress_bar(score: u64, gold: u64) -> String {
    const CELLS: u64 = 8;

    let reached = (score * CELLS / gold).min(CELLS) as usize;
    ["🟩".repeat(reached), "🐲".into(), "⬜".repeat(CELLS as usize - reached)].concat()
}

fn link_to(choice: Choice) -> String {
    page::link_to(&format!("?{}", choice.query()))
}

/// Shares the run on the stage: its replay, and for a daily game its result.
#[component]
pub fn ShareRun(sharing: Sharing) -> impl IntoView {
    let app = App::get();
    // A level is shared only with a run that shows it can be won.
    let may_share = app.stage.watch(|it| it.run().level().is_none() || it.run().is_fair_win());
    let is_daily = app.stage.watch(|stage| stage.choice().date().is_some());
    let share = Callback::new(move |()| match app.stage.read_untracked().replay().to_code() {
        Ok(code) => sharing.pass_on_replay(&code),
        Err(error) => sharing.message.set(error.to_string()),
    });
    let copy_result = Callback::new(move |()| {
        let stage = app.stage.read_untracked();
        let (score, steps) = (stage.game().score().into(), stage.game().steps().into());
        let (choice, is_practice) = (stage.choice(), stage.replay().is_practice);
        sharing.pass_on_result(app, &DailyResult { choice, score, steps, is_practice });
    });
    view! {
        <Show when=move || may_share.get()>
            <Button label="Share" on_press=share />
        </Show>
        <Show when=move || is_daily.get()>
            <Button label="Copy result" on_press=copy_result />
        </Show>
    }
}

#[component]
pub fn SharingStatus(sharing: Sharing) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    Effect::new(move || {
        if let Some((field, text)) = field.get().zip(sharing.to_copy_by_hand.get()) {
            field.set_value(&text);
            _ = field.focus();
            field.select();
        }
    });
    view! {
        <div class="sharing">
            <p role="status">{sharing.message}</p>
            <Show when=move || sharing.to_copy_by_hand.read().is_some()>
                <textarea readonly aria-label="Text to copy" node_ref=field></textarea>
            </Show>
        </div>
    }
}
