//! The seats that the computer steers: those of the rivals, and those of the autopilot.

use engine::{Cell, Skill};

use super::seat::{Controller, Seat};
use super::state::Run;
use super::status::Status;
use crate::computer::{Bot, Computer};

impl Run {
    /// Gives the seats that the scenario keeps for rivals to the computer.
    pub(crate) fn seat_rivals(&mut self, computer: &dyn Computer) {
        let seats = self.seats();
        for seat in (0..seats.count()).filter(|&seat| seats.is_rival(seat)) {
            let rival = computer.rival(seats.skill(), self.replay.seed);
            self.seats[seat].hand_to(Controller::Rival(rival));
        }
    }

    /// Hands every local seat to the computer, which makes the run practice.
    pub(crate) fn start_autopilot(&mut self, computer: &dyn Computer) {
        for seat in self.seats.iter_mut().filter(|seat| seat.is_local()) {
            // The autopilot plays for points, and knows nothing of outlasting other snakes.
            let bot = if self.options.scores_points {
                computer.autopilot()
            } else {
                computer.rival(Skill::Hard, self.replay.seed)
            };
            seat.hand_to(Controller::Autopilot(bot));
        }
        self.replay.is_practice = true;
        (self.status, self.countdown, self.handed_over_at) =
            (Status::Playing, 0, self.game.steps());
        self.follow_game();
    }

    /// Starts the autopilot on a run that is not worth saving unless the player takes over.
    pub(crate) fn start_demo(&mut self, computer: &dyn Computer) {
        self.start_autopilot(computer);
        self.is_demo = true;
    }

    pub fn has_autopilot(&self) -> bool {
        self.autopilot().is_some()
    }

    /// Whether the player has only watched the autopilot so far.
    pub fn is_demo(&self) -> bool {
        self.is_demo
    }

    /// Whether the page may promise that the autopilot fills the board.
    pub fn is_sure_win(&self) -> bool {
        self.handed_over_at == 0 && self.autopilot().is_some_and(Bot::is_sure_to_win)
    }

    /// The cells that the autopilot plans to enter after its next step.
    pub(crate) fn planned_route(&self) -> Vec<Cell> {
        self.autopilot().map(Bot::route).unwrap_or_default()
    }

    /// Gives the autopilot's seats back to the players.
    pub(crate) fn stop_autopilot(&mut self) {
        for seat in self.seats.iter_mut().filter(|seat| seat.autopilot().is_some()) {
            seat.hand_to(Controller::Player);
        }
        self.is_demo = false;
    }

    fn autopilot(&self) -> Option<&dyn Bot> {
        self.seats.iter().find_map(Seat::autopilot)
    }
}
