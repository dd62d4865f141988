use leptos::prelude::*;

/// A line drawing on a 24×24 grid, as an SVG path.
#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const BACK: Self = Self("M20 12H4m7-7-7 7 7 7");
    pub const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");
    pub const DOWN: Self = Self("m5 9 7 7 7-7");
    pub const ERASER: Self = Self("m14 4 7 7-9 9H7l-4-4zm-6 7 6 7m-2 2h9");
    pub const FULL_SCREEN: Self = Self("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");
    pub const HELP: Self = Self("M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5m0 5v0");
    pub const LEFT: Self = Self("m15 5-7 7 7 7");
    pub const MENU: Self = Self("M4 6h16M4 12h16M4 18h16");
    pub const MINUS: Self = Self("M5 12h14");
    pub const MUTE: Self = Self("M3 9h3l5-4v14l-5-4H3zm12.5 0q2 3 0 6M19 6q4 6 0 12");
    pub const ORBIT_LEFT: Self = Self("M19 18q0-9-14-9m5-5L5 9l5 5");
    pub const ORBIT_RIGHT: Self = Self("M5 18q0-9 14-9m-5-5 5 5-5 5");
    pub const PLUS: Self = Self("M5 12h14m-7-7v14");
    pub const RIGHT: Self = Self("m9 5 7 7-7 7");
    pub const STEP_BACK: Self = Self("M6 6v12M18 6l-8 6 8 6z");
    pub const STEP_FORWARD: Self = Self("M18 6v12M6 6l8 6-8 6z");
    pub const UP: Self = Self("m5 15 7-7 7 7");
}

#[component]
pub fn IconPicture(icon: Icon) -> impl IntoView {
    view! {
        <i aria-hidden="true">
            <svg viewBox="0 0 24 24">
                <path d=icon.0 />
            </svg>
        </i>
    }
}
