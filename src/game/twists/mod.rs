//! The twists, one to a file.

/// Declares each twist's module and lists its `TWIST`.
macro_rules! twists {
    ($($name:ident,)*) => {
        $(pub(super) mod $name;)*
        pub(super) const ALL: &[&super::Twist] = &[$(&$name::TWIST),*];
    };
}

// Replays store a twist as its place in this list, and twists act in this order,
// so new ones go at the end.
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
}
