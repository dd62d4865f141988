use leptos::prelude::*;

use crate::browser::dom::matches_media;
use crate::play::Question;
use crate::play::input::{Action, Intent};
use crate::ui::app::App;
use crate::ui::widgets::{Button, Dialog};
use crate::ui::words;

/// Asks before something that cannot be taken back. Cancel comes first, and so has focus.
#[component]
pub fn QuestionDialog(question: Question) -> impl IntoView {
    let app = App::get();
    let score = app.stage.read_untracked().game().score();
    let practice = format!("Your score of {score} is kept, and the rest of the run is practice.");
    let (title, consequence, answer) = match question {
        Question::Restart if app.stage.read_untracked().choice().is_match() => {
            ("Start a new match?", "This one ends here, and is not won.".into(), "Start new match")
        }
        Question::Restart => ("Start a new game?", restart_words(app, score), "Start new game"),
        Question::Finish => {
            ("Finish this game?", format!("It ends here, at {score}."), "Finish game")
        }
        Question::Hints => ("Show hints?", practice, "Show hints"),
        Question::Autopilot => ("Hand over to the autopilot?", practice, "Hand over"),
        Question::Discard(_, choice) => {
            let text = format!("{} ends where it stands. Its score is kept.", words::title(choice));
            ("Discard this game?", text, "Discard game")
        }
        Question::DeleteSketch(id) => {
            let saved = app.profile.read_untracked().sketch(id);
            let title = saved.as_ref().map_or("It", |it| words::title_of_sketch(&it.sketch));
            let text = format!("“{title}” leaves this browser. Links that you shared still work.");
            ("Delete this level?", text, "Delete level")
        }
        Question::Remove(..) => (
            "Remove this run?",
            "Its score and its replay leave your records.".into(),
            "Remove run",
        ),
    };
    let cancel = app.sends(Intent::Back);

    view! {
        <Dialog title class="prompt" on_close=cancel>
            <p>{consequence}</p>
            <div class="row">
                <Button label="Cancel" class="primary" on_press=cancel />
                <Button label=answer on_press=app.sends(Intent::Confirm) />
            </div>
        </Dialog>
    }
}

fn restart_words(app: App, score: u32) -> String {
    let profile = app.profile.read_untracked();
    let key = profile.settings().bindings.of(Action::Restart).next().map(|key| key.label());
    let shortcut = key.filter(|_| !matches_media("(pointer: coarse)"));
    let shortcut = shortcut.map(|key| format!(" Press {key} to go ahead."));
    format!("This run ends here, at {score}.{}", shortcut.unwrap_or_default())
}
