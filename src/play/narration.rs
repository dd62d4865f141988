//! The game in words, for screen readers and the end dialog.

use super::{Phase, Stage};
use crate::game::words;

impl Stage {
    /// What a screen reader should say now. A change of text is what makes it speak.
    pub fn announcement(&self) -> String {
        if self.has_seats() {
            return self.commentary();
        }
        let (game, score) = (self.game(), self.game().score());
        let is_manual = self.viewing().is_none() && self.run().is_manual();
        match self.phase() {
            Phase::Over | Phase::Won => format!("{} Score {score}.", self.ending()),
            Phase::Paused => match self.first_step_out() {
                Some(way) => format!("The way out starts {}. Steer to try it.", way.name()),
                None => format!("Paused, facing {}.", self.heading().name()),
            },
            Phase::Playing if self.lead_in().is_some() => "Get ready. Steer to set off.".into(),
            Phase::Playing if !is_manual => self.moment().map_or("", |it| it.cue.news()).into(),
            Phase::Playing => words::situation(game, self.heading()),
            Phase::Ready => {
                let goal = game.scenario().goal().map(|goal| format!("{goal}. "));
                goal.unwrap_or_default() + &words::situation(game, self.heading())
            }
        }
    }

    /// Why the game ended.
    pub fn ending(&self) -> &'static str {
        let by_choice = self.viewing().map_or("You chose to stop.", |_| "The recording ends here.");
        words::ending(self.game()).unwrap_or(by_choice)
    }
}
