//! The looks of what the twists put on the board. Each file has the name of its twist's file in the
//! engine, and a twist that puts nothing on the board has none.

/// Declares each twist's module and lists its `LOOKS`.
macro_rules! twists {
    ($($name:ident,)*) => {
        $(mod $name;)*
        pub const LOOKS: &[crate::look::LookTable] = &[$($name::LOOKS),*];
    };
}

twists! {
    arrows,
    bonus,
    bridges,
    crates,
    fire,
    flying,
    gates,
    keys,
    magnet,
    mines,
    mirror,
    poison,
    portal,
    shields,
    spikes,
    statue,
    tally,
    zen,
}
