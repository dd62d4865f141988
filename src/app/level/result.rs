//! The dialog at the end of a level.

use leptos::prelude::*;
use play::quest::{Chapter, MAX_STARS, QuestLevel, QuestProgress, StarTarget};
use play::{
    EditorIntent, GameIntent, GameState, NavigationIntent, PickIntent, Run, RunIntent, Screen,
    Status,
};
use words::{list, names, t};

use super::celebration::Celebration;
use super::texts::stars;
use crate::app::ending::{self, Choice, Choices, EndFrame};
use crate::app::handle::App;
use crate::widgets::Icon;

const MAP: Icon = Icon::new("m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14");

#[component]
pub fn LevelDialog() -> impl IntoView {
    let app = App::get();
    let (state, progress) = (app.game.read_untracked(), app.profile.read_untracked().progress());
    let run = state.run();
    let (stars_earned, celebration) = (run.stars(), Celebration::after(run, &progress));
    let has_confetti = run.is_fair_win() || stars_earned.is_some();
    let title = celebration.map_or_else(|| ending::title(&state), Celebration::title);
    // The slower speed has nothing to give to a player who has the first star.
    let lacks_star = run.source().quest_number().is_some_and(|number| !progress.is_won(number));
    let offers_slow = lacks_star
        && run.status() == Status::Over
        && app.profile.read_untracked().offers_slow_speed(run);
    let (cause, verdict) = (cause(&state), verdict(run, offers_slow));
    let (main, extras) = (way_on(run), extras(run, &progress, offers_slow));

    view! {
        <EndFrame title class="of-level" has_confetti>
            {celebration.map(|celebration| celebration.view(&progress))}
            <div class="result">
                <p class="cause">{cause}</p>
                {stars_earned.map(|count| view! { <EarnedStars count /> })}
                <p class="verdict">{verdict}</p>
            </div>
            <Choices main extras />
        </EndFrame>
    }
}

/// A level that is won leads to the next, and the last one to the map.
fn way_on(run: &Run) -> Option<Choice> {
    let number = run.won_level()?;
    Some(match QuestLevel::numbered(number + 1) {
        Some(_) if Chapter::ending_with(number).is_some() => {
            Choice::new(t!(quest_next_world), Icon::PLAY, GameIntent::Proceed)
        }
        Some(_) => Choice::new(t!(level_next), Icon::PLAY, GameIntent::Proceed),
        None => Choice::new(t!(level_map), MAP, GameIntent::Proceed),
    })
}

fn extras(run: &Run, progress: &QuestProgress, offers_slow: bool) -> Vec<Choice> {
    let mut extras = Vec::new();
    if run.is_slow() {
        extras.push(Choice::new(t!(level_go_full_speed), Icon::HARE, RunIntent::ToggleSlow));
    } else if offers_slow {
        extras.push(Choice::new(t!(level_go_slow), Icon::TURTLE, RunIntent::ToggleSlow));
    }
    // A puzzle has Undo in place of Rewind, since that is not practice.
    if run.can_undo() {
        extras.push(Choice::new(t!(level_undo), Icon::UNDO, RunIntent::Undo));
    } else if run.can_rewind() {
        extras.push(Choice::new(t!(game_rewind), Icon::REWIND, RunIntent::Rewind));
    }
    if let Some(number) = run.source().quest_number() {
        if progress.stars(number).is_none() {
            extras.push(Choice::new(
                t!(level_skip),
                Icon::STEP_FORWARD,
                PickIntent::SkipLevel(number),
            ));
        }
        if run.won_level().is_none() || QuestLevel::numbered(number + 1).is_some() {
            extras.push(Choice::new(t!(level_map), MAP, NavigationIntent::Show(Screen::Quest)));
        }
    }
    let edit = if run.is_trial() { t!(level_edit) } else { t!(level_edit_copy) };
    extras.push(Choice::new(edit, Icon::PENCIL, EditorIntent::OpenFromBoard));
    extras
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

fn cause(state: &GameState) -> String {
    let game = state.game();
    let reason = state.verdict().map_or_else(|| state.ending(), |verdict| verdict.reason);
    // With several snakes, the score is only the first one's.
    let totals = match game.board().seats() {
        1 => t!(level_totals, steps = game.steps(), score = game.score()),
        _ => t!(level_steps_taken, steps = game.steps()),
    };
    list::sentences([reason, totals])
}

fn verdict(run: &Run, offers_slow: bool) -> String {
    let mut lines = Vec::new();
    if let Some((level, count)) = run.source().quest_level().zip(run.stars()) {
        lines.push(if run.is_slow() { t!(level_slow_win) } else { next_star(level, count) });
    }
    lines.extend(match run.status() {
        _ if run.replay().is_practice => Some(t!(level_practice)),
        Status::Won if run.is_trial() => Some(t!(level_ready_to_share)),
        Status::Won => run.race_standing(),
        _ => run.level().map(|level| t!(level_missed_goal, goal = names::goal(level.goal))),
    });
    lines.extend(offers_slow.then(|| t!(level_slow_offer)));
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
