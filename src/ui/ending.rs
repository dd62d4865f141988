//! The dialog at the end of a game.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::app::{App, effect};
use super::caption::race_standing;
use super::widgets::{Button, Dialog};
use super::words;
use crate::browser::page;
use crate::browser::share::{Shared, share};
use crate::play::input::Intent;
use crate::play::{Phase, Screen, Session};

#[component]
pub fn EndDialog() -> impl IntoView {
    let app = App::get();
    let sharing = Sharing { message: RwSignal::default(), to_copy_by_hand: RwSignal::default() };
    let best_run = best_run_code(&mut app.session.write());
    let verdict = verdict(&mut app.session.write());
    let session = app.session.read_untracked();

    let title = if session.phase() == Phase::Won { "You win!" } else { "Game over" };
    let (cause, score) = (session.ending(), session.game().score().to_string());
    let class = corner_away_from_crash(&session);
    let leave = move |()| {
        if !(app.owns_page && page::leave()) {
            app.session.write().show(Screen::Menu);
        }
    };

    let mut extras = Vec::new();
    if session.run().can_rewind() {
        extras.push(("Rewind", app.sends(Intent::Rewind)));
    }
    if let Some(code) = best_run {
        extras.push(("Race your best", app.does(move |session| session.race(&code))));
    }
    if session.choice().date().is_some() {
        extras.push(("Copy result", Callback::new(move |()| sharing.pass_on_daily_result(app))));
    }
    drop(session);

    effect(move || {
        if !sharing.to_copy_by_hand.read().is_empty() {
            sharing.select_text(app);
        }
    });

    view! {
        <Dialog title class>
            <p class="result">{cause} " Score " <b>{score}</b></p>
            <p class="verdict">{verdict}</p>
            <div class="row">
                <Button label="Play again" class="primary" on_press=app.sends(Intent::Restart) />
                <Button label="Leave" on_press=Callback::new(leave) />
                <Button
                    label="Share"
                    on_press=Callback::new(move |()| sharing.pass_on_replay(app))
                />
            </div>
            <div class="row">
                {extras
                    .into_iter()
                    .map(|(label, on_press)| view! { <Button label class="quiet" on_press /> })
                    .collect_view()}
            </div>
            <p role="status">{sharing.message}</p>
            <textarea readonly hidden aria-label="Text to copy"></textarea>
        </Dialog>
    }
}

fn best_run_code(session: &mut Session) -> Option<String> {
    let best = session.records(session.choice()).best_runs.into_iter().next()?;
    // Classic starts at 1, so a lower score than this ate nothing worth racing.
    (best.score > 1 && !best.replay.is_empty()).then_some(best.replay)
}

fn verdict(session: &mut Session) -> String {
    let mut parts = Vec::from_iter(race_standing(session.run()));
    if session.is_new_record() {
        parts.push("★ New record!".into());
    } else if session.replay().is_practice {
        parts.push("Practice sets no record".into());
    }
    if session.choice().date() == Some(session.today()) {
        parts.push(format!("Streak {}", session.streak()));
    }
    parts.join(" · ")
}

/// The dialog sits in the other half of the screen, so that the player can see what happened.
fn corner_away_from_crash(session: &Session) -> &'static str {
    let board = session.game().board();
    let (head, size) = (board.head(), board.size());
    match (head.row < size.rows / 2, head.col < size.cols / 2) {
        (true, true) => "ending low east",
        (true, false) => "ending low west",
        (false, true) => "ending high east",
        (false, false) => "ending high west",
    }
}

#[derive(Clone, Copy)]
struct Sharing {
    message: RwSignal<String>,
    to_copy_by_hand: RwSignal<String>,
}

impl Sharing {
    fn pass_on_replay(self, app: App) {
        match app.session.read_untracked().replay().to_code() {
            Ok(code) => self.pass_on(page::link_to(&format!("#replay={code}")), "Link copied."),
            Err(error) => self.message.set(error.to_string()),
        }
    }

    fn pass_on_daily_result(self, app: App) {
        let mut session = app.session.write();
        let link = page::link_to(&format!("?{}", session.choice().query()));
        let streak = session.streak();
        self.pass_on(words::daily_result(&session, streak) + &link, "Result copied.");
    }

    fn pass_on(self, text: String, when_copied: &'static str) {
        leptos::task::spawn_local(async move {
            // The dialog may have closed by the time that the browser answers.
            let message = match share(&text).await {
                Shared::BySheet => "",
                Shared::Copied => when_copied,
                Shared::Failed => {
                    self.to_copy_by_hand.try_set(text);
                    "Copy this to share it:"
                }
            };
            self.message.try_set(message.into());
        });
    }

    fn select_text(self, app: App) {
        if let Some(field) = app.find("textarea").map(JsCast::unchecked_into::<HtmlTextAreaElement>)
        {
            field.set_value(&self.to_copy_by_hand.read_untracked());
            field.set_hidden(false);
            _ = field.focus();
            field.select();
        }
    }
}
