use leptos::prelude::*;

use super::keys::{KeyConflict, KeysOf};
use crate::play::input::{Action, Intent, ScreenIntent};
use crate::play::profile::{Switch, Theme};
use crate::ui::app::App;
use crate::ui::widgets::{Button, Picker};

const SWITCHES: &[(Switch, &str, &str)] = &[
    (Switch::Mute, "Mute", "No sounds."),
    (Switch::Vibration, "Vibration", "A buzz for each bite, on phones that can."),
    (Switch::Pad, "On-screen pad", "Four arrows to tap, beside swiping."),
    (
        Switch::TwoKeys,
        "Two-key steering",
        "Left and right turn the snake to its own left and right.",
    ),
];

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let app = App::get();
    let switches = SWITCHES.iter().map(|&(switch, label, detail)| {
        let pressed = app.profile.watch(move |profile| profile.settings().is_on(switch));
        let on_press = app.sends(Intent::Toggle(switch));
        view! { <Button label detail class="switch" pressed on_press /> }
    });
    let rows = Action::all().map(|action| view! { <KeysOf action /> });

    view! {
        <h2>"Theme"</h2>
        <Picker
            label="Theme"
            options=Theme::ALL.map(|theme| (theme_label(theme), theme)).into()
            chosen=app.profile.watch(|profile| profile.settings().theme)
            on_pick=Callback::new(move |theme| app.send(ScreenIntent::SetTheme(theme)))
        />
        <h2>"Playing"</h2>
        <div>{switches.collect_view()}</div>
        <h2>"Keys"</h2>
        <p>"Choose a key to replace it. Esc cancels."</p>
        <div class="keys">{rows.collect_view()}</div>
        <KeyConflict />
        <div class="row">
            <Button label="Reset keys" on_press=app.sends(ScreenIntent::ResetKeys) />
        </div>
    }
}

fn theme_label(theme: Theme) -> &'static str {
    match theme {
        Theme::Dark | Theme::Light => theme.name(),
        Theme::Lcd => "LCD",
        Theme::Contrast => "High contrast",
    }
}
