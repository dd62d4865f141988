//! The one thing that an end dialog invites the player to try.

use engine::Twist;
use leptos::prelude::*;
use play::profile::Suggestion;
use play::{GameState, NavigationIntent, PickIntent, Profile, Screen};
use words::{names, t};

use crate::app::handle::App;
use crate::widgets::{Button, Icon, IconPicture};

pub enum Invitation {
    /// The dialog's frame shows the prize, whose button is the invitation.
    Prize,
    Untried(Suggestion),
}

impl Invitation {
    pub fn after(state: &GameState, profile: &Profile) -> Option<Self> {
        if !state.earned_feats().is_empty() {
            Some(Self::Prize)
        } else if state.run().is_trial() || state.is_another_day() {
            // An author is busy with a level, and another day's game leads to today's.
            None
        } else {
            profile.suggestion(state.source()).map(Self::Untried)
        }
    }

    pub fn view(self) -> AnyView {
        match self {
            Self::Prize => ().into_any(),
            Self::Untried(suggestion) => view! { <SuggestionButton suggestion /> }.into_any(),
        }
    }
}

#[component]
fn SuggestionButton(suggestion: Suggestion) -> impl IntoView {
    let app = App::get();
    let show = |screen| app.sends(NavigationIntent::Show(screen));
    let (label, detail, icon, on_press) = match suggestion {
        Suggestion::Quest => {
            (t!(ending_try_quest), t!(ending_try_quest_detail), Icon::FLAG, show(Screen::Quest))
        }
        Suggestion::Daily => {
            let play = app.sends(PickIntent::Today);
            (t!(ending_try_daily), t!(ending_try_daily_detail), Icon::CALENDAR, play)
        }
        Suggestion::Versus => (
            t!(ending_try_versus),
            t!(ending_try_versus_detail),
            Icon::TROPHY,
            show(Screen::Versus),
        ),
        Suggestion::Twists => {
            let detail = t!(ending_try_twists_detail, count = Twist::all().count());
            (t!(ending_try_twists), detail, Icon::BOLT, show(Screen::Twists))
        }
        Suggestion::Mode(mode) => {
            let label = t!(ending_try_mode, mode = names::mode(mode));
            (label, t!(ending_try_mode_detail), Icon::PLAY, app.sends(PickIntent::Mode(mode)))
        }
        Suggestion::Editor => (
            t!(ending_try_editor),
            t!(ending_try_editor_detail),
            Icon::PENCIL,
            show(Screen::Editor),
        ),
    };
    view! { <Button label detail class="invitation" on_press><IconPicture icon /></Button> }
}
