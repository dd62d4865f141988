use engine::Speed;
use leptos::prelude::*;
use words::{names, t};

use super::Button;

/// A row of buttons, of which at most one is chosen.
#[component]
pub fn Picker<T>(
    #[prop(into)] label: String,
    /// The label and the value of each option.
    options: Vec<(String, T)>,
    chosen: Memo<T>,
    on_pick: Callback<T>,
    /// Whether the buttons shrink to fit one row.
    #[prop(optional)]
    is_compact: bool,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let buttons = options.into_iter().map(|(label, option)| {
        let pressed = Signal::derive(move || chosen.get() == option);
        let on_press = Callback::new(move |()| on_pick.run(option));
        view! { <Button label pressed on_press /> }
    });
    view! {
        <div class="picker" class:compact=is_compact role="group" aria-label=label>
            {buttons.collect_view()}
        </div>
    }
}

#[component]
pub fn SpeedPicker(speed: Memo<Speed>, on_pick: Callback<Speed>) -> impl IntoView {
    let options = Speed::NAMED.map(|(_, speed)| (names::speed(speed), speed)).into();
    view! { <Picker label=t!(labels_rule_speed) options chosen=speed on_pick /> }
}
