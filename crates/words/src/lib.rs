//! Everything that a player reads or hears. The messages are the Fluent files in `locales`.
//!
//! Code picks an id and its arguments with [`t!`]. It never joins words, adds an "s" or compares
//! text, since none of that works in another language.

mod argument;
mod direction;
pub mod errors;
mod format;
pub mod language;
pub mod list;
pub mod names;
pub mod narration;

pub use direction::isolated;

/// A struct for each message, and a function for each family. Only [`t!`] names them.
///
/// `VERSION` tells whether a language's files were made from the same ids and arguments.
#[doc(hidden)]
#[allow(non_camel_case_types)]
pub mod catalogue {
    use crate::argument::{Argument, Count};
    use crate::format::{format, member, plain};

    include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
}

/// The text of a message.
///
/// ```
/// use dragon_snake_words::t;
///
/// assert_eq!(t!(goal_apples, count = 1_u32), "Eat 1 apple");
/// let count = 20_u32;
/// assert_eq!(t!(goal_apples, count), "Eat 20 apples");
/// ```
///
/// An unknown id does not compile, and nor does a missing or an unknown argument:
///
/// ```compile_fail,E0063
/// dragon_snake_words::t!(goal_apples);
/// ```
///
/// Messages whose ids are `FAMILY-KEY` are looked up by a key, such as a twist's name in links:
///
/// ```
/// use dragon_snake_words::t;
///
/// assert_eq!(t!(twist_name["fire"]).as_deref(), Some("Fire"));
/// assert_eq!(t!(twist_name["ice"]), None);
/// ```
#[macro_export]
macro_rules! t {
    ($family:ident[$key:expr]) => {
        $crate::catalogue::$family($key)
    };
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::catalogue::$id { $($name: $crate::t!(@value $name $($value)?).into()),* }.text()
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
