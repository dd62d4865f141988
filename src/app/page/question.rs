use leptos::prelude::*;
use play::editor::shown_title;
use play::navigation::RunChange;
use play::profile::{MatchScore, SavedRun};
use play::{GameState, NavigationIntent, OpenDialog, Profile, Question};
use words::{list, t};

use super::question_text::QuestionText;
use crate::app::game::panels::GameKind;
use crate::app::handle::App;
use crate::app::{friends, labels};
use crate::widgets::{Button, Dialog, remounting};

/// Shows the question that is being asked.
#[component]
pub fn OpenQuestion() -> impl IntoView {
    let open_dialog = App::get().open_dialog();
    remounting(move || match open_dialog.get() {
        Some(OpenDialog::Question(question)) => view! { <QuestionDialog question /> }.into_any(),
        _ => ().into_any(),
    })
}

/// Asks before something that cannot be taken back. Cancel comes first, and so has focus.
#[component]
fn QuestionDialog(question: Question) -> impl IntoView {
    let app = App::get();
    let QuestionText { title, consequence, confirm } =
        text_of(question, &app.game.read_untracked(), &app.profile.read_untracked());
    let cancel = app.sends(NavigationIntent::Back);

    view! {
        <Dialog title class="prompt" on_close=cancel>
            <p>{consequence}</p>
            <div class="row">
                <Button label=t!(page_cancel) class="primary" on_press=cancel />
                <Button label=confirm on_press=app.sends(NavigationIntent::Confirm) />
            </div>
        </Dialog>
    }
}

fn text_of(question: Question, state: &GameState, profile: &Profile) -> QuestionText {
    let score = state.game().score();
    let practice = || match state.source().is_level() {
        true => t!(page_level_practice_consequence),
        false => t!(page_practice_consequence, score),
    };
    match question {
        Question::Run(RunChange::Restart) => {
            GameKind::of(state).restart_question(state, profile.settings())
        }
        Question::Run(RunChange::Finish) => QuestionText {
            title: t!(page_finish_title),
            consequence: t!(page_finish_consequence, score),
            confirm: t!(page_finish_confirm),
        },
        Question::Run(RunChange::Hints) => QuestionText {
            title: t!(page_hints_title),
            consequence: practice(),
            confirm: t!(page_hints_confirm),
        },
        Question::Run(RunChange::Autopilot) => QuestionText {
            title: t!(page_autopilot_title),
            consequence: practice(),
            confirm: t!(page_autopilot_confirm),
        },
        Question::Discard(id, source) => QuestionText {
            title: t!(page_discard_title),
            consequence: list::sentences(
                [t!(page_discard_consequence, game = labels::title(source))]
                    .into_iter()
                    .chain(profile.saved_run(id, source).iter().flat_map(left_by)),
            ),
            confirm: t!(page_discard_confirm),
        },
        Question::DeleteSketch(id) => {
            let title = profile
                .sketch(id)
                .map_or_else(|| t!(page_delete_level_unknown), |saved| shown_title(&saved.sketch));
            QuestionText {
                title: t!(page_delete_level_title),
                consequence: t!(page_delete_level_consequence, title),
                confirm: t!(page_delete_level_confirm),
            }
        }
        Question::RemoveFriendRun(id) => {
            let name = profile
                .friend_run(id)
                .map_or_else(|| t!(friends_nameless), |run| friends::name_of(&run));
            QuestionText {
                title: t!(friends_remove_title),
                consequence: t!(friends_remove_consequence, name),
                confirm: t!(friends_remove_confirm),
            }
        }
        Question::Remove(..) => QuestionText {
            title: t!(page_remove_run_title),
            consequence: t!(page_remove_run_consequence),
            confirm: t!(page_remove_run_confirm),
        },
    }
}

/// What the records will say of a run that is discarded.
fn left_by(run: &SavedRun) -> Vec<String> {
    let standing = run.source.is_match().then(|| MatchScore::of_code(&run.replay)).flatten();
    let outcome = match run.source {
        _ if run.is_practice => t!(page_discard_practice),
        source if source.is_level() => t!(page_discard_level),
        source if source.seats().rivals() > 0 => t!(page_discard_against_rivals),
        source if source.is_match() => t!(page_discard_match),
        _ => t!(page_discard_score),
    };
    standing.map(MatchScore::standing).into_iter().chain([outcome]).collect()
}
