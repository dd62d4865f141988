//! The pace and the cues of a game with several seats.

use super::{Cue, Stage};
use crate::game::Outcome;
use crate::play::Run;

const BEAT_MILLIS: u32 = 650;
/// Time to read who won a round, and to see why.
const VERDICT_MILLIS: u32 = 2_600;
/// Nobody wants to wait long for rivals to settle a round among themselves.
const RIVALS_ALONE_MILLIS: u32 = 45;

impl Stage {
    pub fn has_seats(&self) -> bool {
        self.game().board().seats() > 1
    }

    /// The number that the countdown has reached, while the snakes wait for it.
    pub fn countdown(&self) -> Option<u8> {
        self.live_run()?.countdown()
    }

    /// The time to the next step, where that is not the game's own.
    pub(super) fn millis_of_round(&self) -> Option<u32> {
        // Whoever only watches needs a moment too, to see who is who.
        let is_watched = self.live_run().is_none_or(|run| run.autopilot().is_some());
        let is_introduced = is_watched && self.has_seats() && self.game().board().steps() == 0;
        if self.game().standings().result.is_some() {
            Some(VERDICT_MILLIS)
        } else if self.countdown().is_some() || is_introduced {
            Some(BEAT_MILLIS)
        } else {
            let own = self.game().step_millis().unwrap_or(u32::MAX);
            self.live_run()
                .is_some_and(Run::is_left_to_rivals)
                .then(|| own.min(RIVALS_ALONE_MILLIS))
        }
    }

    /// Shows the step that the seats have just taken.
    pub(super) fn show_step_of_seats(&mut self, glide_millis: Option<u32>) {
        let game = self.game();
        if game.board().steps() == 0 {
            return self.note_jump();
        }
        let (standings, seats) = (game.standings(), game.scenario().seats());
        let eater = (0..seats.players()).find(|&seat| standings.have_eaten[seat]);
        let eater = eater.and_then(|seat| game.living(seat)).map(|snake| snake.head().cell);
        let fall = game.fresh_falls().next().map(|(_, fall)| (Cue::Crash, fall.crash.cell));
        let cheer = Cue::for_twist(game);
        let anywhere = eater.unwrap_or(game.board().head());
        let cue = match game.outcome() {
            Some(Outcome::Won) => Some((Cue::Win, anywhere)),
            _ => fall.or(cheer.or(eater.map(|_| Cue::Eat)).map(|cue| (cue, anywhere))),
        };
        let glides = standings.result.is_none() && !game.last_step().disorients();
        self.glide_millis = glide_millis.filter(|_| glides);
        if let Some((cue, cell)) = cue {
            self.give_cue(cue, cell, 0);
        }
    }
}
