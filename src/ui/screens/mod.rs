//! The screens that take the board's place: the menu, and what it leads to.

mod backup;
mod custom;
mod menu;
mod pictures;
mod records;
mod settings;

use leptos::prelude::*;

use super::app::{App, after_render, effect};
use super::widgets::{Button, Icon, Keyed};
use crate::play::Screen;
use crate::play::input::Intent;

#[component]
pub fn Screens() -> impl IntoView {
    let app = App::get();
    let title = app.watch(|session| title(session.screen()).to_owned());
    follow_with_focus(app, title);

    let content = move || {
        let screen = app.session.read_untracked().screen();
        let content = match screen {
            Screen::Board => return None,
            Screen::Menu => view! { <menu::Menu /> }.into_any(),
            Screen::Custom => view! { <custom::Custom /> }.into_any(),
            Screen::Records => view! { <records::RecordsScreen /> }.into_any(),
            Screen::Settings => view! { <settings::SettingsScreen /> }.into_any(),
        };
        Some(view! {
            <div class="screen">
                <div class="title">
                    <Button label="Back" icon=Icon::BACK on_press=app.sends(Intent::Back) />
                    <h1>{title.get_untracked()}</h1>
                </div>
                {content}
            </div>
        })
    };
    view! { <Keyed by=title>{content()}</Keyed> }
}

fn title(screen: Screen) -> &'static str {
    match screen {
        Screen::Board => "",
        Screen::Menu => "Dragon Snake",
        Screen::Custom => "Custom",
        Screen::Records => "Records",
        Screen::Settings => "Settings",
    }
}

/// Focus goes to the start of a new screen, or back to the menu button that led away from it.
fn follow_with_focus(app: App, title: Memo<String>) {
    let mut previous = String::new();
    effect(move || {
        let came_from = std::mem::replace(&mut previous, title.get());
        if came_from == previous {
            return;
        }
        // The board's title is empty, which `^=` never matches.
        let selectors = [
            &format!(".wide [class^='{came_from}']"),
            ".screen .first",
            ".screen button",
            ".stage",
        ];
        let selectors = selectors.map(str::to_owned);
        after_render(move || {
            if let Some(target) = selectors.iter().find_map(|selector| app.find(selector)) {
                _ = target.focus();
            }
        });
    });
}
