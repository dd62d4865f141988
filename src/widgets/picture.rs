use art::Svg;
use leptos::prelude::*;

/// Shows SVG from the `art` crate.
///
/// Screen readers skip it, so the element round it must say what it shows.
#[component]
pub fn Picture(
    #[prop(into)] svg: Signal<Svg>,
    #[prop(optional)] class: Option<&'static str>,
) -> impl IntoView {
    view! { <i class=class aria-hidden="true" inner_html=move || svg.read().markup().to_owned()></i> }
}
