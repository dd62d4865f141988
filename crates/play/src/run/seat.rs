//! A place in a game, and who steers from it.

use engine::{Cell, Direction, Game};

use super::turn_queue::TurnQueue;

#[derive(Default)]
pub struct Seat {
    pub controller: Controller,
    pub turns: TurnQueue,
    /// The way that the snake faces while it waits instead of crashing.
    pub blocked: Option<Direction>,
}

#[derive(Default)]
pub enum Controller {
    /// A person at this device.
    #[default]
    Player,
    /// It plays for a person at this device, and shows each turn before its step.
    Autopilot(Box<dyn Bot>),
    /// It chooses only as the step is taken, and never sees a turn that a player has queued.
    Rival(Box<dyn Bot>),
}

/// A computer player.
pub trait Bot: Send + Sync {
    fn choose(&mut self, game: &Game, seat: usize) -> Direction;

    /// The cells that it plans to enter after the move just chosen.
    fn route(&self) -> Vec<Cell> {
        Vec::new()
    }

    fn is_sure_to_win(&self) -> bool {
        false
    }
}

impl Seat {
    pub fn is_local(&self) -> bool {
        matches!(self.controller, Controller::Player | Controller::Autopilot(_))
    }

    pub fn is_player(&self) -> bool {
        matches!(self.controller, Controller::Player)
    }

    pub fn autopilot(&self) -> Option<&dyn Bot> {
        if let Controller::Autopilot(bot) = &self.controller { Some(&**bot) } else { None }
    }

    /// Gives the seat to another controller, without the turns that the last one queued.
    pub fn hand_to(&mut self, controller: Controller) {
        *self = Self { controller, ..Self::default() };
    }
}
