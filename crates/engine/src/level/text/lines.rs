use super::error::Position;

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Each character that is not a space.
    pub fn glyphs(self) -> impl Iterator<Item = (Position, char)> {
        let positions = (1..).map(move |column| Position { line: self.number, column });
        positions.zip(self.text.chars()).filter(|(_, glyph)| !glyph.is_whitespace())
    }

    pub fn start(self) -> Position {
        self.position_of(self.text)
    }

    pub fn end(self) -> Position {
        self.position_of("")
    }

    /// Where `ending`, which is the last part of the line, begins after any spaces.
    pub fn position_of(self, ending: &str) -> Position {
        let before = &self.text[..self.text.len() - ending.trim_start().len()];
        Position { line: self.number, column: before.chars().count() + 1 }
    }
}

/// Lines end in LF, CR LF or CR, and the first may begin with a byte-order mark.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let numbered = lines.zip(1..).map(|(text, number)| Line { number, text: text.trim_end() });
    numbered.filter(|line| !line.text.is_empty())
}
