//! Which games a score has to be earned in.

use engine::Rules;

use crate::source::Source;

/// With all the twists of any row, a score takes patience and no skill.
const FREE_POINTS: [&[&str]; 5] = [
    // Nothing crashes.
    &["zen"],
    &["gentle"],
    // Only a wall stops a burning snake, and one chilli can follow another.
    &["fire", "wrap"],
    // The apples come to a snake that nobody steers.
    &["magnet", "wrap"],
    // The creatures come so often that they give most of the score.
    &["bonus", "harvest"],
];

/// A level's author can lay its apples in a row, and the score of a match is its rounds.
pub fn earns_score_prizes(source: Source) -> bool {
    let gives_points_away =
        |rules| FREE_POINTS.iter().any(|twists| twists.iter().all(|name| has_twist(rules, name)));
    !source.is_level() && !source.is_match() && !gives_points_away(source.rules())
}

pub fn has_twist(rules: Rules, name: &str) -> bool {
    rules.twists.iter().any(|twist| twist.name() == name)
}
