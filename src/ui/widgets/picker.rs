use leptos::prelude::*;

use super::Button;
use crate::game::Speed;
use crate::ui::words::capitalised;

/// A row of buttons, of which at most one is chosen.
#[component]
pub fn Picker<T>(
    label: &'static str,
    /// Each with its name.
    options: Vec<(&'static str, T)>,
    chosen: Memo<T>,
    on_pick: Callback<T>,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let buttons = options.into_iter().map(|(name, option)| {
        let pressed = Signal::derive(move || chosen.get() == option);
        let on_press = Callback::new(move |()| on_pick.run(option));
        view! { <Button label=capitalised(name) pressed on_press /> }
    });
    view! {
        <div class="picker" role="group" aria-label=label>
            {buttons.collect_view()}
        </div>
    }
}

#[component]
pub fn SpeedPicker(speed: Memo<Speed>, on_pick: Callback<Speed>) -> impl IntoView {
    view! { <Picker label="Speed" options=Speed::NAMED.into() chosen=speed on_pick /> }
}
