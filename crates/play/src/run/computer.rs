//! Putting the computer's players in seats.

use bots::Autopilot;
use engine::{Cell, Direction, Game, Skill};

use super::seat::{Bot, Controller};
use super::state::Run;
use super::status::Status;
use crate::platform::RivalMove;

struct RivalBot {
    skill: Skill,
    seed: u64,
    rival_move: RivalMove,
}

impl Bot for RivalBot {
    fn choose(&mut self, game: &Game, seat: usize) -> Direction {
        let seed = self.seed.wrapping_add(game.standings().round.into());
        (self.rival_move)(self.skill, seed, game.board(), seat)
    }
}

impl Bot for Autopilot {
    fn choose(&mut self, game: &Game, _seat: usize) -> Direction {
        Self::choose(self, game.board())
    }

    fn route(&self) -> Vec<Cell> {
        Self::route(self).collect()
    }

    fn is_sure_to_win(&self) -> bool {
        self.is_sure_to_win()
    }
}

impl Run {
    /// Gives the seats that the scenario keeps for rivals to the computer.
    pub(crate) fn seat_rivals(&mut self, rival_move: RivalMove) {
        let seats = self.seats();
        for seat in (0..seats.count()).filter(|&seat| seats.is_rival(seat)) {
            let rival = RivalBot { skill: seats.skill(), seed: self.replay.seed, rival_move };
            self.seats[seat].hand_to(Controller::Rival(Box::new(rival)));
        }
    }

    /// Hands every local seat to the computer, which makes the run practice.
    pub(crate) fn start_autopilot(&mut self, rival_move: RivalMove) {
        for seat in self.seats.iter_mut().filter(|seat| seat.is_local()) {
            // The autopilot plays for points, and knows nothing of outlasting other snakes.
            let bot: Box<dyn Bot> = if self.options.scores_points {
                Box::new(Autopilot::new())
            } else {
                Box::new(RivalBot { skill: Skill::Hard, seed: self.replay.seed, rival_move })
            };
            seat.hand_to(Controller::Autopilot(bot));
        }
        self.replay.is_practice = true;
        (self.status, self.count, self.handed_over_at) = (Status::Playing, 0, self.game.steps());
        self.follow_game();
    }

    /// Starts the autopilot on a run that is not worth saving unless the player takes over.
    pub(crate) fn start_demo(&mut self, rival_move: RivalMove) {
        self.start_autopilot(rival_move);
        self.is_demo = true;
    }
}
