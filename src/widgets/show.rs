use leptos::control_flow;
use leptos::prelude::*;

/// Leptos's `Show`, with its condition boxed. That leaves one copy of its code for all its uses.
#[component]
pub fn Show(
    when: impl Fn() -> bool + Send + Sync + 'static,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    show(Box::new(when), fallback, children)
}

fn show(
    when: Box<dyn Fn() -> bool + Send + Sync>,
    fallback: ViewFn,
    children: ChildrenFn,
) -> AnyView {
    view! { <control_flow::Show when fallback>{children()}</control_flow::Show> }.into_any()
}
