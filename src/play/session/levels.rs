//! Playing levels: finding the one that a choice stands for, its stars, and going on to the next.

use super::Session;
use crate::game::Scenario;
use crate::game::level::Level;
use crate::play::navigation::Place;
use crate::play::{Choice, Screen, Seeding};
use crate::quest::QuestLevel;

impl Session<'_> {
    /// What a run of `choice` plays. A level that is not built in has to be at hand.
    pub(super) fn scenario_of(&self, choice: Choice) -> Option<Scenario> {
        let on_stage = Some(&self.stage.run).filter(|run| run.choice == choice);
        let on_stage = on_stage.map(|run| run.replay().scenario.clone());
        let stored =
            |id| Scenario::of_level(Level::new(self.profile.sketch(id)?.sketch).ok()?).ok();
        match choice.seeding {
            Seeding::Drawn(_) => on_stage,
            Seeding::Trial(id) => {
                on_stage.or_else(|| stored(id).filter(|it| Choice::trial(it, id) == choice))
            }
            _ => Some(choice.scenario()),
        }
    }

    /// For a run that has ended and counts.
    pub(super) fn note_stars(&mut self) {
        let Some(level) = self.stage.run.choice.quest_level() else { return };
        match level.stars(self.stage.run.game()) {
            0 => {}
            stars => self.profile.pass_level(level, stars),
        }
    }

    /// After the last level comes the map.
    pub(super) fn go_on_from(&mut self, number: usize) {
        match Choice::quest(number + 1) {
            Some(next) => self.choose(next),
            None => self.go_to(Place::Screen(Screen::Quest)),
        }
    }

    /// On the board it leads on to the next level. On the map it only opens the way.
    pub(super) fn skip_level(&mut self, number: usize) {
        let Some(level) = QuestLevel::numbered(number) else { return };
        self.profile.pass_level(level, 0);
        if self.navigation.screen() == Screen::Board {
            self.go_on_from(number);
        }
    }

    /// What the main button does once the run has ended.
    pub(super) fn play_on(&mut self) {
        match self.stage.run.won_level() {
            Some(number) => self.go_on_from(number),
            None => self.start_over(),
        }
    }
}
