//! The English that the public API returns, which is all the English in the engine.
//!
//! The game itself shows the messages of the catalogue. A test in `words` keeps the two the same.

use std::fmt;

use crate::replay::ReplayError;
use crate::{RulesError, Size, Twist};

/// The summary of each twist, by its name in links.
static SUMMARIES: &[(&str, &str)] = &[
    ("wrap", "Go out at one edge, and come in at the other."),
    ("big", "After five small apples comes a big one, worth five points."),
    ("flying", "Apples fly, and bounce off everything."),
    ("levels", "Every five apples, you get faster."),
    ("bonus", "Every fifth apple brings a creature. Catch it fast for more points."),
    ("blocks", "Every second apple adds a block."),
    ("portal", "Apples come in pairs. Eat one and come out at the other."),
    ("twin", "Each apple swaps head and tail."),
    ("gentle", "You wait instead of crashing, until there is no way out."),
    ("statue", "Each apple leaves a stone copy of your body. It breaks later."),
    ("mines", "Each apple lays a mine. If you come near, you have three steps to get away."),
    ("mirror", "A second snake copies you. Both eat, and both can crash."),
    ("harvest", "The first apple turns into 24, and more keep coming."),
    ("dice", "Eat the last apple, and one to six more come."),
    ("shields", "Apples have shields on up to three sides. Find the way in."),
    ("gaps", "Your body has gaps that you can go through. You grow twice as fast."),
    ("fire", "Every fourth apple is a chilli. Burn through blocks, and through yourself."),
    ("crates", "Each apple comes in a crate. Push it onto a mark to open it."),
    ("phase", "Pass through pale things. Each apple swaps which things are pale."),
    ("arrows", "Each turn leaves an arrow. It turns you when you come back."),
    ("bridges", "Every second apple adds a bridge, where you can cross your own body."),
    ("gates", "Every second apple adds a gate, which moves you one step sideways."),
    ("spikes", "Your body has spikes, so do not run right beside it."),
    ("poison", "Each apple comes with a bad one. Eat that, and you cannot steer for a while."),
    ("magnet", "Apples move toward your head."),
    ("night", "You see only what is near you or an apple. Eat to get more light."),
    ("keys", "Each apple is locked. Get the key first."),
    ("zen", "Nothing can hurt you. Play until you choose to stop."),
    ("tally", "Five apples have numbers. Eat them in order."),
];

/// The reason for each conflict. An id is the link names of a twist and of what it conflicts with.
static CONFLICTS: &[(&str, &str)] = &[
    ("wrap_box", "wrap needs an open edge, and the box maze has none."),
    ("big_versus", "a big apple is worth more points, and a match has none."),
    ("bonus_versus", "the creature is worth only points, and a match has none."),
    ("gentle_versus", "in a match, no snake can wait for the others."),
    ("mirror_portal", "a portal would take one snake out of the mirror."),
    ("mirror_versus", "in a match, each player steers one snake."),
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
    ("tally_harvest", "1-2-3 and harvest each decide how many apples are out."),
    ("tally_dice", "1-2-3 and dice each decide how many apples are out."),
    ("tally_phase", "1-2-3 and phase each decide which apple is next."),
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
            Self::ManualForOne => f.write_str("Step by step is for one player."),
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
