//! Keeps text that runs one way from disordering a sentence that runs the other.

const ISOLATE: char = '\u{2068}';
const END_OF_ISOLATE: char = '\u{2069}';

/// A name or a title that can stand anywhere. One that is written from the right is isolated, or it
/// would change places with a number beside it.
pub fn isolated(text: &str) -> String {
    in_sentence(text, false)
}

/// Isolates `text` only if it runs against its sentence, so that ordinary text has no marks.
pub(crate) fn in_sentence(text: &str, is_sentence_right_to_left: bool) -> String {
    let runs_against = text.contains(is_right_to_left) != is_sentence_right_to_left;
    let mut fitted = String::from(text);
    if runs_against && !text.is_empty() && !text.contains(ISOLATE) {
        fitted.insert(0, ISOLATE);
        fitted.push(END_OF_ISOLATE);
    }
    fitted
}

fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
}
