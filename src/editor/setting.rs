//! All of a level that is not painted.

use std::mem::discriminant;

use crate::game::level::{Goal, Player, Sketch};
use crate::game::{Direction, Size, Speed, Twists};

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    /// As it was typed.
    Title(String),
    Size(Size),
    Speed(Speed),
    Twists(Twists),
    Apples(u8),
    Seed(u64),
    Goal(Goal),
    /// These three are of the snake in a seat.
    Heading(usize, Direction),
    Length(usize, u8),
    Player(usize, Player),
}

impl Setting {
    /// Whether it takes the place of `earlier`. What is typed or slid comes many times for one change.
    pub(super) fn goes_on_from(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Length(seat, _), Self::Length(other, _)) => seat == other,
            (Self::Twists(_) | Self::Heading(..) | Self::Player(..), _) => false,
            _ => discriminant(self) == discriminant(earlier),
        }
    }

    pub(super) fn apply(&self, sketch: &mut Sketch) {
        match *self {
            Self::Title(ref title) => {
                sketch.title = title.replace(char::is_control, " ").trim().into();
            }
            Self::Size(size) => resize(sketch, size),
            Self::Speed(speed) => sketch.speed = speed,
            Self::Twists(twists) => sketch.twists = twists,
            Self::Apples(apples) => sketch.apples = apples,
            Self::Seed(seed) => sketch.seed = seed,
            Self::Goal(goal) => sketch.goal = goal,
            Self::Heading(seat, _) | Self::Length(seat, _) | Self::Player(seat, _)
                if seat >= sketch.starts.len() => {}
            Self::Heading(seat, heading) => sketch.starts[seat].heading = heading,
            Self::Length(seat, length) => sketch.starts[seat].length = length.max(1),
            Self::Player(seat, player) => seat_player(sketch, seat, player),
        }
    }
}

/// Keeps the top left corner.
fn resize(sketch: &mut Sketch, size: Size) {
    sketch.cells = size.cells().map(|cell| sketch.thing_at(cell)).collect();
    sketch.size = size;
    sketch.starts.retain(|start| size.contains(start.head));
}

/// People come before rivals, and all rivals have one skill, so the other seats follow.
fn seat_player(sketch: &mut Sketch, seat: usize, player: Player) {
    for (other, start) in sketch.starts.iter_mut().enumerate() {
        let follows = match player {
            Player::Person => other <= seat,
            Player::Rival(_) => other >= seat || start.player != Player::Person,
        };
        if follows {
            start.player = player;
        }
    }
}
