use super::error::Position;

const QUOTE_MARK: char = '>';

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    number: usize,
    /// The characters of the pasted line that come before `text`.
    skipped: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_setting(self) -> bool {
        self.text.contains(':')
    }

    /// How many quote marks it begins with. An arrow that points right looks the same.
    pub fn quote_depth(self) -> usize {
        self.glyphs().take_while(|(_, glyph)| *glyph == QUOTE_MARK).count()
    }

    /// The line without its first `depth` quote marks.
    pub fn unquoted(self, depth: usize) -> Self {
        let text = self.text.splitn(depth + 1, QUOTE_MARK).last().unwrap_or_default();
        let marks = &self.text[..self.text.len() - text.len()];
        Self { skipped: self.skipped + marks.chars().count(), text, ..self }
    }

    /// Each character that is not a space.
    pub fn glyphs(self) -> impl Iterator<Item = (Position, char)> {
        let positions =
            (self.skipped + 1..).map(move |column| Position { line: self.number, column });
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
        Position { line: self.number, column: self.skipped + before.chars().count() + 1 }
    }
}

/// Lines end in LF, CR LF or CR, and the first may begin with a byte-order mark.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let numbered =
        lines.zip(1..).map(|(text, number)| Line { number, skipped: 0, text: text.trim_end() });
    numbered.filter(|line| !line.text.is_empty())
}
