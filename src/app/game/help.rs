use leptos::prelude::*;
use play::input::{Action, Binding};
use play::profile::Settings;
use play::{NavigationIntent, Source};
use words::{list, t};

use super::panels::GameKind;
use super::twist_lines::twist_lines;
use crate::app::handle::App;
use crate::app::labels;
use crate::widgets::{Button, DefinitionList, Dialog, Icon};

/// Explains the aim, the current rules and the controls.
#[component]
pub fn HelpDialog() -> impl IntoView {
    let app = App::get();
    let state = app.game.read_untracked();
    let aim = GameKind::of(&state).aim(&state);
    let rules = rule_facts(state.source());
    let controls = control_facts(app.profile.read_untracked().settings());
    let close = app.sends(NavigationIntent::Back);

    view! {
        <Dialog title=t!(help_title) class="help" on_close=close>
            <Button label=t!(help_close) icon=Icon::CLOSE on_press=close />
            <p>{aim}</p>
            <h3>{t!(help_rules)}</h3>
            <DefinitionList entries=rules />
            <h3>{t!(help_controls)}</h3>
            <DefinitionList entries=controls />
            <p>{t!(help_practice)}</p>
        </Dialog>
    }
}

fn rule_facts(source: Source) -> Vec<(String, String)> {
    let twists = Vec::from_iter(source.rules().twists.iter());
    let mut facts = vec![(labels::title(source), labels::rules(source.rules()))];
    facts.extend(twist_lines(&twists, twists.len()));
    facts
}

fn control_facts(settings: &Settings) -> Vec<(String, String)> {
    let mut facts = Vec::new();
    for action in Action::all() {
        let keys = list::or(settings.bindings.of(action).map(Binding::label));
        facts.push((labels::action(action, settings.two_keys), keys));
    }
    facts.extend([
        (t!(help_touch), t!(help_touch_how)),
        (t!(help_gamepad), t!(help_gamepad_how)),
        (t!(help_camera), t!(help_camera_how)),
        (t!(help_replay), t!(help_replay_how)),
    ]);
    facts
}
