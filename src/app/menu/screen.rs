use leptos::prelude::*;
use play::{Date, GameState, NavigationIntent, PickIntent, Screen, Status};
use words::{list, names, t};

use super::cards::Cards;
use super::unfinished::UnfinishedGames;
use crate::app::game::controls::GameSpeedPicker;
use crate::app::handle::App;
use crate::app::labels;
use crate::app::screen_focus::ScreenFocus;
use crate::widgets::{Button, Show, handler};

const SCREENS_WITHOUT_A_CARD: &[Screen] = &[
    Screen::Editor,
    Screen::Wardrobe,
    Screen::Calendar,
    Screen::Custom,
    Screen::Records,
    Screen::Settings,
];

#[component]
pub fn MenuScreen() -> impl IntoView {
    let (app, focus) = (App::get(), ScreenFocus::get());
    let today = app.game.watch(GameState::today);
    let links = SCREENS_WITHOUT_A_CARD.iter().map(|&screen| {
        view! {
            <Button
                label=labels::screen(screen)
                name=screen.name()
                node_ref=focus.link_to(screen)
                on_press=app.sends(NavigationIntent::Show(screen))
            />
        }
    });

    view! {
        <CurrentGame />
        <div class="row wide">
            {links.collect_view()}
            <Button label=t!(menu_watch) on_press=app.sends(PickIntent::WatchAutopilot) />
        </div>
        <UnfinishedGames />
        <Cards today />
        <PastDaily today />
    }
}

/// The Play button, and the game that it leads to.
#[component]
fn CurrentGame() -> impl IntoView {
    let app = App::get();
    let may_change_speed = app.game.watch(|state| state.run().may_change_speed());
    let is_before_race =
        app.game.watch(|state| state.ghost().is_some() && state.status() == Status::Ready);
    view! {
        <section class="panel hero">
            <div class="row">
                <Button
                    label=t!(menu_play)
                    class="primary"
                    node_ref=ScreenFocus::get().autofocus()
                    on_press=app.sends(NavigationIntent::Show(Screen::Board))
                />
                <Show when=move || may_change_speed.get()>
                    <GameSpeedPicker />
                </Show>
                <Show when=move || is_before_race.get()>
                    <Button label=t!(menu_leave_race) on_press=app.sends(PickIntent::LeaveRace) />
                </Show>
            </div>
            // The description comes last, since a new speed can make it a line longer.
            <p>{app.game.watch(describe_current_game)}</p>
        </section>
    }
}

fn describe_current_game(state: &GameState) -> String {
    let aim = match (state.replay().scenario.goal(), state.run().ghost()) {
        (Some(goal), _) => names::goal(goal),
        (None, Some(ghost)) => t!(menu_race_against, score = ghost.final_score()),
        (None, None) => t!(menu_top_score, score = state.top_score()),
    };
    list::details([labels::game(state.source()), aim])
}

/// A field that opens the daily game of any earlier date.
#[component]
fn PastDaily(today: Memo<Date>) -> impl IntoView {
    let app = App::get();
    let yesterday = today.get_untracked().previous().map(|date| date.to_string());
    let date = RwSignal::new(yesterday.unwrap_or_default());
    let open = Callback::new(move |()| app.send(PickIntent::Date(date.get_untracked())));
    view! {
        <div class="row">
            <label>
                {t!(menu_past_daily)} " "
                <input
                    type="date"
                    max=move || today.get().to_string()
                    value=date.get_untracked()
                    on:input=handler(move |event| date.set(event_target_value(&event)))
                />
            </label>
            <Button label=t!(menu_open_past_daily) on_press=open />
        </div>
    }
}
