//! Games with the same apples have one record, and games with new apples another.

use words::t;

use crate::profile::Profile;
use crate::run::Run;
use crate::source::Source;

impl Run {
    /// After a new record, names the other record of the same rules if the two could be confused.
    pub fn other_record(&self, profile: &Profile) -> Option<String> {
        let Source::Rules { seed, .. } = self.source() else { return None };
        let best = profile.records(self.source().with_seed(seed.xor(Some(0)))).top_score;
        match seed {
            _ if !self.is_new_record() => None,
            Some(_) => (best > 0).then(|| t!(record_with_new_apples, best)),
            None => (best >= self.game().score().into()).then(|| t!(record_with_same_apples, best)),
        }
    }
}
