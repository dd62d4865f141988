use leptos::control_flow;
use leptos::prelude::*;

/// A row's key, and what makes its view if the key is new.
type Row = (String, Box<dyn FnOnce() -> AnyView + Send>);

/// Leptos's `For`, with its rows boxed. That leaves one copy of its code for all its uses.
#[component]
pub fn For<T: Send + 'static, V: IntoView + 'static>(
    each: impl Fn() -> Vec<T> + Send + 'static,
    key: fn(&T) -> String,
    children: impl Fn(T) -> V + Clone + Send + 'static,
) -> impl IntoView {
    let row = move |item| -> Row {
        let children = children.clone();
        (key(&item), Box::new(move || children(item).into_any()))
    };
    keyed_rows(Box::new(move || each().into_iter().map(&row).collect()))
}

fn keyed_rows(each: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    let (key, children) = (|(key, _): &Row| key.clone(), |(_, view): Row| view());
    view! { <control_flow::For each key children /> }.into_any()
}
