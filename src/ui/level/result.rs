//! The dialog at the end of a level.

use leptos::prelude::*;

use super::{demand, stars};
use crate::play::input::Intent;
use crate::play::{Phase, Run, Screen, Stage};
use crate::quest::{MOST_STARS, QuestLevel};
use crate::ui::app::App;
use crate::ui::dialogs::{EarnedButton, EndFrame, LeaveButton, Offer};
use crate::ui::sharing::{ShareRun, Sharing};
use crate::ui::words;

#[component]
pub fn LevelDialog() -> impl IntoView {
    let app = App::get();
    let sharing = Sharing::default();
    let (stage, progress) = (app.stage.read_untracked(), app.profile.read_untracked().progress());
    let run = stage.run();
    let is_fair_win = run.is_fair_win();
    let earned = run.choice.quest_level().filter(|_| is_fair_win).map(|it| it.stars(run.game()));
    let (cause, verdict) = (cause(&stage), verdict(run, earned));

    let number = run.choice.quest_number();
    let onward =
        run.won_level().map(|won| QuestLevel::numbered(won + 1).map_or("Map", |_| "Next level"));
    let restart = onward.map(|_| Intent::Restart);
    let undo = run.can_undo().then_some(Intent::Undo);
    let edit = run.is_trial().then_some(Intent::EditLevel);
    let copy = (!run.is_trial()).then_some(Intent::EditLevel);
    let map = number.filter(|_| onward != Some("Map")).map(|_| Intent::Show(Screen::Quest));
    let skip =
        number.filter(|&it| !is_fair_win && progress.stars(it).is_none()).map(Intent::SkipLevel);
    let try_again = is_worth_trying_again(&stage).then_some(Intent::TryFromHere);

    view! {
        <EndFrame is_celebrated=is_fair_win sharing>
            <div class="result">
                <p class="cause">{cause}</p>
                {earned.map(|count| view! { <EarnedStars count /> })}
                <p class="verdict">{verdict}</p>
            </div>
            <div class="row actions choices">
                <Offer label=onward.unwrap_or("Play again") class="primary" intent=Intent::Proceed />
                <Offer label="Play again" intent=restart />
                <Offer label="Undo" intent=undo />
                <Offer label="Edit" intent=edit />
                <LeaveButton />
                <ShareRun sharing />
            </div>
            <div class="row">
                <Offer label="Map" class="quiet" intent=map />
                <Offer label="Skip this level" class="quiet" intent=skip />
                <Offer label="Try from here" class="quiet" intent=try_again />
                <Offer label="Edit a copy" class="quiet" intent=copy />
                <EarnedButton />
            </div>
        </EndFrame>
    }
}

#[component]
fn EarnedStars(count: u8) -> impl IntoView {
    let star = |place| view! { <b class:lit={place < count}>"★"</b> };
    view! {
        <p class="earned-stars" role="img" aria-label=format!("{count} of {MOST_STARS} stars")>
            {(0..MOST_STARS).map(star).collect_view()}
        </p>
    }
}

/// A puzzle has Undo instead, which is not practice.
fn is_worth_trying_again(stage: &Stage) -> bool {
    stage.crash().is_some() && !stage.has_seats() && !stage.run().is_puzzle()
}

fn cause(stage: &Stage) -> String {
    let game = stage.game();
    let ending = stage.verdict().map_or(stage.ending().into(), |verdict| verdict.reason);
    format!("{ending} {}, score {}.", words::count(game.steps().into(), "step"), game.score())
}

fn verdict(run: &Run, stars_earned: Option<u8>) -> String {
    let mut lines = Vec::new();
    if let Some((level, count)) = run.choice.quest_level().zip(stars_earned) {
        lines.push(match level.star_targets().get(usize::from(count) - 1) {
            Some(&target) => format!("For {}, win {}.", stars(count + 1), demand(target)),
            None => "Every star is yours.".into(),
        });
    }
    match run.phase() {
        _ if run.replay().is_practice => lines.push("Practice earns no star and no link.".into()),
        Phase::Won if run.is_trial() => lines.push("Your level is ready to share.".into()),
        Phase::Won => lines.extend(run.race_standing()),
        _ => lines.extend(run.level().map(|level| format!("The goal: {}.", level.goal))),
    }
    lines.join("\n")
}
