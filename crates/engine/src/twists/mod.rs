//! The twists, one to a file.

/// Declares each twist's module and lists its `TWIST`.
macro_rules! twists {
    ($($name:ident,)*) => {
        $(pub mod $name;)*
        pub(super) const ALL: &[&crate::Twist] = &[$(&$name::TWIST),*];
    };
}

// Replays store a twist as its index in this list, so new ones go at the end.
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
