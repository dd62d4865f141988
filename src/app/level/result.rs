//! The dialog at the end of a level.

use leptos::prelude::*;
use play::quest::{MAX_STARS, QuestLevel, StarTarget};
use play::{
    EditorIntent, GameIntent, GameState, NavigationIntent, PickIntent, Run, RunIntent, Screen,
    Status,
};
use words::{list, names, t};

use super::texts::stars;
use crate::app::ending::{self, EarnedButton, EndFrame, LeaveButton, OptionalButton};
use crate::app::handle::App;
use crate::app::sharing::{ShareRun, Sharing, SharingStatus};
use crate::widgets::Button;

/// Where the dialog's main button leads.
#[derive(Clone, Copy, PartialEq)]
enum Destination {
    SameLevel,
    NextLevel,
    Map,
}

impl Destination {
    fn after(run: &Run) -> Self {
        match run.won_level() {
            None => Self::SameLevel,
            Some(number) if QuestLevel::numbered(number + 1).is_some() => Self::NextLevel,
            Some(_) => Self::Map,
        }
    }

    fn label(self) -> String {
        match self {
            Self::SameLevel => t!(game_play_again),
            Self::NextLevel => t!(level_next),
            Self::Map => t!(level_map),
        }
    }
}

#[component]
pub fn LevelDialog() -> impl IntoView {
    let app = App::get();
    let sharing = Sharing::default();
    let (state, progress) = (app.game.read_untracked(), app.profile.read_untracked().progress());
    let run = state.run();
    let is_fair_win = run.is_fair_win();
    let stars_earned =
        run.source().quest_level().filter(|_| is_fair_win).map(|level| level.stars(run.game()));
    let (title, cause) = (ending::title(&state), cause(&state));
    let verdict = verdict(run, stars_earned);

    let (number, destination) = (run.source().quest_number(), Destination::after(run));
    let restart = (destination != Destination::SameLevel).then(|| app.sends(GameIntent::Restart));
    let undo = run.can_undo().then(|| app.sends(RunIntent::Undo));
    let edit = run.is_trial().then(|| app.sends(EditorIntent::OpenFromBoard));
    let edit_copy = (!run.is_trial()).then(|| app.sends(EditorIntent::OpenFromBoard));
    let map = number
        .filter(|_| destination != Destination::Map)
        .map(|_| app.sends(NavigationIntent::Show(Screen::Quest)));
    let skip = number
        .filter(|&number| !is_fair_win && progress.stars(number).is_none())
        .map(|number| app.sends(PickIntent::SkipLevel(number)));
    let try_from_here = offers_try_from_here(&state).then(|| app.sends(RunIntent::TryFromHere));

    view! {
        <EndFrame title has_confetti=is_fair_win>
            <div class="result">
                <p class="cause">{cause}</p>
                {stars_earned.map(|count| view! { <EarnedStars count /> })}
                <p class="verdict">{verdict}</p>
            </div>
            <div class="row actions sources">
                <Button label=destination.label() class="primary" on_press=app.sends(GameIntent::Proceed) />
                <OptionalButton label=t!(game_play_again) on_press=restart />
                <OptionalButton label=t!(level_undo) on_press=undo />
                <OptionalButton label=t!(level_edit) on_press=edit />
                <LeaveButton />
                <ShareRun sharing />
            </div>
            <div class="row">
                <OptionalButton label=t!(level_map) class="quiet" on_press=map />
                <OptionalButton label=t!(level_skip) class="quiet" on_press=skip />
                <OptionalButton label=t!(ending_try_from_here) class="quiet" on_press=try_from_here />
                <OptionalButton label=t!(level_edit_copy) class="quiet" on_press=edit_copy />
                <EarnedButton />
            </div>
            <SharingStatus sharing />
        </EndFrame>
    }
}

#[component]
fn EarnedStars(count: u8) -> impl IntoView {
    let star = |index| view! { <b class:lit={index < count}>"★"</b> };
    view! {
        <p class="earned-stars" role="img" aria-label=t!(level_stars_earned, count, total = MAX_STARS)>
            {(0..MAX_STARS).map(star).collect_view()}
        </p>
    }
}

/// A puzzle has Undo instead, which is not practice.
fn offers_try_from_here(state: &GameState) -> bool {
    state.crash().is_some() && state.run().allows_help() && !state.run().is_puzzle()
}

fn cause(state: &GameState) -> String {
    let game = state.game();
    let reason = state.verdict().map_or_else(|| state.ending(), |verdict| verdict.reason);
    list::sentences([reason, t!(level_totals, steps = game.steps(), score = game.score())])
}

fn verdict(run: &Run, stars_earned: Option<u8>) -> String {
    let mut lines = Vec::new();
    if let Some((level, count)) = run.source().quest_level().zip(stars_earned) {
        lines.push(next_star(level, count));
    }
    lines.extend(match run.status() {
        _ if run.replay().is_practice => Some(t!(level_practice)),
        Status::Won if run.is_trial() => Some(t!(level_ready_to_share)),
        Status::Won => run.race_standing(),
        _ => run.level().map(|level| t!(level_missed_goal, goal = names::goal(level.goal))),
    });
    lines.join("\n")
}

/// Says what one more star would take.
fn next_star(level: &QuestLevel, stars_earned: u8) -> String {
    let stars = stars(stars_earned + 1);
    match level.star_targets().get(usize::from(stars_earned) - 1) {
        Some(&StarTarget::WithinSteps(steps)) => t!(level_next_star_steps, stars, steps),
        Some(&StarTarget::Score(score)) => t!(level_next_star_score, stars, score),
        None => t!(level_all_stars),
    }
}
