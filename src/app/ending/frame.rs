//! What every end dialog has round its contents.

use leptos::prelude::*;
use play::NavigationIntent;

use super::placing::keep_clear_of_crash;
use super::prize::PrizeCard;
use crate::app::game::banner::Confetti;
use crate::app::handle::App;
use crate::loader;
use crate::widgets::Dialog;

#[component]
pub fn EndFrame(
    title: String,
    #[prop(optional)] class: &'static str,
    has_confetti: bool,
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::new();
    keep_clear_of_crash(dialog);
    view! {
        <Dialog
            title
            class=format!("ending {class}")
            node_ref=dialog
            on_close=App::get().sends(NavigationIntent::Back)
        >
            {has_confetti.then(|| view! { <Confetti /> })}
            {children()}
            <PrizeCard />
            <loader::Failure />
        </Dialog>
    }
}
