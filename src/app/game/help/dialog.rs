use leptos::prelude::*;
use play::input::{Guide, PlayerControls, Shortcut};
use play::{NavigationIntent, Run, View};
use words::{list, names, t};

use super::pictures::{GamepadPicture, KeysPicture, SwipePicture};
use crate::app::game::panels::GameKind;
use crate::app::handle::App;
use crate::app::labels;
use crate::app::versus::Badge;
use crate::widgets::{Button, Dialog, Icon};

/// Explains the aim, the rules and the controls of the game on screen.
#[component]
pub fn HelpDialog() -> impl IntoView {
    let app = App::get();
    let (state, profile) = (app.game.read_untracked(), app.profile.read_untracked());
    let Guide { tips, players, shortcuts } = Guide::of(&state, profile.settings());
    let (aim, source) = (GameKind::of(&state).aim(&state), state.source());

    let tips = Vec::from_iter(tips.into_iter().map(|tip| view! { <li>{tip}</li> }));
    let twists = Vec::from_iter(source.rules().twists.iter().map(|twist| {
        view! { <li><b>{names::twist(twist)}</b> " " {names::twist_summary(twist)}</li> }
    }));
    let (is_shared, two_keys) = (players.len() > 1, profile.settings().two_keys);
    let players = Vec::from_iter(players.into_iter().map(|controls| {
        let name = is_shared.then(|| state.names().of(controls.seat));
        view! { <Steering name controls two_keys /> }
    }));
    let is_3d = app.navigation.read_untracked().view() == View::Perspective;
    let notes = list::sentences([
        t!(help_gamepad_buttons),
        if is_3d { t!(help_camera) } else { String::new() },
        if state.live_run().is_some_and(Run::allows_help) {
            t!(help_practice)
        } else {
            String::new()
        },
    ]);
    let rules = list::details([labels::title(source), labels::board(source.rules())]);
    let close = app.sends(NavigationIntent::Back);

    view! {
        <Dialog title=t!(help_title) class="help" on_close=close>
            <Button label=t!(help_close) icon=Icon::CLOSE on_press=close />
            <p class="aim">{aim}</p>
            {players}
            <ul class="tips">{tips} {twists}</ul>
            <h3>{t!(help_other_keys)}</h3>
            <dl class="shortcuts">{shortcuts.into_iter().map(shortcut).collect_view()}</dl>
            <p class="small-print">{notes}</p>
            <p class="small-print">{rules}</p>
        </Dialog>
    }
}

/// A picture for each way in which a player steers, under their name if they are not alone.
#[component]
fn Steering(name: Option<String>, controls: PlayerControls, two_keys: bool) -> impl IntoView {
    let PlayerControls { seat, key_groups, side, gamepad } = controls;
    let heading = name.map(|name| {
        view! { <Badge seat outfit=App::get().outfit() class="seat-heading"><b>{name}</b></Badge> }
    });
    let keys = key_groups.into_iter().map(|keys| view! { <KeysPicture keys two_keys /> });
    let gamepad_label =
        gamepad.map_or_else(|| t!(help_gamepad), |number| t!(help_own_gamepad, number));
    view! {
        <div class="steering" role="group" aria-label=t!(help_steering)>
            {heading}
            <figure>
                <div class="key-groups">{keys.collect_view()}</div>
                <figcaption>{if two_keys { t!(help_two_keys) } else { t!(help_keys) }}</figcaption>
            </figure>
            <figure class="swiping">
                <SwipePicture side />
                <figcaption>{t!(help_swipe[side.name()])}</figcaption>
            </figure>
            <figure>
                <GamepadPicture />
                <figcaption>{gamepad_label}</figcaption>
            </figure>
        </div>
    }
}

fn shortcut(Shortcut { label, keys }: Shortcut) -> impl IntoView {
    view! {
        <div>
            <dt>{label}</dt>
            <dd>{keys.into_iter().map(|key| view! { <kbd>{key}</kbd> " " }).collect_view()}</dd>
        </div>
    }
}
