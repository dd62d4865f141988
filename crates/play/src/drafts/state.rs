use engine::{Rules, Seats, Setup, Twists};
use words::errors;

use super::mixer::Mixer;
use crate::context::{Context, Request};
use crate::launcher::PickIntent;
use crate::notices::Topic;
use crate::source::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftIntent {
    /// Change the rules on the Custom screen.
    Custom(Setup),
    /// Change the match on the Versus screen.
    Versus(Setup, Seats),
    /// Pick these twists in the gallery.
    Mix(Twists),
    /// Pick twists at random, and play them.
    Surprise,
}

/// Games that are set up but not started. A history entry holds them, so they outlive a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drafts {
    custom: Option<Setup>,
    versus: Option<Source>,
    mix: Twists,
}

impl Default for Drafts {
    fn default() -> Self {
        Self::new(None, None, Twists::NONE)
    }
}

impl Drafts {
    pub(crate) fn new(custom: Option<Setup>, versus: Option<Source>, mix: Twists) -> Self {
        Self { custom, versus, mix }
    }

    /// The rules on the Custom screen, once the player has changed any.
    pub fn custom(&self) -> Option<Setup> {
        self.custom
    }

    /// The match on the Versus screen, once the player has changed it.
    pub fn versus(&self) -> Option<Source> {
        self.versus
    }

    /// The twists that are picked in the gallery.
    pub fn mix(&self) -> Twists {
        self.mix
    }

    pub(crate) fn apply(&mut self, intent: DraftIntent, context: &mut Context) {
        match intent {
            DraftIntent::Custom(setup) => self.custom = Some(setup),
            DraftIntent::Versus(setup, seats) => {
                context.notices.remove(Topic::Problem);
                match Rules::new(setup).and_then(|rules| Source::seated(rules, seats)) {
                    Ok(source) => self.versus = Some(source),
                    Err(refusal) => context.notices.report(errors::rules(refusal)),
                }
            }
            DraftIntent::Mix(twists) => self.mix = twists,
            DraftIntent::Surprise => {
                let seed = (context.platform.fresh_seed)();
                let source = Mixer::new(context.game.run(), context.profile).surprise(seed);
                // Back then leads to a gallery that shows which twists they were.
                self.mix = source.rules().twists;
                context.request(Request::Pick(PickIntent::Choose(source)));
            }
        }
    }

    /// Once a game is picked, the Custom and Versus screens start from that one.
    pub(crate) fn clear_rules(&mut self) {
        (self.custom, self.versus) = (None, None);
    }
}
