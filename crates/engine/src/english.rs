//! The English that the public API returns, which is all the English in the engine.
//!
//! The game itself shows the messages of the catalogue. A test in `words` keeps the two the same.

use std::fmt;

use crate::replay::ReplayError;
use crate::{RulesError, Size, Twist};

/// The summary of each twist, by its name in links.
static SUMMARIES: &[(&str, &str)] = &[
    ("wrap", "Edges lead to the opposite side."),
    ("big", "After five small apples comes a big one, worth five points."),
    ("flying", "Apples fly diagonally and bounce off all that they meet."),
    ("levels", "Every five apples is a level, and each level is faster."),
    ("bonus", "Every fifth apple brings a creature. The sooner you catch it, the more it scores."),
    ("blocks", "Every second apple adds a block."),
    ("portal", "Apples come in pairs. Eat one and come out at the other."),
    ("twin", "Each apple swaps head and tail."),
    ("gentle", "The snake waits instead of crashing, until no move is left."),
    ("statue", "Each apple leaves a stone copy of your body, which later crumbles."),
    ("mines", "Each apple lays a mine. Come near, and you have three steps to get clear."),
    ("mirror", "A second snake mirrors yours. Both eat, and neither may crash."),
    ("harvest", "The first apple bursts into 24, which never run out."),
    ("dice", "Eat the last apple, and a throw brings one to six more."),
    ("shields", "Apples wear armour on up to three sides. Find the way in."),
    ("gaps", "Every other cell of your body can be crossed. You grow twice as fast."),
    ("fire", "Every fourth apple is a chilli. Burn through blocks, and through yourself."),
    ("crates", "Each apple comes in a crate. Push it onto a mark to open it."),
    ("phase", "Each apple swaps two worlds. What is faint is in the other, and can be crossed."),
    ("arrows", "Each turn leaves an arrow, which steers you when you come back to it."),
    ("bridges", "Every second apple adds a bridge, where you can cross your own body."),
    ("gates", "Every second apple adds a gate, which moves you into its other lane."),
    ("spikes", "Your body has spikes, so you cannot run right beside it."),
    ("poison", "Each apple has a bad twin. Eat that, and you stagger out of control."),
    ("magnet", "Apples drift toward your head."),
    ("night", "Only what is near you or an apple is lit. Eating widens the light."),
    ("keys", "Each apple comes locked. Fetch the key first."),
    ("zen", "Nothing can hurt you. Play until you choose to stop."),
    ("tally", "Five numbered apples, to be eaten in order."),
];

/// The reason for each conflict. An id is the link names of a twist and of what it conflicts with.
static CONFLICTS: &[(&str, &str)] = &[
    ("wrap_box", "wrap needs an open edge, and the box maze has none."),
    ("big_versus", "a big apple is worth more points, and a match has none."),
    ("bonus_versus", "the creature is worth only points, and a match has none."),
    ("gentle_versus", "in a match, no snake can wait for the others."),
    ("mirror_portal", "a portal would take one snake out of the mirror."),
    ("mirror_versus", "in a match, each seat steers one snake."),
    ("dice_harvest", "dice and harvest each decide how many apples are out."),
    ("shields_flying", "shields would fly into the snake with no warning."),
    ("crates_big", "a big apple fits in no crate."),
    ("crates_shields", "shields would stop a crate from being pushed."),
    ("gates_mirror", "a gate would take one snake out of the mirror."),
    ("poison_versus", "a match is to be won by steering, which poison takes away."),
    ("magnet_shields", "a magnet would pull shields into the snake."),
    ("zen_gentle", "zen has no crash for gentle to wait at."),
    ("zen_statue", "zen passes through statues."),
    ("zen_mines", "mines cannot hurt in zen."),
    ("zen_shields", "zen passes through shields."),
    ("zen_gaps", "zen passes through the body with no need of gaps."),
    ("zen_fire", "zen leaves nothing in the way for fire to burn."),
    ("zen_bridges", "zen passes through the body with no need of bridges."),
    ("zen_spikes", "spikes cannot hurt in zen."),
    ("zen_versus", "nobody could lose a round of zen."),
    ("tally_harvest", "tally and harvest each decide how many apples are out."),
    ("tally_dice", "tally and dice each decide how many apples are out."),
    ("tally_phase", "tally and phase each decide which apple is next."),
];

/// Why the twist with the link name `twist` makes no sense with `other`.
pub(crate) fn conflict_reason(twist: &str, other: &str) -> &'static str {
    let conflict = CONFLICTS.iter().find(|(id, _)| id.split_once('_') == Some((twist, other)));
    conflict.map_or("", |(_, reason)| reason)
}

impl Twist {
    /// What it does, in one line for the player.
    pub fn summary(&self) -> &'static str {
        SUMMARIES.iter().find(|(name, _)| *name == self.name).map_or("", |(_, summary)| summary)
    }
}

#[doc(hidden)]
impl RulesError {
    /// The id of the conflict behind [`Twists`](Self::Twists), for looking up its message.
    pub fn conflict_id(self) -> Option<&'static str> {
        CONFLICTS.iter().find(|(_, reason)| self == Self::Twists(reason)).map(|(id, _)| *id)
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => f.write_str("The size must be 5 to 64 cells a side."),
            Self::Speed => f.write_str("The speed must be 30 to 1000 ms a step."),
            Self::Apples => f.write_str("There must be 1 to 10 apples."),
            Self::TooSmallFor(maze) => {
                let size = Size::new(maze.min_side(), maze.min_side());
                write!(f, "The {} maze needs a size of at least {size}.", maze.name())
            }
            Self::Twists(reason) => write!(f, "These twists cannot be played: {reason}"),
            Self::Seats => f.write_str("A match needs 2 to 4 snakes, and a player for one."),
            Self::ManualForOne => f.write_str("Manual speed needs a single player."),
        }
    }
}

impl std::error::Error for RulesError {}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("This replay ")?;
        f.write_str(match self {
            Self::TooLong => "is too long: the limits are 5,000,000 steps and 1 MB of code.",
            Self::StrayCharacter => "is damaged: a code holds only A-Z, a-z, 0-9, - and _.",
            Self::Damaged => "is damaged: its code was cut short or altered.",
            Self::TooNew => "needs a newer version of the game. Reload to update.",
            Self::Impossible => "describes a game that the rules do not allow.",
        })
    }
}

impl std::error::Error for ReplayError {}
