use std::mem::discriminant;

use engine::level::{Goal, Player, Sketch};
use engine::{Direction, Size, Speed, Twists};

use super::drawing::Drawing;

/// A change to a part of a level that is not painted.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    /// The title as it was typed, before it is tidied.
    Title(String),
    Size(Size),
    Speed(Speed),
    Twists(Twists),
    Apples(u8),
    Seed(u64),
    Goal(Goal),
    /// This and the next two change the snake in the given seat.
    Heading(usize, Direction),
    Length(usize, u8),
    Player(usize, Player),
}

impl Setting {
    /// Whether this is part of the same change as `earlier`. Typing sends many values.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Length(seat, _), Self::Length(other, _)) => seat == other,
            (Self::Twists(_) | Self::Heading(..) | Self::Player(..), _) => false,
            _ => discriminant(self) == discriminant(earlier),
        }
    }

    pub(super) fn apply(&self, drawing: &mut Drawing) {
        let sketch = &mut drawing.sketch;
        match *self {
            Self::Title(ref title) => {
                sketch.title = title.replace(char::is_control, " ").trim().into();
            }
            Self::Size(size) => drawing.resize(size),
            Self::Speed(speed) => sketch.speed = speed,
            Self::Twists(twists) => sketch.twists = twists,
            Self::Apples(apples) => sketch.apples = apples,
            Self::Seed(seed) => sketch.seed = seed,
            Self::Goal(goal) => sketch.goal = goal,
            Self::Heading(seat, _) | Self::Length(seat, _) | Self::Player(seat, _)
                if seat >= sketch.starts.len() => {}
            Self::Heading(seat, heading) => sketch.starts[seat].heading = heading,
            Self::Length(seat, length) => sketch.starts[seat].length = length.max(1),
            Self::Player(seat, player) => set_player(sketch, seat, player),
        }
    }
}

/// People come before rivals, and all rivals have one skill, so the other seats follow.
fn set_player(sketch: &mut Sketch, seat: usize, player: Player) {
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
