use leptos::prelude::*;

/// Terms, each with its meaning.
#[component]
pub fn Facts(#[prop(into)] facts: Signal<Vec<(String, String)>>) -> impl IntoView {
    let row = |(term, meaning): (String, String)| {
        view! {
            <div>
                <dt>{term}</dt>
                <dd>{meaning}</dd>
            </div>
        }
    };
    view! { <dl>{move || facts.get().into_iter().map(row).collect_view()}</dl> }
}
