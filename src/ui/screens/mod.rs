//! The screens that take the board's place: the menu, and what it leads to.

mod backup;
mod calendar;
mod custom;
mod editor;
mod gallery;
mod keys;
mod menu;
mod my_levels;
mod pictures;
mod preview;
mod quest;
mod records;
mod reel;
mod saver;
mod seats;
mod settings;
mod showcase;
mod table;
mod unfinished;
mod versus;
mod wardrobe;

use leptos::prelude::*;

use super::app::App;
use super::lifetime::after_render;
use super::notices::Notices;
use super::widgets::{Button, Icon};
use super::words::capitalised;
use crate::play::input::Intent;
use crate::play::{Navigation, Screen};

#[component]
pub fn Screens() -> impl IntoView {
    let app = App::get();
    let screen = app.navigation.watch(Navigation::screen);
    follow_with_focus(app, screen);

    // It outlives the screen, so that closing a replay leads back to the same table.
    let browsing = RwSignal::new(records::Browsing::default());
    Effect::new(move || {
        if screen.get() == Screen::Menu {
            browsing.set(records::Browsing::default());
        }
    });

    view! {
        <Page screen=Screen::Menu>
            <menu::Menu />
        </Page>
        <Page screen=Screen::Versus>
            <versus::Versus />
        </Page>
        <Page screen=Screen::Twists>
            <gallery::Gallery />
        </Page>
        <Page screen=Screen::Custom>
            <custom::Custom />
        </Page>
        <Page screen=Screen::Records>
            <records::RecordsScreen browsing />
        </Page>
        <Page screen=Screen::Settings>
            <settings::SettingsScreen />
        </Page>
        <Page screen=Screen::Wardrobe>
            <wardrobe::WardrobeScreen />
        </Page>
        <Page screen=Screen::Calendar>
            <calendar::Calendar />
        </Page>
        <Page screen=Screen::Quest>
            <quest::QuestMap />
        </Page>
        <Page screen=Screen::Editor>
            <editor::EditorScreen />
        </Page>
        <Page screen=Screen::Levels>
            <my_levels::MyLevels />
        </Page>
        <Show when=move || screen.get() != Screen::Board>
            <Notices />
        </Show>
    }
}

/// Shows its children under a title while the player is on `screen`.
#[component]
fn Page(screen: Screen, children: ChildrenFn) -> impl IntoView {
    let app = App::get();
    let is_shown = app.navigation.watch(move |navigation| navigation.screen() == screen);
    view! {
        <Show when=move || is_shown.get()>
            <div class="screen" data-screen=screen.name() tabindex="-1">
                <div class="title">
                    <Button label="Back" icon=Icon::BACK on_press=app.sends(Intent::Back) />
                    {(screen == Screen::Menu).then(|| view! { <menu::Logo /> })}
                    <h1>{title(screen)}</h1>
                </div>
                {children()}
            </div>
        </Show>
    }
}

fn title(screen: Screen) -> String {
    match screen {
        Screen::Menu => "Dragon Snake".into(),
        Screen::Levels => "My levels".into(),
        _ => capitalised(screen.name()),
    }
}

/// Focus goes to the start of a new screen, or back to the menu button that led away from it.
fn follow_with_focus(app: App, screen: Memo<Screen>) {
    Effect::new(move |previous: Option<Screen>| {
        let (came_from, screen) = (previous.unwrap_or(Screen::Board), screen.get());
        if came_from != screen {
            let way_there = format!(".screen [name={}]", came_from.name());
            after_render(move || {
                app.focus(&[&way_there, ".screen .first", ".screen button", ".stage"]);
            });
        }
        screen
    });
}
