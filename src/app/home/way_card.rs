use art::pictures::emblems;
use engine::Twist;
use leptos::html;
use leptos::prelude::*;
use play::{Date, GameState, Profile};
use words::{list, t};

use crate::app::handle::App;
use crate::widgets::{Button, Picture};

/// A way to play, besides the modes.
#[derive(Clone, Copy)]
pub enum Way {
    Quest,
    Daily,
    Versus,
    Twists,
    Online,
}

/// A pictured button with a line on what it offers, or on how far the player has come.
#[component]
pub fn WayCard(
    way: Way,
    on_press: Callback<()>,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    let app = App::get();
    let today = app.watch_steady(GameState::today);
    let (name, label, svg) = match way {
        Way::Quest => ("quest", t!(home_quest), emblems::quest()),
        Way::Daily => ("daily", t!(home_daily), emblems::daily()),
        Way::Versus => ("versus", t!(home_versus), emblems::versus()),
        Way::Twists => ("twists", t!(home_twists), emblems::twists()),
        Way::Online => ("online", t!(labels_screen_online), emblems::online()),
    };
    let detail = app.profile.watch(move |profile| match way {
        Way::Quest => t!(home_quest_line, stars = profile.progress().total_stars()),
        Way::Daily => daily_line(profile, today.get()),
        Way::Versus => t!(home_versus_line),
        Way::Online if app.room.read().room().is_some() => t!(home_online_in_room),
        Way::Online => t!(home_online_line),
        Way::Twists => t!(home_twists_line, count = Twist::all().count()),
    });
    view! {
        <Button label class="way" name detail node_ref on_press>
            <Picture svg />
        </Button>
    }
}

fn daily_line(profile: &Profile, today: Date) -> String {
    let (medal, _) = profile.best_on(today);
    let medal = medal.map(|medal| medal.emoji().to_owned());
    list::details(medal.into_iter().chain([t!(home_daily_line, streak = profile.streak(today))]))
}
