use leptos::either::Either;
use leptos::prelude::*;

/// Shows `view`, and makes new elements for it whenever a signal that it reads has changed.
///
/// Left to itself, Leptos updates the old elements in place. That is wrong for a canvas, a dialog
/// or cells that are painted by hand. Changing sides each time is what makes it start afresh.
pub fn remounting(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    alternating(Box::new(view))
}

fn alternating(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let mut is_left = false;
    let alternate = move || {
        is_left = !is_left;
        if is_left { Either::Left(view()) } else { Either::Right(view()) }
    };
    alternate.into_any()
}
