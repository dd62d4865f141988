//! The screens that take the board's place: the menu, and what it leads to.

use art::Svg;
use art::pictures::emblems;
use leptos::html::Div;
use leptos::prelude::*;
use play::{Navigation, NavigationIntent, Screen};
use words::t;

use super::notices::Notices;
use crate::app::custom::CustomScreen;
use crate::app::daily::CalendarScreen;
use crate::app::feats::FeatsScreen;
use crate::app::handle::App;
use crate::app::labels;
use crate::app::menu::MenuScreen;
use crate::app::quest::QuestScreen;
use crate::app::records::{ListState, RecordsScreen};
use crate::app::screen_focus::ScreenFocus;
use crate::app::settings::{LanguageButton, SettingsScreen};
use crate::app::twists::TwistsScreen;
use crate::app::versus::screen::VersusScreen;
use crate::app::wardrobe::WardrobeScreen;
use crate::loader;
use crate::widgets::lifetime::{after_render, effect};
use crate::widgets::{Button, Icon, Memo, Picture, Show};

#[component]
pub fn Screens() -> impl IntoView {
    let app = App::get();
    let screen = app.navigation.watch(Navigation::screen);
    let focus = ScreenFocus::default();
    provide_context(focus);
    move_focus_on_change(screen, focus, app.board.area);

    // The state outlives the Records screen, so that closing a replay leads back to the same table.
    let list_state = RwSignal::new(ListState::default());
    effect(move || {
        if screen.get() == Screen::Menu {
            list_state.set(ListState::default());
        }
    });

    view! {
        <Page screen=Screen::Menu>
            <MenuScreen />
        </Page>
        <Page screen=Screen::Versus>
            <VersusScreen />
        </Page>
        <Page screen=Screen::Online>
            <loader::OnlineScreen />
        </Page>
        <Page screen=Screen::Twists>
            <TwistsScreen />
        </Page>
        <Page screen=Screen::Custom>
            <CustomScreen />
        </Page>
        <Page screen=Screen::Records>
            <RecordsScreen list_state />
        </Page>
        <Page screen=Screen::Settings>
            <SettingsScreen />
        </Page>
        <Page screen=Screen::Wardrobe>
            <WardrobeScreen />
        </Page>
        <Page screen=Screen::Feats>
            <FeatsScreen />
        </Page>
        <Page screen=Screen::Calendar>
            <CalendarScreen />
        </Page>
        <Page screen=Screen::Quest>
            <QuestScreen />
        </Page>
        <Page screen=Screen::Editor>
            <loader::EditorScreen />
        </Page>
        <Page screen=Screen::Levels>
            <loader::MyLevelsScreen />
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
    let focus = ScreenFocus::get();
    let is_shown = app.navigation.watch(move |navigation| navigation.screen() == screen);
    view! {
        <Show when=move || is_shown.get()>
            <div class="screen" data-screen=screen.name() tabindex="-1" node_ref=app.screen>
                <div class="title">
                    <Button
                        label=t!(labels_back)
                        icon=Icon::BACK
                        node_ref=focus.back()
                        on_press=app.sends(NavigationIntent::Back)
                    />
                    {emblem(screen).map(|svg| view! { <Picture class="title-emblem" svg /> })}
                    <h1>{labels::screen(screen)}</h1>
                    {(screen == Screen::Menu).then(LanguageButton)}
                </div>
                {children()}
            </div>
        </Show>
    }
}

/// The picture beside a screen's title is the one on the card that leads to it.
fn emblem(screen: Screen) -> Option<Svg> {
    match screen {
        Screen::Menu => Some(emblems::logo()),
        Screen::Quest => Some(emblems::quest()),
        Screen::Calendar => Some(emblems::daily()),
        Screen::Versus => Some(emblems::versus()),
        Screen::Online => Some(emblems::online()),
        Screen::Twists => Some(emblems::twists()),
        _ => None,
    }
}

/// Moves focus into each screen that opens, and to the board when the last one closes.
fn move_focus_on_change(screen: Memo<Screen>, focus: ScreenFocus, board_area: NodeRef<Div>) {
    Effect::new(move |previous: Option<Screen>| {
        let (previous, current) = (previous.unwrap_or(Screen::Board), screen.get());
        if previous != current {
            after_render(move || {
                let board = || Some(board_area.try_get_untracked()??.into());
                if let Some(element) = focus.target(previous).or_else(board) {
                    _ = element.focus();
                }
            });
        }
        current
    });
}
