//! Finding a level in a text as chats and mail give it: in a code fence, quoted, or among talk.

use super::lines::Line;
use super::picture;

/// These close a code span, a code fence or a quotation. None is a glyph.
const CLOSING_MARKS: [char; 3] = ['`', '"', '”'];
/// This is too short to be a row of gates.
const TILDE_FENCE: &str = "~~~";

/// The lines of the level that follow its heading, without the marks of a quote.
pub(super) fn level_lines<'a>(heading: Line, after: &[Line<'a>]) -> Vec<Line<'a>> {
    // Some chats mark only the first line of a quote.
    let depth = heading.quote_depth().min(after.first().map_or(0, |line| line.quote_depth()));
    let mut lines = Vec::new();
    for quoted in after.iter().take_while(|line| line.quote_depth() >= depth) {
        let mut line = quoted.unquoted(depth);
        let is_closed = !line.is_setting() && line.text.ends_with(CLOSING_MARKS);
        if line.text.trim_start() == TILDE_FENCE {
            break;
        } else if is_closed {
            line.text = line.text.trim_end_matches(CLOSING_MARKS).trim_end();
        }
        lines.extend(Some(line).filter(|line| !line.text.is_empty()));
        // A fence may also open after the heading, round the picture alone.
        if is_closed && lines.iter().any(|line| !line.is_setting()) {
            break;
        }
    }
    // Talk among the rows is left in, so that it is refused and no row is lost.
    if let Some(last) = lines.iter().rposition(|line| !is_talk(*line)) {
        lines.truncate(last + 1);
    }
    lines
}

/// Whether a line is more likely to be talk than a setting or a row with a slip in it.
fn is_talk(line: Line) -> bool {
    match line.text.split_once(':') {
        Some((name, _)) => name.split_whitespace().count() != 1,
        None => !picture::resembles_row(line),
    }
}
