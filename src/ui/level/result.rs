//! The dialog at the end of a level.

use leptos::prelude::*;

use super::{demand, stars};
use crate::play::input::Intent;
use crate::play::{Phase, Run, Screen, Stage};
use crate::quest::{MOST_STARS, QuestLevel};
use crate::ui::app::App;
use crate::ui::board::Confetti;
use crate::ui::dialogs::{EarnedButton, LeaveButton, side_away_from_crash};
use crate::ui::sharing::{ShareRun, Sharing, SharingStatus};
use crate::ui::widgets::{Button, Dialog};
use crate::ui::words;

#[component]
pub fn LevelDialog() -> impl IntoView {
    let app = App::get();
    let sharing = Sharing::default();
    let (stage, progress) = (app.stage.read_untracked(), app.profile.read_untracked().progress());
    let (run, class) = (stage.run(), side_away_from_crash(&stage));
    let (has_won, is_fair_win) = (run.phase() == Phase::Won, run.is_fair_win());
    let title = if has_won { "You win!" } else { "Game over" };
    let earned = run.choice.quest_level().filter(|_| is_fair_win).map(|it| it.stars(run.game()));
    let (cause, verdict) = (cause(&stage), verdict(run, earned));

    let number = run.choice.quest_number();
    let onward =
        run.won_level().map(|won| QuestLevel::numbered(won + 1).map_or("Map", |_| "Next level"));
    let main = [
        (onward.unwrap_or("Play again"), "primary", Some(Intent::Proceed)),
        ("Play again", "", onward.map(|_| Intent::Restart)),
        ("Undo", "", run.can_undo().then_some(Intent::Undo)),
        ("Edit", "", run.is_trial().then_some(Intent::EditLevel)),
    ];
    let to_skip = number.filter(|&it| !is_fair_win && progress.stars(it).is_none());
    let to_map = number.filter(|_| onward != Some("Map")).map(|_| Intent::Show(Screen::Quest));
    let extras = [
        ("Map", "quiet", to_map),
        ("Skip this level", "quiet", to_skip.map(Intent::SkipLevel)),
        ("Try from here", "quiet", is_worth_trying_again(&stage).then_some(Intent::TryFromHere)),
        ("Edit a copy", "quiet", (!run.is_trial()).then_some(Intent::EditLevel)),
    ];
    let buttons = move |all: [(&'static str, &'static str, Option<Intent>); 4]| {
        let button = move |(label, class, intent): (&'static str, _, Option<Intent>)| {
            intent.map(|intent| view! { <Button label class on_press=app.sends(intent) /> })
        };
        Vec::from_iter(all.into_iter().filter_map(button))
    };

    view! {
        <Dialog title class on_close=app.sends(Intent::Back)>
            {is_fair_win.then(|| view! { <Confetti /> })}
            <div class="result">
                <p class="cause">{cause}</p>
                {earned.map(|count| view! { <EarnedStars count /> })}
                <p class="verdict">{verdict}</p>
            </div>
            <div class="row actions choices">
                {buttons(main)} <LeaveButton />
                {is_fair_win.then(|| view! { <ShareRun sharing /> })}
            </div>
            <div class="row">{buttons(extras)} <EarnedButton /></div>
            <SharingStatus sharing />
        </Dialog>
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
        lines.push(match level.feats().get(usize::from(count) - 1) {
            Some(&feat) => format!("For {}, win {}.", stars(count + 1), demand(feat)),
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
