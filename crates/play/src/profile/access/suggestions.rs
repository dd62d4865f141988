//! Something that the player has not tried yet, to offer at the end of a game.

use engine::Mode;

use super::profile::Profile;
use crate::Source;
use crate::profile::documents::SKETCH_PREFIX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    Quest,
    Daily,
    Versus,
    Twists,
    Mode(Mode),
    Editor,
}

impl Suggestion {
    /// The main ways to play take turns. The rest come one by one after those have been tried.
    const MAIN: [Self; 4] = [Self::Quest, Self::Daily, Self::Versus, Self::Twists];

    fn is_tried_in(self, source: Source) -> bool {
        match (self, source) {
            (Self::Quest, Source::Quest(_))
            | (Self::Daily, Source::Daily(_))
            | (Self::Editor, Source::Trial { .. }) => true,
            (Self::Versus, _) => source.is_match(),
            (Self::Twists, Source::Rules { rules, .. }) => {
                rules.twists.iter().any(|twist| !rules.mode.setup().twists.contains(twist))
            }
            (Self::Mode(mode), Source::Rules { rules, .. }) => rules.mode == mode,
            _ => false,
        }
    }
}

impl Profile {
    /// What to suggest after a game from `source`, unless the player has tried everything.
    pub fn suggestion(&self, source: Source) -> Option<Suggestion> {
        let recorded = self.record_keys().map(|key| key.source());
        let begun = self.unfinished().into_iter().map(|run| run.source);
        let tried = Vec::from_iter(recorded.chain(begun).chain([source]));
        let is_new = |idea: &Suggestion| !tried.iter().any(|&source| idea.is_tried_in(source));

        let main = Vec::from_iter(Suggestion::MAIN.into_iter().filter(is_new));
        if !main.is_empty() {
            let earlier_games = self.records(source).totals().games.saturating_sub(1);
            return Some(main[(earlier_games % main.len() as u64) as usize]);
        }
        let editor = self.store.names(&[SKETCH_PREFIX]).is_empty().then_some(Suggestion::Editor);
        Mode::SOLO.into_iter().map(Suggestion::Mode).chain(editor).find(is_new)
    }
}
