//! The twists, one to a file.

/// Declares each twist's module and lists its `TWIST`.
macro_rules! twists {
    ($($name:ident,)*) => {
        $(pub(super) mod $name;)*
        pub(super) const ALL: &[&super::Twist] = &[$(&$name::TWIST),*];
    };
}

/// The terms that twists are written in.
mod prelude {
    pub(super) use crate::game::hooks::Hooks;
    pub(super) use crate::game::look::*;
    pub(super) use crate::game::state::State;
    pub(super) use crate::game::twist::Order;
    pub(super) use crate::game::*;
}

// Replays store a twist as its place in this list, so new ones go at the end.
twists! {
    wrap,
    big,
    flying,
    levels,
    bonus,
    blocks,
    portal,
    twin,
    gentle,
    statue,
    mines,
    mirror,
    harvest,
    dice,
    shields,
    gaps,
    fire,
    crates,
    phase,
    arrows,
    bridges,
    gates,
    spikes,
    poison,
    magnet,
    night,
    keys,
    zen,
    tally,
}
