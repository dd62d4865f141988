use engine::Speed;
use leptos::prelude::*;
use words::{names, t};

use super::memo::Memo;
use super::{Button, Icon, IconPicture};

/// A row of buttons, of which at most one is chosen.
#[component]
pub fn Picker<T>(
    #[prop(into)] label: String,
    /// The label and the value of each option.
    options: Vec<(String, T)>,
    chosen: Memo<T>,
    on_pick: Callback<T>,
    /// Gives the picture that stands over an option's label.
    #[prop(optional)]
    picture: Option<fn(T) -> AnyView>,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let buttons = options.into_iter().map(|(label, option)| {
        let pressed = Signal::derive(move || chosen.get() == option);
        let on_press = Callback::new(move |()| on_pick.run(option));
        view! { <Button label pressed on_press>{picture.map(|picture| picture(option))}</Button> }
    });
    view! {
        <div
            class="picker"
            class:pictured=picture.is_some()
            role="group"
            aria-label=label
        >
            {buttons.collect_view()}
        </div>
    }
}

/// One for each of [`Speed::NAMED`].
const SPEED_ICONS: [Icon; Speed::NAMED.len()] =
    [Icon::SNAIL, Icon::TURTLE, Icon::HARE, Icon::BOLT, Icon::FLAME, Icon::FOOTPRINTS];

/// An icon for each speed. Only the name of the chosen one is written out.
#[component]
pub fn SpeedPicker(speed: Memo<Speed>, on_pick: Callback<Speed>) -> impl IntoView {
    let buttons = Speed::NAMED.into_iter().zip(SPEED_ICONS).map(|((_, option), icon)| {
        let pressed = Signal::derive(move || speed.get() == option);
        let on_press = Callback::new(move |()| on_pick.run(option));
        view! {
            <Button label=names::speed(option) has_tooltip=true pressed on_press>
                <IconPicture icon />
            </Button>
        }
    });
    view! {
        <div class="speeds" role="group" aria-label=t!(labels_rule_speed)>
            <b aria-hidden="true">{move || names::speed(speed.get())}</b>
            {buttons.collect_view()}
        </div>
    }
}
