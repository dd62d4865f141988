use engine::{Mode, RandomStream, Rules, RulesError, Setup, Twist, Twists};

use crate::run::Run;
use crate::source::Source;

/// Makes the games of the twists' gallery: Classic, with some twists.
#[derive(Clone, Copy, PartialEq)]
pub struct Mixer(Setup);

impl Mixer {
    /// A player who has set Classic's speed, perhaps to Manual for a screen reader, keeps it.
    pub fn beside(run: &Run) -> Self {
        let mut setup = Mode::Classic.setup();
        if run.source().rules().mode == Mode::Classic && run.may_change_speed() {
            setup.speed = run.source().rules().speed;
        }
        Self(setup)
    }

    pub fn with(self, twists: Twists) -> Result<Source, RulesError> {
        Rules::new(self.0.with_twists(twists)).map(Source::fresh)
    }

    /// Two or three twists that go together.
    pub fn surprise(self, seed: u64) -> Source {
        let (mut dice, all) =
            (RandomStream::new(seed, "surprise", 0), Vec::from_iter(Twist::all()));
        loop {
            let count = dice.pick(&[2, 2, 3]);
            let twists = (0..count).fold(Twists::NONE, |twists, _| twists.with(dice.pick(&all)));
            if let Ok(source) = self.with(twists)
                && twists.iter().count() == count
            {
                return source;
            }
        }
    }
}
