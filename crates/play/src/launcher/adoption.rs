//! Taking over a board that has been played without a launcher.

use engine::replay::{Check, Replay, ReplayError};

use super::new_runs::fresh_run_id;
use super::results;
use super::state::Launcher;
use crate::context::Context;
use crate::game::GameEvent;
use crate::run::{Run, Status, Stopwatch};

impl Launcher {
    /// Records the games that have `ended` on the board, and keeps the present run as it stands.
    pub(crate) fn adopt(&mut self, mut ended: Vec<Replay>, context: &mut Context) {
        let status = context.game.run().status();
        if status.has_ended() {
            // The last of them is still on the board, where it earns its record and its prizes.
            ended.pop();
        }
        for replay in ended {
            if let Ok(run) = run_of(&replay, context) {
                results::record(&run, context.profile, context.platform);
            }
        }
        context.profile.check_all_feats();
        let id = fresh_run_id(context);
        context.game.run_mut().continue_as(id);
        results::refresh_top_score(context);
        match status {
            Status::Ready => self.is_placeholder = true,
            Status::Playing | Status::Paused => self.follow(GameEvent::Started, context),
            Status::Over | Status::Won => {
                self.follow(GameEvent::Started, context);
                self.follow(GameEvent::Ended, context);
            }
        }
    }
}

fn run_of(replay: &Replay, context: &Context) -> Result<Run, ReplayError> {
    let mut check = Check::new(replay.to_code()?.into())?;
    let mut stopwatch = Stopwatch::start(check.game());
    check.stop_at(u32::MAX);
    check.advance(u32::MAX, &mut |game| stopwatch.watch(game))?;
    Ok(Run::resumed(fresh_run_id(context), context.game.run().source(), check.finish(), stopwatch))
}
