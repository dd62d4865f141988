use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::Button;
use crate::game::Speed;
use crate::ui::words::capitalised;

/// A row of buttons, one of which is chosen.
#[component]
pub fn Picker(
    label: &'static str,
    names: Vec<&'static str>,
    /// The place in `names` of the chosen one.
    chosen: Callback<(), Option<usize>>,
    on_pick: Callback<usize>,
) -> impl IntoView {
    let options = names.into_iter().enumerate().map(|(place, name)| {
        let pressed = Memo::new(move |_| chosen.run(()) == Some(place));
        let on_press = Callback::new(move |()| on_pick.run(place));
        view! { <Button label=capitalised(name) pressed on_press /> }
    });
    view! {
        <div class="picker" role="group" aria-label=label>
            {options.collect_view()}
        </div>
    }
    .into_any()
}

#[component]
pub fn SpeedPicker(current: Callback<(), Speed>, on_pick: Callback<Speed>) -> impl IntoView {
    let chosen = move |()| Speed::NAMED.iter().position(|(_, speed)| *speed == current.run(()));
    view! {
        <Picker
            label="Speed"
            names=Speed::NAMED.map(|(name, _)| name).into()
            chosen=Callback::new(chosen)
            on_pick=Callback::new(move |place: usize| on_pick.run(Speed::NAMED[place].1))
        />
    }
}

#[component]
pub fn Slider(
    label: &'static str,
    range: RangeInclusive<u32>,
    value: Memo<u32>,
    on_slide: Callback<u32>,
) -> impl IntoView {
    let text = Memo::new(move |_| value.get().to_string());
    view! {
        <label class="slider">
            <span>{label}</span>
            <input
                type="range"
                min=range.start().to_string()
                max=range.end().to_string()
                prop:value=text
                on:input=move |event| on_slide.run(event_target_value(&event).parse().unwrap_or(0))
            />
            <b aria-hidden="true">{text}</b>
        </label>
    }
    .into_any()
}

/// Terms, each with its meaning.
pub fn facts(facts: Vec<(String, String)>) -> AnyView {
    let rows = facts.into_iter().map(|(term, meaning)| {
        view! {
            <div>
                <dt>{term}</dt>
                <dd>{meaning}</dd>
            </div>
        }
    });
    view! { <dl>{rows.collect_view()}</dl> }.into_any()
}
