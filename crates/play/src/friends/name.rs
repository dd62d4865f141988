//! The name that a player goes by.

use std::sync::Arc;

const JOINER: char = '\u{200D}';

/// One line of 1 to 20 characters, with nothing in it that hides text or turns it round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerName(Arc<str>);

impl PlayerName {
    /// These are Unicode's characters, of which a flag or an accented letter can take several.
    pub const MAX_CHARACTERS: usize = 20;

    /// Makes a name of any text, by cleaning and cutting it. Gives `None` if nothing is left.
    pub fn new(text: &str) -> Option<Self> {
        let mut name = String::new();
        // The length in bytes up to the last place where a cut breaks nothing.
        let mut whole = 0;
        let mut count = 0;
        for next in text.chars().filter(|&next| next.is_whitespace() || !is_hidden(next)) {
            let next = if next.is_whitespace() { ' ' } else { next };
            let starts_word = name.is_empty() || name.ends_with(' ');
            if starts_word && (next == ' ' || is_mark(next)) {
                continue;
            }
            if !continues(&name[whole..], next) {
                whole = name.len();
            }
            if count == Self::MAX_CHARACTERS {
                name.truncate(whole);
                break;
            }
            name.push(next);
            count += 1;
        }
        let name = name.trim_ascii_end();
        (!name.is_empty()).then(|| Self(name.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name as it is shown among other text.
    pub fn in_sentence(&self) -> String {
        words::isolated(&self.0)
    }
}

/// Controls, marks of direction, blanks that are no spaces, and what broken encoding is read as.
fn is_hidden(character: char) -> bool {
    character.is_control()
        || matches!(
            u32::from(character),
            0xAD | 0x61C | 0x115F | 0x1160 | 0x180E | 0x200B | 0x200E | 0x200F | 0x202A..=0x202E
                | 0x2060..=0x206F | 0x2800 | 0x3164 | 0xFEFF | 0xFFA0 | 0xFFF9..=0xFFFF
        )
}

/// Whether `next` is a part of what is seen as one character, and begins with `start`.
///
/// Unicode's full tables would add more to the download than the rest of the challenges do.
fn continues(start: &str, next: char) -> bool {
    let is_flag_letter = |letter| matches!(letter, '🇦'..='🇿');
    let is_half_a_flag = start.chars().count() == 1 && start.starts_with(is_flag_letter);
    is_mark(next)
        || (start.ends_with(JOINER) && next != ' ')
        || (is_half_a_flag && is_flag_letter(next))
}

/// Whether this only changes the character before it.
fn is_mark(character: char) -> bool {
    match u32::from(character) {
        // Accents.
        0x300..=0x36F | 0x1AB0..=0x1AFF | 0x1DC0..=0x1DFF | 0x3099 | 0x309A => true,
        // The vowel signs of Hebrew, Arabic and Thai.
        0x591..=0x5BD | 0x64B..=0x65F | 0xE31 | 0xE34..=0xE3A | 0xE47..=0xE4E => true,
        // The scripts of India each have theirs at the same places in a block of 128.
        code @ 0x900..=0xD7F => matches!(code % 128, 0x01..=0x03 | 0x3C | 0x3E..=0x4D),
        // Joiners, and the keycaps, styles, skin tones and tags of emoji.
        0x200C | 0x200D | 0x20D0..=0x20FF | 0xFE00..=0xFE0F => true,
        0x1F3FB..=0x1F3FF | 0xE0000..=0xE01EF => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use engine::RandomStream;

    use super::PlayerName;

    fn cleaned(text: &str) -> String {
        PlayerName::new(text).map(|name| name.as_str().into()).unwrap_or_default()
    }

    #[test]
    fn names_in_any_script_stay_as_they_are() {
        for name in
            ["Ann", "Zoë O'Neil", "<b>&amp;</b>", "李小龙", "प्रिया", "علی‌رضا", "👩🏽‍🚀 🇧🇷", "{ $name }"]
        {
            assert_eq!(cleaned(name), name);
        }
    }

    #[test]
    fn what_cannot_be_seen_is_left_out() {
        assert_eq!(cleaned("  Ann\r\n\tLee\u{A0}"), "Ann Lee");
        assert_eq!(cleaned("\u{202E}A\u{0}n\u{2066}n\u{1B}\u{FFFD}"), "Ann");
        for blank in ["", " \n", "\u{200B}\u{3164}", "\u{200D}\u{301} \u{FE0F}"] {
            assert_eq!(PlayerName::new(blank), None);
        }
    }

    #[test]
    fn a_long_name_is_cut_between_whole_characters() {
        assert_eq!(cleaned(&"🐲".repeat(500)), "🐲".repeat(20));
        let start = "a".repeat(19);
        for last in ["e\u{301}", "🇧🇷", "👍🏽", "👩‍🚀", "❤️", "1️⃣", "कि", " b"]
        {
            assert_eq!(cleaned(&format!("{start}{last}")), start, "{last}");
        }
        assert_eq!(cleaned(&format!("a{}", "🇧🇷".repeat(10))), format!("a{}", "🇧🇷".repeat(9)));
        assert_eq!(cleaned(&"👨‍👩‍👧‍👦".repeat(3)), "👨‍👩‍👧‍👦".repeat(2));
    }

    #[test]
    fn a_name_that_has_been_made_is_made_the_same_again() {
        let parts = ['a', ' ', '\n', '\u{200D}', '\u{301}', '\u{202E}', '🇧', '🐲'];
        let mut random = RandomStream::new(1, "names", 0);
        for _ in 0..2_000 {
            let text = String::from_iter((0..40).map(|_| parts[random.next_u64() as usize % 8]));
            let name = cleaned(&text);
            assert!(name.chars().count() <= PlayerName::MAX_CHARACTERS);
            assert_eq!(cleaned(&name), name, "{text:?}");
        }
    }

    #[test]
    fn only_a_name_that_runs_from_the_right_is_isolated() {
        let in_sentence = |text| PlayerName::new(text).unwrap().in_sentence();
        assert_eq!([in_sentence("Ann"), in_sentence("דן")], ["Ann", "\u{2068}דן\u{2069}"]);
    }
}
