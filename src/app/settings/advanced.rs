use leptos::prelude::*;
use words::t;

/// Folds away what few players need, such as the step delay and the keys.
#[component]
pub fn Advanced(children: Children) -> impl IntoView {
    view! {
        <details class="panel advanced">
            <summary>
                <span>{t!(settings_advanced)}</span>
            </summary>
            {children()}
        </details>
    }
}
