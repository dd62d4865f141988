use super::{Choice, Run};
use crate::game::{Dice, Mode, Rules, RulesError, Setup, Twist, Twists};

/// Makes the games of the twists' gallery: Classic, with some twists.
#[derive(Clone, Copy, PartialEq)]
pub struct Mixer(Setup);

impl Mixer {
    /// A player who has set Classic's speed, perhaps to Manual for a screen reader, keeps it.
    pub fn beside(run: &Run) -> Self {
        let mut setup = Mode::Classic.setup();
        if run.choice.rules.mode == Mode::Classic && run.may_change_speed() {
            setup.speed = run.choice.rules.speed;
        }
        Self(setup)
    }

    pub fn with(self, twists: Twists) -> Result<Choice, RulesError> {
        Rules::new(Setup { twists, ..self.0 }).map(Choice::fresh)
    }

    /// Two or three twists that go together.
    pub fn surprise(self, seed: u64) -> Choice {
        let (mut dice, all) = (Dice::new(seed, "surprise", 0), Vec::from_iter(Twist::all()));
        loop {
            let count = dice.pick(&[2, 2, 3]);
            let twists = (0..count).fold(Twists::NONE, |twists, _| twists.with(dice.pick(&all)));
            if let Ok(choice) = self.with(twists)
                && twists.iter().count() == count
            {
                return choice;
            }
        }
    }
}
