use leptos::prelude::*;

use crate::play::Choice;
use crate::ui::sharing::{Sharing, SharingStatus};
use crate::ui::widgets::Button;

/// The start of a game that is being set up, with the buttons to play it and to share its rules.
#[component]
pub fn Preview(
    #[prop(into)] choice: Signal<Choice>,
    /// Our own SVG.
    #[prop(into)]
    picture: Signal<String>,
    #[prop(into)] summary: Signal<String>,
    on_play: Callback<Choice>,
) -> impl IntoView {
    let sharing = Sharing::default();
    let play = Callback::new(move |()| on_play.run(choice.get_untracked()));
    let share = Callback::new(move |()| sharing.pass_on_rules(choice.get_untracked()));
    view! {
        <div role="img" aria-label="Preview" inner_html=picture></div>
        <p>{summary}</p>
        <div class="row">
            <Button label="Play" class="primary" on_press=play />
            <Button label="Share" on_press=share />
        </div>
        <SharingStatus sharing />
    }
}
