//! Which seat a finger steers, when several people play at one device.

use engine::{Orientation, Seats, Size};

use crate::game::{GameIntent, GameState};
use crate::input::{Contact, Corner, Device, Swipe, Target};
use crate::run::Turn;

/// A part of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Anywhere,
    Left,
    Right,
    Top,
    Bottom,
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

/// How the screen is shared out. Each player swipes on the side where their snake starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides {
    seats: Seats,
    /// How many people share the screen.
    players: usize,
    size: Size,
    orientation: Orientation,
}

#[doc(hidden)]
impl GameState {
    pub fn sides(&self) -> Sides {
        let (seats, size) = (self.game().scenario().seats(), self.game().board().size());
        Sides { seats, players: self.players_here(), size, orientation: self.orientation() }
    }

    /// Where the snake of `seat` starts. A level of the quest has each in a quarter of its own.
    pub fn corner_of(&self, seat: usize) -> Side {
        let level = self.source().quest_level().map(|it| it.level());
        let Some(start) = level.and_then(|level| level.starts.get(seat)) else {
            return self.sides().of_start(seat);
        };
        let size = self.game().board().size();
        let corner = match (2 * start.head.row < size.rows, 2 * start.head.col < size.cols) {
            (true, true) => Side::TopLeft,
            (true, false) => Side::TopRight,
            (false, true) => Side::BottomLeft,
            (false, false) => Side::BottomRight,
        };
        corner.on_screen(self.orientation())
    }
}

impl Sides {
    /// The side of each player. Two players have an end of the board each.
    pub fn of_players(self) -> impl Iterator<Item = Side> {
        // Of three snakes, the first two start side by side.
        let is_tall = self.size.rows > self.size.cols && self.seats.count() != 3;
        let on_board: &[Side] = match self.players {
            1 => &[Side::Anywhere],
            2 if is_tall => &[Side::Top, Side::Bottom],
            2 => &[Side::Left, Side::Right],
            players => &self.starts()[..players],
        };
        on_board.iter().map(move |side| side.on_screen(self.orientation))
    }

    /// A seat that has just lost its player can still be asked about, by a view that is about to go.
    pub fn of(self, seat: usize) -> Side {
        self.of_players().nth(seat).unwrap_or(Side::Anywhere)
    }

    /// Where the snake of `seat` starts a match, which is within its player's side.
    pub fn of_start(self, seat: usize) -> Side {
        self.starts().get(seat).map_or(Side::Anywhere, |side| side.on_screen(self.orientation))
    }

    fn starts(self) -> &'static [Side] {
        match self.seats.count() {
            3 => &[Side::BottomLeft, Side::BottomRight, Side::Top],
            _ => &[Side::TopLeft, Side::BottomRight, Side::TopRight, Side::BottomLeft],
        }
    }
}

impl Side {
    /// The name that the stylesheet and the catalogue know it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Anywhere => "anywhere",
            Self::Left => "left",
            Self::Right => "right",
            Self::Top => "top",
            Self::Bottom => "bottom",
            Self::TopLeft => "top_left",
            Self::TopRight => "top_right",
            Self::BottomLeft => "bottom_left",
            Self::BottomRight => "bottom_right",
        }
    }

    /// Where this side of the board is seen.
    fn on_screen(self, orientation: Orientation) -> Self {
        match self {
            _ if !orientation.is_turned() => self,
            Self::Anywhere => self,
            Self::Left => Self::Bottom,
            Self::Bottom => Self::Right,
            Self::Right => Self::Top,
            Self::Top => Self::Left,
            Self::TopLeft => Self::BottomLeft,
            Self::BottomLeft => Self::BottomRight,
            Self::BottomRight => Self::TopRight,
            Self::TopRight => Self::TopLeft,
        }
    }

    fn holds(self, Corner { is_right, is_low }: Corner) -> bool {
        match self {
            Self::Anywhere => true,
            Self::Left => !is_right,
            Self::Right => is_right,
            Self::Top => !is_low,
            Self::Bottom => is_low,
            Self::TopLeft => !is_low && !is_right,
            Self::TopRight => !is_low && is_right,
            Self::BottomLeft => is_low && !is_right,
            Self::BottomRight => is_low && is_right,
        }
    }
}

/// Follows every finger at once. Each steers the seat on whose side it came down.
#[derive(Default)]
pub struct Swipes(Vec<Finger>);

struct Finger {
    id: i32,
    corner: Corner,
    swipe: Swipe,
}

impl Swipes {
    pub fn press(&mut self, contact: Contact) {
        // A first finger means that any others were lifted unseen.
        self.0.retain(|finger| !contact.is_first && finger.id != contact.id);
        let may_steer = matches!(contact.target, Target::Board | Target::Scene | Target::Elsewhere);
        if may_steer && contact.device == Device::Finger {
            let (corner, swipe) = (contact.corner, Swipe::new(contact.at));
            self.0.push(Finger { id: contact.id, corner, swipe });
        }
    }

    pub fn drag(&mut self, contact: Contact, sides: Sides) -> Option<GameIntent> {
        let finger = self.0.iter_mut().find(|finger| finger.id == contact.id)?;
        let seat = sides.of_players().position(|side| side.holds(finger.corner))?;
        Some(GameIntent::SteerSeat(seat, Turn::Toward(finger.swipe.drag_to(contact.at)?)))
    }

    pub fn lift(&mut self, contact: Contact) {
        self.0.retain(|finger| finger.id != contact.id);
    }
}
