//! What a run leaves behind: its entry in the records, the top score and what it has earned.

use super::intent::PickIntent;
use crate::context::{Context, Request};
use crate::editor::SavedSketch;
use crate::navigation::{NavigationIntent, Screen};
use crate::platform::Platform;
use crate::profile::{FinishedRun, Profile, Totals};
use crate::run::{Entry, Run, Status};
use crate::source::Source;

/// Enters the run on the board in the records, and shows what it has earned.
pub fn enter(context: &mut Context) {
    record(context.game.run(), context.profile, context.platform);
    refresh_top_score(context);
    let run = context.game.run();
    if !run.is_earning() {
        return;
    }
    if let Some((level, stars)) = run.source().quest_level().zip(run.stars()) {
        context.profile.pass_level(level, stars);
    }
    award_prizes(context);
}

/// The prizes of a run that is cut short, as by a restart, wait for the next end dialog.
fn award_prizes(context: &mut Context) {
    context.profile.check_feats_of(context.game.run().source(), context.game.today());
    if context.game.run().status().has_ended() {
        let earned_feats = context.profile.take_unannounced();
        context.game.show_earned_feats(earned_feats);
    }
}

/// Removes the save of `run`, and enters it unless it was practice.
pub fn record(run: &Run, profile: &mut Profile, platform: Platform) {
    let result = run.counts().then(|| result_of(run, (platform.unix_millis)()));
    if let Some(earlier) = run.earlier_entry().filter(|_| run.counts()) {
        profile.change_records(run.source(), |table| table.withdraw_run(earlier.id));
    }
    profile.finish_run(run.id(), run.source(), result, (platform.fresh_id)());
}

fn result_of(run: &Run, time: u64) -> (FinishedRun, Totals) {
    let game = run.game();
    let (score, steps) = (game.score().into(), game.steps().into());
    let replay = run.replay().to_code().unwrap_or_default();
    // A match among people at one device always ends with one of them winning.
    let could_be_lost = !run.source().is_match() || run.seats().rivals() > 0;
    let wins = u64::from(run.status() == Status::Won && could_be_lost);
    let totals = Totals { games: 1, wins, apples: game.apples_eaten_by_players().into(), steps };
    let counted =
        run.earlier_entry().map_or_else(Totals::default, |Entry { apples, steps, .. }| Totals {
            games: 1,
            wins: 0,
            apples,
            steps,
        });
    let (id, splits) = (run.id(), run.splits());
    let finished = FinishedRun { id, time, score, steps, splits, replay, seat: None };
    (finished, totals.beyond(counted))
}

/// A top score is stored as soon as it is reached, since a tab can crash without warning.
pub fn raise_top_score(context: &mut Context) {
    let run = context.game.run();
    let score = run.game().score().into();
    if run.counts() && score > context.game.top_score() {
        context.profile.change_records(run.source(), |table| {
            table.top_score = table.top_score.max(score);
        });
        refresh_top_score(context);
    }
}

/// Reads the top score again, and with it what the run has to beat.
pub fn refresh_top_score(context: &mut Context) {
    let (state, profile) = (&mut **context.game, &context.profile);
    let records = profile.records(state.source());
    let mut top_score = records.top_score;
    // A race is entered with the chosen seeds, but is no record unless it beats the others too.
    if state.ghost().is_some()
        && let Source::Rules { rules, seed: Some(_), .. } = state.source()
    {
        top_score = top_score.max(profile.records(Source::fresh(rules)).top_score);
    }
    state.set_top_score(top_score);
    let Some(run) = state.live_run() else { return };
    if top_score > run.game().score().into() || run.status() == Status::Ready {
        // Another run has set the top score.
        state.run_mut().set_score_to_beat(top_score);
    } else if run.score_to_beat() > top_score {
        // The run that this one had to beat has been removed.
        let best = records.best_runs().first().map_or(0, |best| best.score);
        state.run_mut().set_score_to_beat(best);
    }
}

/// Keeps a won trial with its level, which can then be shared.
pub fn keep_trial_win(context: &mut Context) {
    let run = context.game.run();
    if let Source::Trial { sketch, .. } = run.source()
        && run.is_fair_win()
        && let (Some(saved), Ok(win)) = (context.profile.sketch(sketch), run.replay().to_code())
    {
        context.profile.save_sketch(SavedSketch { win, ..saved });
        award_prizes(context);
    }
}

/// After the quest's last level comes the map.
pub fn go_on_from_level(number: usize, context: &mut Context) {
    context.request(match Source::quest(number + 1) {
        Some(next) => Request::Pick(PickIntent::Choose(next)),
        None => Request::Navigate(NavigationIntent::Show(Screen::Quest)),
    });
}
