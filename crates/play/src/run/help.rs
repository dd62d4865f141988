//! Help that turns a run into practice: hints, the autopilot and rewinding.

use bots::{self, Hint};
use engine::Cell;
use words::{names, t};

use super::seat::{Bot, Controller, Seat};
use super::state::Run;
use super::status::Status;

impl Run {
    pub fn allows_help(&self) -> bool {
        self.options.allows_help
    }

    pub fn shows_hints(&self) -> bool {
        self.shows_hints
    }

    pub(crate) fn hint(&self) -> Option<Hint> {
        let is_wanted = self.shows_hints && !self.has_autopilot() && !self.status.has_ended();
        is_wanted.then(|| bots::hint(self.game.board(), self.heading()))
    }

    /// Such as "Trap ahead! Hint: left".
    pub fn hint_in_words(&self) -> Option<String> {
        let hint = self.hint()?;
        let way = names::direction(hint.direction);
        Some(if hint.warning { t!(hint_with_warning, way) } else { t!(hint_plain, way) })
    }

    /// Before the first step, hints can be put away again at no cost.
    pub(crate) fn toggle_hints(&mut self) {
        self.shows_hints = !self.shows_hints;
        self.replay.is_practice = self.shows_hints || self.status != Status::Ready;
    }

    /// Carries the hints of an earlier copy of this run over to this one.
    pub(crate) fn keep_hints(&mut self, shows_hints: bool) {
        self.shows_hints = shows_hints;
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

    pub fn can_rewind(&self) -> bool {
        let is_practice_pause = self.status == Status::Paused && self.replay.is_practice;
        self.allows_help()
            && self.game.steps() > 0
            && (self.status == Status::Over || is_practice_pause)
    }

    fn autopilot(&self) -> Option<&dyn Bot> {
        self.seats.iter().find_map(Seat::autopilot)
    }
}
