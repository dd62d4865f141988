use leptos::prelude::*;
use play::input::Action;
use play::profile::{Switch, Theme};
use play::{ProfileIntent, RebindIntent};
use words::t;

use super::advanced::Advanced;
use super::keys::{ActionKeys, KeyConflict};
use super::language::LanguagePicker;
use crate::app::friends::NameField;
use crate::app::handle::App;
use crate::widgets::{Button, Picker};

const SWITCHES: [Switch; 4] = [Switch::Mute, Switch::Vibration, Switch::Pad, Switch::TwoKeys];

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let app = App::get();
    let switches = SWITCHES.into_iter().map(|switch| {
        let (label, detail) = switch_label_and_detail(switch);
        let pressed = app.profile.watch(move |profile| profile.settings().is_on(switch));
        let on_press = app.sends(ProfileIntent::Toggle(switch));
        view! { <Button label detail class="switch" pressed on_press /> }
    });
    let key_rows = Action::all().map(|action| view! { <ActionKeys action /> });

    view! {
        <LanguagePicker />
        <h2>{t!(settings_theme)}</h2>
        <Picker
            label=t!(settings_theme)
            options=Theme::ALL.map(|theme| (theme_label(theme), theme)).into()
            chosen=app.profile.watch(|profile| profile.settings().theme)
            on_pick=Callback::new(move |theme| app.send(ProfileIntent::SetTheme(theme)))
            picture=theme_sample
        />
        <h2>{t!(settings_playing)}</h2>
        <div class="switches">{switches.collect_view()}</div>
        <h2>{t!(settings_sharing)}</h2>
        <div class="panel"><NameField /></div>
        <Advanced>
            <h2>{t!(settings_keys)}</h2>
            <p>{t!(settings_keys_advice)}</p>
            <div class="keys">{key_rows.collect_view()}</div>
            <KeyConflict />
            <div class="row">
                <Button label=t!(settings_reset_keys) on_press=app.sends(RebindIntent::ResetAll) />
            </div>
        </Advanced>
    }
}

fn theme_sample(theme: Theme) -> AnyView {
    view! { <i class="theme-sample" data-sample=theme.name() aria-hidden="true"></i> }.into_any()
}

fn theme_label(theme: Theme) -> String {
    match theme {
        Theme::Dark => t!(settings_theme_dark),
        Theme::Light => t!(settings_theme_light),
        Theme::Lcd => t!(settings_theme_lcd),
        Theme::Contrast => t!(settings_theme_contrast),
    }
}

fn switch_label_and_detail(switch: Switch) -> (String, String) {
    match switch {
        Switch::Mute => (t!(settings_mute), t!(settings_mute_detail)),
        Switch::Vibration => (t!(settings_vibration), t!(settings_vibration_detail)),
        Switch::Pad => (t!(settings_pad), t!(settings_pad_detail)),
        Switch::TwoKeys => (t!(settings_two_keys), t!(settings_two_keys_detail)),
    }
}
