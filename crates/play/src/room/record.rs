//! What a room's match leaves in the records, where only the player's own seat counts.

use online::Session;

use super::players::run_id_of;
use crate::context::Context;
use crate::profile::{FinishedRun, Totals};
use crate::run::Splits;
use crate::source::Source;

pub fn record_match(session: &Session, context: &mut Context) {
    let (id, source) = (run_id_of(session), Source::of(&session.replay().scenario));
    // Someone who only watched has played no game, and a new tab is told of the last end again.
    let Some(seat) = session.seat() else { return };
    if context.profile.records(source).run(id).is_some() {
        return;
    }
    let (standings, steps) = (session.confirmed().standings(), session.confirmed().steps().into());
    let finished = FinishedRun {
        id,
        time: (context.platform.unix_millis)(),
        score: standings.wins[seat].into(),
        steps,
        splits: Splits::default(),
        replay: session.replay().to_code().unwrap_or_default(),
        seat: Some(seat as u64),
    };
    let wins = u64::from(standings.winner() == Some(seat));
    let totals = Totals { games: 1, wins, apples: session.apples_of(seat).into(), steps };
    let fresh_id = (context.platform.fresh_id)();
    context.profile.finish_run(id, source, Some((finished, totals)), fresh_id);
    context.profile.check_feats_of(source, context.game.today());
}
