use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::play::input::{Action, Bindings, KeyPress};
use crate::play::store::{Settings, Theme};
use crate::ui::app::App;
use crate::ui::widgets::{Button, Picker};
use crate::ui::words;

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let app = App::get();
    let switch =
        move |label: &'static str, detail: &'static str, flag: fn(&mut Settings) -> &mut bool| {
            let pressed = app.watch(move |session| *flag(&mut session.settings().clone()));
            let on_press = app
                .does(move |session| session.change_settings(&|settings| *flag(settings) ^= true));
            view! { <Button label detail class="switch" pressed on_press /> }
        };
    let theme = move |()| Some(app.follow().settings().theme as usize);
    let set_theme = move |place: usize| {
        app.session.write().change_settings(&|settings| settings.theme = Theme::ALL[place])
    };

    view! {
        <h2>"Theme"</h2>
        <Picker
            label="Theme"
            names=Theme::ALL.map(theme_label).into()
            chosen=Callback::new(theme)
            on_pick=Callback::new(set_theme)
        />
        <h2>"Playing"</h2>
        <div>
            {switch("Mute", "No sounds.", |settings| &mut settings.is_muted)}
            {switch(
                "On-screen pad",
                "Four arrows to tap, beside swiping.",
                |settings| &mut settings.shows_pad,
            )}
            {switch(
                "Two-key steering",
                "Left and right turn the snake to its own left and right.",
                |settings| &mut settings.two_keys,
            )}
        </div>
        <h2>"Keys"</h2>
        <Keys />
    }
}

fn theme_label(theme: Theme) -> &'static str {
    match theme {
        Theme::Dark | Theme::Light => theme.name(),
        Theme::Lcd => "LCD",
        Theme::Contrast => "High contrast",
    }
}

#[component]
fn Keys() -> impl IntoView {
    let app = App::get();
    // The binding that waits for its new key.
    let listening = RwSignal::new(None::<usize>);
    let conflict = RwSignal::new(String::new());

    let on_key = move |event: KeyboardEvent| {
        let (code, key) = (event.code(), event.key());
        let Some(slot) = listening.get_untracked().filter(|_| key != "Shift") else { return };
        listening.set(None);
        if key == "Tab" || event.ctrl_key() || event.alt_key() || event.meta_key() {
            return;
        }
        event.prevent_default();
        event.stop_propagation();
        if key == "Escape" {
            return;
        }
        let mut session = app.session.write();
        let mut bindings = session.settings().bindings.clone();
        match bindings.rebind(slot, KeyPress { code: &code, key: &key }) {
            Ok(()) => session.change_settings(&|settings| settings.bindings = bindings.clone()),
            Err(reason) => conflict.set(reason),
        }
    };

    let key_button = move |slot: usize| {
        let label = app.watch(move |session| match session.settings().bindings.0.get(slot) {
            Some(binding) if listening.get() != Some(slot) => binding.label(),
            _ => "Press a key…".into(),
        });
        let on_press = Callback::new(move |()| {
            conflict.set(String::new());
            listening.set(Some(slot));
        });
        view! { <Button label on_press /> }
    };
    let bindings = app.session.read_untracked().settings().bindings.clone();
    let rows = Action::all().map(|action| {
        let name = words::action(action, false);
        let slots = bindings.0.iter().enumerate().filter(|(_, binding)| binding.action == action);
        view! {
            <div class="row" role="group" aria-label=name.clone()>
                <span>{name.clone()}</span>
                {slots.map(|(slot, _)| key_button(slot)).collect_view()}
            </div>
        }
    });
    let reset = app.does(|session| {
        session.change_settings(&|settings| settings.bindings = Bindings::default())
    });

    view! {
        <p>"Choose a key to replace it. Esc cancels."</p>
        <div class="keys" on:keydown=on_key>
            {rows.collect_view()}
        </div>
        <p class="conflict" role="alert">
            {conflict}
        </p>
        <div class="row">
            <Button label="Reset keys" on_press=reset />
        </div>
    }
}
