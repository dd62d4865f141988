use leptos::prelude::*;

/// A line drawing on a 24×24 grid, as an SVG path.
#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const BACK: Self = Self("M20 12H4m7-7-7 7 7 7");
    pub const BOLT: Self = Self("M14 2 5 14h6l-1 8 9-12h-6z");
    pub const CALENDAR: Self = Self("M4 6h16v14H4zm0 5h16M8 3v4m8-4v4");
    pub const CAMERA: Self = Self("M3 7h12v11H3zm12 4 6-3v9l-6-3");
    pub const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");
    pub const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const DOWN: Self = Self("m5 9 7 7 7-7");
    pub const ERASER: Self = Self("m14 4 7 7-9 9H7l-4-4zm-6 7 6 7m-2 2h9");
    pub const EYE: Self = Self("M2 12q10-14 20 0-10 14-20 0m10-2a2 2 0 1 0 .01 0");
    pub const FLAG: Self = Self("M5 21V4h14l-3 4.5 3 4.5H5");
    pub const FLAME: Self = Self("M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0q0-3 2-5 1 2 3 2-1-6 2-10");
    pub const FOOTPRINTS: Self = Self("M5 15C1 6 12 4 9 15zm0 4.5h4M15 12c-3-11 8-9 4 0zm0 4.5h4");
    pub const FULL_SCREEN: Self = Self("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");
    pub const GEAR: Self = Self(
        "M12 6a6 6 0 1 0 .01 0M12 12v0m0-9v3m0 12v3M4.2 7.5l2.6 1.5m10.4 6 2.6 1.5m0-9L17.2 9M6.8 15l-2.6 1.5",
    );
    pub const HARE: Self =
        Self("M9 12C3 0 12-1 11 11h2c-1-12 8-11 2 1 7 4 3 9-3 9s-10-5-3-9m1 4v0m4 0v0");
    pub const HELP: Self = Self("M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5m0 5v0");
    pub const LEFT: Self = Self("m15 5-7 7 7 7");
    pub const MEDAL: Self = Self::new("M12 10a5.5 5.5 0 1 0 .01 0M9 11 5 3h14l-4 8");
    pub const MENU: Self = Self("M4 6h16M4 12h16M4 18h16");
    pub const MINUS: Self = Self("M5 12h14");
    pub const MUTE: Self = Self("M3 9h3l5-4v14l-5-4H3zm12.5 0q2 3 0 6M19 6q4 6 0 12");
    pub const ORBIT_LEFT: Self = Self("M19 18q0-9-14-9m5-5L5 9l5 5");
    pub const ORBIT_RIGHT: Self = Self("M5 18q0-9 14-9m-5-5 5 5-5 5");
    pub const PENCIL: Self = Self("m4 20 1-5L16 4l4 4L9 19zM13 7l4 4");
    pub const PLAY: Self = Self("m7 5 12 7-12 7zm2 4v6l6-3zm2 3h1");
    pub const PLUS: Self = Self("M5 12h14m-7-7v14");
    pub const REDO: Self = Self("m15 4 5 5-5 5m5-5H10a5 5 0 0 0 0 11h3");
    pub const RESTART: Self = Self("M5 9a8 8 0 1 1-.5 5M4 3v6h6");
    pub const REWIND: Self = Self("M11 6v12l-8-6zm10 0v12l-7-6z");
    pub const RIGHT: Self = Self("m9 5 7 7-7 7");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M5 12v8h14v-8");
    pub const SHIRT: Self = Self("M9 4 3 7l2 5 2-1v9h10v-9l2 1 2-5-6-3q-3 4-6 0");
    pub const SLIDERS: Self = Self("M4 6h16M4 12h16M4 18h16M9 4v4m7 2v4m-9 2v4");
    pub const SNAIL: Self = Self("M2 19h15q4 0 4-5V7m0 5-3-4M7 19a6.5 6.5 0 1 1 8-4c-2 4-7 1-5-2");
    pub const STEP_BACK: Self = Self("M6 6v12M18 6l-8 6 8 6z");
    pub const STEP_FORWARD: Self = Self("M18 6v12M6 6l8 6-8 6z");
    pub const TRASH: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const TROPHY: Self =
        Self("M7 4h10v6a5 5 0 0 1-10 0zm0 2H3q0 6 5 6m9-6h4q0 6-5 6m-4 3v5m-4 0h8");
    pub const TURTLE: Self = Self("M2 15c0-11 15-11 15 0zm15-1c0-7 9-3 3 0zM5 15v4m9-4v4");
    pub const UNDO: Self = Self("M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-3");
    pub const UP: Self = Self("m5 15 7-7 7 7");

    /// An icon that only one feature has.
    pub const fn new(path: &'static str) -> Self {
        Self(path)
    }
}

#[component]
pub fn IconPicture(icon: Icon) -> impl IntoView {
    view! {
        <i aria-hidden="true">
            <svg class="glyph" viewBox="0 0 24 24">
                <path d=icon.0 />
            </svg>
        </i>
    }
}
