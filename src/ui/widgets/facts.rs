use leptos::prelude::*;

/// Terms, each with its meaning.
#[component]
pub fn Facts(#[prop(into)] facts: Signal<Vec<(String, String)>>) -> impl IntoView {
    view! {
        <dl>
            <For each=move || facts.get() key=Clone::clone let((term, meaning))>
                <div>
                    <dt>{term}</dt>
                    <dd>{meaning}</dd>
                </div>
            </For>
        </dl>
    }
}
