//! The rules and rivals of the next match, which the host picks and everyone sees.

use engine::{Rules, Seats, Setup, Skill};
use leptos::prelude::*;
use play::Source;
use play::online::{Intent, Lobby, Settings, SettingsError};
use words::{errors, list, names, t};

use super::handle::Online;
use crate::app::handle::App;
use crate::app::labels;
use crate::app::pictures::starting_board;
use crate::app::versus::RulePickers;
use crate::widgets::{Memo, Picker, Picture, Show};

#[component]
pub fn RoomRules() -> impl IntoView {
    let (online, outfit) = (Online::get(), App::get().level_outfit());
    let settings = online.watch(|_, lobby| lobby.settings());
    let is_host = online.watch(|room, _| room.is_host());
    let rules = Memo::new(move |_| settings.get().rules());
    let source = online.watch(|_, lobby| next_match(lobby));
    let svg = Signal::derive(move || starting_board(source.get(), outfit));
    let summaries = move || list::sentences(rules.get().twists.iter().map(names::twist_summary));
    let refusal = RwSignal::new(String::new());
    let on_change = Callback::new(move |setup| {
        let changed = with_rules(settings.get_untracked(), setup);
        refusal.set(changed.err().map(explain).unwrap_or_default());
        changed.into_iter().for_each(|settings| online.send(Intent::SetSettings(settings)));
    });
    view! {
        <section class="panel room-rules">
            <Picture class="block-picture" svg />
            <div>
                <h2>{t!(online_rules)}</h2>
                <p><b>{move || labels::rules(rules.get())}</b></p>
                <p class="fine-print">{summaries}</p>
            </div>
            <Show when=move || is_host.get()>
                <details class="match-setup">
                    <summary>{t!(online_change_rules)}</summary>
                    <RulePickers rules on_change />
                    <Show when=move || !refusal.read().is_empty()>
                        <p class="conflict" role="alert">{refusal}</p>
                    </Show>
                </details>
            </Show>
        </section>
    }
}

#[component]
pub fn RivalChoice() -> impl IntoView {
    let online = Online::get();
    let settings = online.watch(|_, lobby| lobby.settings());
    let rivals = Memo::new(move |_| settings.get().rivals());
    let skill = Memo::new(move |_| settings.get().skill());
    let change = move |rivals, skill| {
        if let Ok(settings) = Settings::new(settings.get_untracked().rules(), rivals, skill) {
            online.send(Intent::SetSettings(settings));
        }
    };
    view! {
        <div class="row rival-choice">
            <h2>{t!(versus_rivals)}</h2>
            <Picker
                label=t!(versus_rivals)
                options=Vec::from_iter((0..Seats::MAX).map(|count| (count.to_string(), count)))
                chosen=rivals
                on_pick=Callback::new(move |rivals| change(rivals, skill.get_untracked()))
            />
            <Show when=move || rivals.get() != 0>
                <Picker
                    label=t!(versus_skill)
                    options=Skill::ALL.map(|skill| (names::skill(skill), skill)).into()
                    chosen=skill
                    on_pick=Callback::new(move |skill| change(rivals.get_untracked(), skill))
                />
            </Show>
        </div>
    }
}

/// Until there are enough snakes for a match, this has the mode's own seats.
fn next_match(lobby: &Lobby) -> Source {
    lobby.next_scenario().as_ref().map_or(Source::fresh(lobby.settings().rules()), Source::of)
}

pub fn with_rules(settings: Settings, setup: Setup) -> Result<Settings, SettingsError> {
    let rules = Rules::new(setup).map_err(SettingsError::Rules)?;
    Settings::new(rules, settings.rivals(), settings.skill())
}

fn explain(error: SettingsError) -> String {
    match error {
        SettingsError::Rules(error) => errors::rules(error),
        SettingsError::Speed => t!(online_bad_speed),
    }
}
