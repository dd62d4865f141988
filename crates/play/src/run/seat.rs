//! A place in a game, and who steers from it.

use engine::{Direction, TurnQueue};

use crate::computer::Bot;

#[derive(Default)]
pub struct Seat {
    pub controller: Controller,
    pub turns: TurnQueue,
    /// The way that the snake faces while it waits instead of crashing.
    pub blocked: Option<Direction>,
    /// How many rounds have ended since the seat last steered.
    pub idle_rounds: u32,
    /// The player is out, and does not want to watch the rest of the round.
    pub skips_round: bool,
}

#[derive(Default)]
pub enum Controller {
    /// A person at this device.
    #[default]
    Player,
    /// The bot plays for a person at this device, and shows each turn before its step.
    Autopilot(Box<dyn Bot>),
    /// The bot chooses only as the step is taken, and never sees a turn that a player has queued.
    Rival(Box<dyn Bot>),
    /// Another person in a room, or a rival that its host runs.
    Remote,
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
