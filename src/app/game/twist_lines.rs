use engine::Twist;
use words::names;

/// Pairs each twist's name with what it does.
///
/// A card takes its room from the board. So only a lone twist is explained in full, and with more
/// than `max_explained` there are only names.
pub fn twist_lines(twists: &[&Twist], max_explained: usize) -> Vec<(String, String)> {
    let explain = |twist| match twists.len() {
        1 => names::twist_summary(twist),
        count if count <= max_explained => names::twist_tagline(twist),
        _ => String::new(),
    };
    twists.iter().map(|twist| (names::twist(twist), explain(twist))).collect()
}
