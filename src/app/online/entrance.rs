//! The way into a room: creating one, taking up an invitation, or typing a code.

use art::pictures::emblems;
use leptos::html;
use leptos::prelude::*;
use play::online::RoomCode;
use play::room::explain_code;
use web_sys::KeyboardEvent;
use words::t;

use super::handle::{Online, Stage};
use crate::app::friends::NameField;
use crate::app::handle::App;
use crate::app::screen_focus::ScreenFocus;
use crate::browser::page;
use crate::widgets::lifetime::effect;
use crate::widgets::{Button, Field, Memo, Picture, Show, handler};

#[component]
pub fn Entrance() -> impl IntoView {
    let (app, online) = (App::get(), Online::get());
    let invitation = app.navigation.watch(|it| it.invitation().map(str::parse::<RoomCode>));
    let code = move || invitation.get()?.ok();
    let is_broken = move || invitation.get().is_some_and(|code| code.is_err());
    let label =
        Memo::new(move |_| if code().is_some() { t!(online_join) } else { t!(online_create) });
    let enter = Callback::new(move |()| match untrack(code) {
        Some(code) => online.join(code),
        None => online.create(),
    });
    let button = ScreenFocus::get().autofocus::<html::Button>();
    // An invitation opens its screen before this module has arrived, and so before the button has.
    effect(move || {
        if let Some(button) = button.get().filter(|_| untrack(code).is_some()) {
            _ = button.focus();
        }
    });
    view! {
        <Show when=is_broken>
            <p class="panel conflict" role="alert">{t!(online_broken_link)}</p>
        </Show>
        <section class="panel room-card">
            <Picture svg=emblems::online() />
            <div>
                <h2>{move || if code().is_some() { t!(online_invited) } else { t!(online_welcome) }}</h2>
                <div on:keydown=handler(on_enter(enter))>
                    <NameField note=t!(online_name_advice) />
                </div>
                <p class="fine-print">
                    {if page::names_own_relays() { t!(online_privacy_own) } else { t!(online_privacy) }}
                </p>
                <Button label class="primary" node_ref=button on_press=enter />
            </div>
        </section>
        <Show when=move || code().is_none()>
            <CodeEntry />
        </Show>
    }
}

#[component]
fn CodeEntry() -> impl IntoView {
    let online = Online::get();
    let (typed, error) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let on_type = Callback::new(move |text| {
        typed.set(text);
        error.set(String::new());
    });
    let join = Callback::new(move |()| match typed.get_untracked().parse() {
        Ok(code) => online.join(code),
        Err(cause) => error.set(explain_code(cause)),
    });
    view! {
        <section class="panel code-entry">
            <div on:keydown=handler(on_enter(join))>
                <Field label=t!(online_code_field) value=Memo::new(move |_| typed.get()) on_type input_mode="numeric" />
            </div>
            <Button label=t!(online_join) on_press=join />
            <Show when=move || !error.read().is_empty()>
                <p class="conflict" role="alert">{error}</p>
            </Show>
        </section>
    }
}

/// Enter in a field does what the button beside it does, unless it only picks a word to type.
fn on_enter(press: Callback<()>) -> impl Fn(KeyboardEvent) {
    move |event| {
        if event.key() == "Enter" && !event.is_composing() {
            press.run(());
        }
    }
}

#[component]
pub fn Waiting() -> impl IntoView {
    let online = Online::get();
    let text = move || match online.stage() {
        Stage::Open => t!(online_searching),
        _ => t!(online_connecting),
    };
    view! {
        <section class="panel room-card is-waiting">
            <Picture svg=emblems::online() />
            <div>
                <h2><span role="status">{text}</span></h2>
                <p>{t!(online_waiting_detail)}</p>
                <Button label=t!(online_cancel) on_press=Callback::new(move |()| online.leave()) />
            </div>
        </section>
    }
}
