use art::pictures;
use leptos::prelude::*;
use play::{GameState, NavigationIntent, PickIntent, Screen, Status};
use words::{names, t};

use super::cards::{ModeCards, WayCards};
use super::unfinished::UnfinishedGames;
use crate::app::game::controls::GameSpeedPicker;
use crate::app::handle::App;
use crate::app::labels;
use crate::app::screen_focus::ScreenFocus;
use crate::widgets::{Button, Icon, IconPicture, Picture, Show};

const TOOLS: &[(Screen, Icon)] = &[
    (Screen::Wardrobe, Icon::SHIRT),
    (Screen::Feats, Icon::MEDAL),
    (Screen::Records, Icon::TROPHY),
    (Screen::Editor, Icon::PENCIL),
    (Screen::Custom, Icon::SLIDERS),
    (Screen::Settings, Icon::GEAR),
];

#[component]
pub fn MenuScreen() -> impl IntoView {
    view! {
        <CurrentGame />
        <UnfinishedGames />
        <WayCards />
        <ModeCards />
        <Tools />
    }
}

/// The Play button, and the game that it leads to.
#[component]
fn CurrentGame() -> impl IntoView {
    let app = App::get();
    let outfit = app.outfit();
    let svg = app
        .game
        .watch(move |state| pictures::board(state.game().board(), outfit.get().without_emoji()));
    let may_change_speed = app.game.watch(|state| state.run().may_change_speed());
    let is_before_race =
        app.game.watch(|state| state.ghost().is_some() && state.status() == Status::Ready);
    view! {
        <section class="panel current-game">
            <Picture svg attr:data-world=move || outfit.get().world.item.name />
            <p>
                <b>{app.game.watch(|state| labels::game(state.source()))}</b>
                " "
                <small>{app.game.watch(aim)}</small>
            </p>
            <Button
                label=t!(menu_play)
                class="primary"
                node_ref=ScreenFocus::get().autofocus()
                on_press=app.sends(NavigationIntent::Show(Screen::Board))
            >
                <IconPicture icon=Icon::PLAY />
            </Button>
            <Show when=move || may_change_speed.get()>
                <GameSpeedPicker />
            </Show>
            <Show when=move || is_before_race.get()>
                <Button label=t!(menu_leave_race) class="leave-race" on_press=app.sends(PickIntent::LeaveRace) />
            </Show>
        </section>
    }
}

fn aim(state: &GameState) -> String {
    match (state.replay().scenario.goal(), state.run().ghost()) {
        (Some(goal), _) => names::goal(goal),
        (None, Some(ghost)) => t!(menu_race_against, score = ghost.final_score()),
        (None, None) => t!(menu_top_score, score = state.top_score()),
    }
}

#[component]
fn Tools() -> impl IntoView {
    let (app, focus) = (App::get(), ScreenFocus::get());
    let links = TOOLS.iter().map(|&(screen, icon)| {
        let detail = app.profile.watch(move |profile| {
            let has_news = screen == Screen::Wardrobe && !profile.new_prizes().is_empty();
            if has_news { t!(wardrobe_screen_new) } else { String::new() }
        });
        view! {
            <Button
                label=labels::screen(screen)
                class="marks-new"
                detail
                node_ref=focus.link_to(screen)
                on_press=app.sends(NavigationIntent::Show(screen))
            >
                <IconPicture icon />
            </Button>
        }
    });
    view! {
        <div class="menu-tools">
            {links.collect_view()}
            <Button label=t!(menu_watch) on_press=app.sends(PickIntent::WatchAutopilot)>
                <IconPicture icon=Icon::EYE />
            </Button>
        </div>
    }
}
