//! The game in words, for screen readers and the end dialog.

use super::Stage;
use crate::game::words;
use crate::play::{Phase, Run};

/// An answer to something that changed nothing on the board.
#[derive(Clone, Copy, Default)]
pub(super) struct Remark {
    words: &'static str,
    step: u32,
    is_odd: bool,
}

impl Run {
    /// Such as "Trap ahead! Hint: left".
    pub fn hint_in_words(&self) -> Option<String> {
        let hint = self.hint()?;
        Some(format!(
            "{}Hint: {}",
            if hint.warning { "Trap ahead! " } else { "" },
            hint.direction.name()
        ))
    }
}

impl Stage {
    /// What a screen reader should say now. A change of text is what makes it speak.
    pub fn announcement(&self) -> String {
        let state = if self.has_seats() { self.commentary() } else { self.description() };
        // A snake that moves by the clock would outrun its hints.
        let hint = self.live_run().filter(|run| !run.needs_clock()).and_then(Run::hint_in_words);
        let state = hint.map_or_else(String::new, |hint| hint + ". ") + &state;
        let Remark { words, is_odd, .. } = self.fresh_remark();
        // The same words twice would not be a change.
        let echo = if is_odd && !state.is_empty() { "\u{a0}" } else { "" };
        format!("{words}{state}{echo}")
    }

    /// Has the announcement made again, after `words` until the next step.
    pub(in crate::play) fn remark(&mut self, words: &'static str) {
        self.remark =
            Remark { words, step: self.game().steps(), is_odd: !self.fresh_remark().is_odd };
    }

    fn fresh_remark(&self) -> Remark {
        if self.remark.step == self.game().steps() { self.remark } else { Remark::default() }
    }

    fn description(&self) -> String {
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
