use engine::Twist;
use words::names;

/// Pairs each twist's name with its summary.
///
/// A long list would hide the board, so with more than `max_explained` the summaries are empty.
pub fn twist_lines(twists: &[&Twist], max_explained: usize) -> Vec<(String, String)> {
    let is_explained = twists.len() <= max_explained;
    let summary = |twist| if is_explained { names::twist_summary(twist) } else { String::new() };
    twists.iter().map(|twist| (names::twist(twist), summary(twist))).collect()
}
