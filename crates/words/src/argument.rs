//! The values that fill a message in.

/// A value for a variable of a message.
pub enum Argument {
    Text(String),
    /// A language may group its digits. So pass a year, a seed or anything to be typed as text.
    Number(u64),
}

/// A value for a variable that a plural form depends on.
pub struct Count(u64);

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
