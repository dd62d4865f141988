//! Filling a message in with its arguments.

/// A message, or one variant of a select.
pub type Pattern = &'static [Part];

pub enum Part {
    Text(&'static str),
    /// The argument with this index.
    Argument(u8),
    /// The first variant whose key the argument with this index matches, or else the last.
    Select(u8, &'static [(&'static str, Pattern)]),
}

/// A value for a variable of a message.
pub enum Argument {
    Text(String),
    Number(u64),
}

/// A value for a variable that a plural form depends on.
pub struct Count(u64);

impl Argument {
    fn to_text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string(),
        }
    }

    fn matches(&self, key: &str) -> bool {
        self.to_text() == key || matches!((self, key), (Self::Number(1), "one"))
    }
}

impl From<Count> for Argument {
    fn from(count: Count) -> Self {
        Self::Number(count.0)
    }
}

macro_rules! convert_texts {
    ($($text:ty),*) => {$(
        impl From<$text> for Argument {
            fn from(text: $text) -> Self {
                Self::Text(text.into())
            }
        }
    )*};
}
convert_texts!(String, &String, &str, char);

macro_rules! convert_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Count {
            fn from(number: $number) -> Self {
                Self(number as u64)
            }
        }

        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as u64)
            }
        }
    )*};
}
convert_numbers!(u8, u16, u32, u64, usize);

pub fn format(pattern: Pattern, arguments: &[Argument]) -> String {
    let mut text = String::new();
    for part in pattern {
        match *part {
            Part::Text(words) => text += words,
            Part::Argument(index) => text += &arguments[usize::from(index)].to_text(),
            Part::Select(index, variants) => {
                let argument = &arguments[usize::from(index)];
                let chosen = variants.iter().find(|(key, _)| argument.matches(key));
                if let Some((_, variant)) = chosen.or(variants.last()) {
                    text += &format(variant, arguments);
                }
            }
        }
    }
    text
}

/// The text of a message that has no arguments. One shared call is smaller than many copies.
#[inline(never)]
pub fn plain(text: &str) -> String {
    text.into()
}

/// `family` holds `KEY=TEXT` and a zero for each member, which compresses better than a table.
pub fn member(family: &str, key: &str) -> Option<String> {
    family.split('\0').find_map(|member| member.strip_prefix(key)?.strip_prefix('=')).map(plain)
}

#[cfg(test)]
mod tests {
    use super::Part::{Select, Text};
    use super::*;

    const APPLES: Pattern = &[Select(
        0,
        &[
            ("0", &[Text("no apples")]),
            ("one", &[Text("an apple")]),
            ("other", &[Part::Argument(0), Text(" apples")]),
        ],
    )];

    #[test]
    fn a_number_picks_its_own_variant_or_else_its_plural_form() {
        let texts = [0_u32, 1, 11].map(|count| format(APPLES, &[count.into()]));
        assert_eq!(texts, ["no apples", "an apple", "11 apples"]);
    }

    #[test]
    fn a_member_is_found_only_by_its_whole_key() {
        let found =
            ["wrap", "wrap-box", "box", ""].map(|key| member("wrap-box=No\0wrap=a=b\0", key));
        assert_eq!(found, [Some("a=b".into()), Some("No".into()), None, None]);
    }

    #[test]
    fn an_argument_that_looks_like_a_message_stays_as_it_is() {
        assert_eq!(format(APPLES, &["{ $count } <b>".into()]), "{ $count } <b> apples");
    }
}
