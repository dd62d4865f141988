use art::wardrobe::Outfit;
use engine::{Mode, Rules, RulesError, Seats, Setup, Skill};
use leptos::prelude::*;
use play::drafts::quick_match;
use play::{DraftIntent, PickIntent, Source};

use crate::app::handle::App;
use crate::widgets::Memo;

/// A handle on the match that is being set up.
#[derive(Clone, Copy)]
pub struct MatchDraft {
    app: App,
    pub source: Memo<Source>,
    pub outfit: Memo<Outfit>,
}

impl MatchDraft {
    /// The draft starts as the last game, if the Versus screen could have set that game up.
    pub fn new(app: App) -> Self {
        let last = app.game.read_untracked().run().source();
        let (rules, seats) = (last.rules(), last.seats());
        let initial = match with_seats(rules, seats.players(), seats.rivals(), seats.skill()) {
            Ok(source) if !last.is_level() => source,
            _ => Source::fresh(Mode::Versus.into()),
        };
        Self {
            app,
            source: app.drafts.watch(move |drafts| drafts.versus().unwrap_or(initial)),
            outfit: app
                .profile
                .watch(|profile| Outfit::new(&profile.wardrobe().picks, Mode::Versus)),
        }
    }

    /// A new memo of a part of the draft.
    pub fn watch<T>(self, select: impl Fn(Source) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| select(self.source.get()))
    }

    pub fn set_seats(self, players: usize, rivals: usize, skill: Skill) {
        if let Ok(seats) = Seats::new(players, rivals, skill) {
            self.app.send(DraftIntent::Versus(*self.source.get_untracked().rules(), seats));
        }
    }

    /// The pickers' action, which changes the rules.
    pub fn on_change(self) -> Callback<Setup> {
        Callback::new(move |setup| {
            self.app.send(DraftIntent::Versus(setup, self.source.get_untracked().seats()));
        })
    }

    /// Starts a match with the draft's rules and skill.
    pub fn start_with(self, players: usize, rivals: usize) {
        let draft = self.source.get_untracked();
        let seats = Seats::new(players, rivals, draft.seats().skill()).ok();
        if let Some(source) = seats.and_then(|seats| quick_match(draft.rules(), seats)) {
            self.app.send(PickIntent::Start(source));
        }
    }
}

fn with_seats(
    rules: Rules,
    players: usize,
    rivals: usize,
    skill: Skill,
) -> Result<Source, RulesError> {
    Source::seated(rules, Seats::new(players, rivals, skill)?)
}
