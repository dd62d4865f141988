//! The secret that names a room.

use std::fmt;
use std::str::FromStr;

const DIGITS: usize = 20;
const GROUP: usize = 4;
/// The zeros of the digits that keyboards type: ASCII, Arabic, Persian, Devanagari, Bengali, Thai
/// and full-width.
const ZEROS: [char; 7] = ['0', '٠', '۰', '०', '০', '๐', '０'];

/// 63 random bits as 19 digits, and a check digit. Digits can be read aloud in any language.
///
/// ```
/// use dragon_snake_online::{CodeError, RoomCode};
///
/// let code = RoomCode::new(2_469_135_780_246_913_578);
/// assert_eq!(code.to_string(), "1234-5678-9012-3456-7894");
/// assert_eq!("l234 5678 9O12 3456 7894".parse(), Ok(code));
/// assert_eq!("1234 5678 9012 3456 7984".parse::<RoomCode>(), Err(CodeError::Mistyped));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomCode([u8; DIGITS]);

/// Why a text is not a room's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// It has this letter, which is no digit and looks like none.
    NotADigit(char),
    /// It has fewer than 20 digits.
    TooShort,
    /// It has more than 20 digits.
    TooLong,
    /// A digit is wrong, or two have changed places.
    Mistyped,
}

impl RoomCode {
    /// `random` must come from a secure generator, since the code is all that guards the room.
    pub fn new(random: u64) -> Self {
        let (mut digits, mut rest) = ([0; DIGITS], random >> 1);
        for digit in digits[..DIGITS - 1].iter_mut().rev() {
            (*digit, rest) = ((rest % 10) as u8, rest / 10);
        }
        digits[DIGITS - 1] = (10 - luhn_sum(&digits)) % 10;
        Self(digits)
    }
}

/// The sum of the Luhn algorithm, which is 0 for a code with the right check digit.
fn luhn_sum(digits: &[u8; DIGITS]) -> u8 {
    let doubled = |digit: u8| digit * 2 % 10 + digit / 5;
    digits.chunks(2).map(|pair| doubled(pair[0]) + pair[1]).sum::<u8>() % 10
}

fn digit_of(letter: char) -> Result<u8, CodeError> {
    let after = |zero: char| u32::from(letter).checked_sub(zero.into()).filter(|&value| value < 10);
    match letter {
        'O' | 'o' => Ok(0),
        'I' | 'i' | 'L' | 'l' => Ok(1),
        _ => Ok(ZEROS.into_iter().find_map(after).ok_or(CodeError::NotADigit(letter))? as u8),
    }
}

/// Reads a code or a whole invitation, and skips spaces and punctuation.
impl FromStr for RoomCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let in_link = text.split_once("#room=").and_then(|(_, rest)| rest.split('&').next());
        let letters = in_link.unwrap_or(text).chars().filter(|letter| letter.is_alphanumeric());
        let digits: Vec<u8> = letters.take(DIGITS + 1).map(digit_of).collect::<Result<_, _>>()?;
        match digits[..].try_into() {
            Ok(digits) if luhn_sum(&digits) == 0 => Ok(Self(digits)),
            Ok(_) => Err(CodeError::Mistyped),
            Err(_) if digits.len() < DIGITS => Err(CodeError::TooShort),
            Err(_) => Err(CodeError::TooLong),
        }
    }
}

/// The text that follows `#room=` in an invitation.
impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, digit)| {
            let dash = if index > 0 && index % GROUP == 0 { "-" } else { "" };
            write!(f, "{dash}{digit}")
        })
    }
}
