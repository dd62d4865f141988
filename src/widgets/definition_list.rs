use leptos::prelude::*;

/// A list of terms, each with its value.
#[component]
pub fn DefinitionList(#[prop(into)] entries: Signal<Vec<(String, String)>>) -> impl IntoView {
    let row = |(term, value): (String, String)| {
        view! {
            <div>
                <dt>{term}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    view! { <dl>{move || entries.get().into_iter().map(row).collect_view()}</dl> }
}
