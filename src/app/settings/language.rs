//! Picking a language.

use leptos::prelude::*;
use play::{NavigationIntent, NoticeIntent, ProfileIntent, Screen};
use words::t;

use crate::app::handle::App;
use crate::app::screen_focus::ScreenFocus;
use crate::browser::languages::{Language, Languages};
use crate::loader::Messages;
use crate::widgets::{Button, Icon, IconPicture};

const GLOBE: Icon = Icon::new("M12 2a10 10 0 1 0 .01 0M12 2c-6 6-6 14 0 20 6-6 6-14 0-20M2 12h20");

/// Leads to the picker. A player can find it without reading anything.
#[component]
pub fn LanguageButton() -> impl IntoView {
    let on_press = App::get().sends(NavigationIntent::Show(Screen::Settings));
    Languages::get().map(|_| view! { <Button label=t!(settings_language) icon=GLOBE on_press /> })
}

/// A button for each language, with the name that it has for itself.
#[component]
pub fn LanguagePicker() -> impl IntoView {
    let buttons =
        |languages: Languages| languages.offered().iter().map(language_button).collect_view();
    Languages::get().map(buttons).map(|buttons| {
        view! {
            <h2><IconPicture icon=GLOBE /><span>{t!(settings_language)}</span></h2>
            <div class="picker languages" role="group" aria-label=t!(settings_language)>
                {buttons}
            </div>
        }
    })
}

/// The tag of the button that was pressed last. A new language makes the whole screen anew, so this
/// has to outlast it.
#[derive(Clone, Copy, Default)]
struct LastPressed(StoredValue<String>);

fn language_button(language: &Language) -> AnyView {
    let (app, tag) = (App::get(), language.tag());
    let last_pressed = app.shared(LastPressed::default);
    let is_shown = untrack(|| app.loader.language.shown()) == tag;
    let had_focus = is_shown && last_pressed.0.get_value() == tag;
    let node_ref = if had_focus { ScreenFocus::get().autofocus() } else { NodeRef::new() };
    let on_press = Callback::new(move |()| {
        last_pressed.0.set_value(tag.clone());
        leptos::task::spawn_local(pick(app, tag.clone(), last_pressed));
    });
    view! {
        <Button
            label=language.name()
            pressed=is_shown
            node_ref
            on_press
            attr:lang=language.tag()
            attr:translate="no"
        />
    }
    .into_any()
}

/// The setting changes only once the language is here, so a failure leaves everything as it was.
async fn pick(app: App, tag: String, last_pressed: LastPressed) {
    let Some(language) = Languages::get().and_then(|languages| languages.find(&tag)) else {
        return;
    };
    language.load(Messages::Rest as u8).await;
    if last_pressed.0.try_get_value().as_ref() != Some(&tag) {
        return;
    }
    if language.parts_here() < Messages::Rest as u8 {
        return app.send(NoticeIntent::Report(t!(settings_language_failed)));
    }
    // A notice would stay in the old language.
    app.send(NoticeIntent::DismissAll);
    app.send(ProfileIntent::SetLanguage(tag.clone()));
    app.loader.language.picked.set(tag);
    app.loader.language.asked.set(String::new());
}
