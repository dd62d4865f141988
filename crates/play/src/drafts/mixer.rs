use engine::{Mode, RandomStream, Rules, RulesError, Setup, Twist, Twists};

use crate::profile::Profile;
use crate::run::Run;
use crate::source::Source;

/// Makes the games of the twists' gallery: Classic, with some twists.
#[derive(Clone, Copy, PartialEq)]
pub struct Mixer(Setup);

impl Mixer {
    /// The games take the speed of `run` if that is Classic, and otherwise the one last chosen for
    /// Classic. So a player who has set it, perhaps to Manual for a screen reader, keeps it.
    pub fn new(run: &Run, profile: &Profile) -> Self {
        let present = run.source().rules();
        let is_classic = present.mode == Mode::Classic && run.may_change_speed();
        let speed = if is_classic { present.speed } else { profile.rules_of(Mode::Classic).speed };
        Self(Mode::Classic.setup().with_speed(speed))
    }

    pub fn with(self, twists: Twists) -> Result<Source, RulesError> {
        Rules::new(self.0.with_twists(twists)).map(Source::fresh)
    }

    /// Two or three twists that go together.
    pub fn surprise(self, seed: u64) -> Source {
        let (mut random, all) =
            (RandomStream::new(seed, "surprise", 0), Vec::from_iter(Twist::all()));
        loop {
            let count = random.pick(&[2, 2, 3]);
            let twists = (0..count).fold(Twists::NONE, |twists, _| twists.with(random.pick(&all)));
            if let Ok(source) = self.with(twists)
                && twists.iter().count() == count
            {
                return source;
            }
        }
    }
}
