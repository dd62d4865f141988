use art::pictures;
use art::wardrobe::{Category, Outfit, Picks};
use engine::Mode;
use leptos::prelude::*;
use play::ProfileIntent;
use words::t;

use crate::app::handle::App;
use crate::widgets::{Button, Picture, Show};

/// Every player has these from the start.
const BRIGHT: [(Category, &str); 3] =
    [(Category::Dragons, "jade"), (Category::Foods, "apple"), (Category::Worlds, "meadow")];

/// Switches between the emoji and the drawn dragon in a bright world. A player who has picked
/// another look in the wardrobe does not get it, since one press would undo their picks.
#[component]
pub fn LookSwitch() -> impl IntoView {
    let app = App::get();
    let is_bright = app.profile.watch(|profile| profile.wardrobe().picks == bright_picks());
    let is_plain = app.profile.watch(|profile| profile.wardrobe().picks == Picks::default());
    let on_press = Callback::new(move |()| {
        let was_bright = is_bright.get_untracked();
        for (category, name) in BRIGHT {
            app.send(ProfileIntent::Wear(category, if was_bright { "" } else { name }));
        }
    });
    let dragon = Outfit::new(&bright_picks(), Mode::Classic).dragon;
    view! {
        <Show when=move || is_bright.get() || is_plain.get()>
            <Button label=t!(home_bright_look) class="look" has_tooltip=true pressed=is_bright on_press>
                <Picture svg=pictures::portrait(dragon) attr:data-world="meadow" />
            </Button>
        </Show>
    }
}

fn bright_picks() -> Picks {
    let mut picks = Picks::default();
    BRIGHT.into_iter().for_each(|(category, name)| picks.set(category, name));
    picks
}
