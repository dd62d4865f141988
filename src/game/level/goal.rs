use std::fmt;

use crate::game::look::{Finish, Paint, fill, flat, glass, line, solid, wash};
use crate::game::world::World;
use crate::game::{Board, Event, Fanfare, Gauge, Interest, Kind, Label, Piece};

const ARCH: &str = "M-8 9V-1a8 8 0 0 1 16 0V9z";

pub(super) static EXIT: Kind = Kind {
    class: "exit",
    name: "exit",
    interest: Interest::Notable,
    art: &[
        wash(Paint::Bonus, ARCH),
        line(Paint::Bonus, 2, ARCH),
        fill(Paint::Bonus, "M-3-3 4 2-3 7z"),
    ],
    shape: &[
        flat(Finish::Ring, Paint::Bonus, 48),
        glass(Paint::Bonus, [0, 56, 0], [34, 56, 34], 30),
        solid(Paint::Bonus, [0, 116, 0], [14, 8, 14], 8),
    ],
    ..Kind::PLAIN
};

/// It can be crossed. Its value is the apples that are still to be eaten.
static SHUT_EXIT: Kind = Kind {
    class: "exit shut",
    name: "shut exit",
    interest: Interest::Nearby,
    label: Label::Count(Paint::Steel),
    art: &[line(Paint::Steel, 2, ARCH)],
    shape: &[flat(Finish::Ring, Paint::Steel, 48)],
    ..Kind::PLAIN
};

static OPENED: Event = Event::cheered(Fanfare::Milestone, "The exit is open!");

/// What wins a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Eat this many apples.
    Apples(u16),
    /// Reach an exit, which opens once this many apples are eaten.
    Exit(u16),
    /// Last this many steps.
    Steps(u16),
    /// Be the last snake alive in one round.
    Rivals,
}

impl Goal {
    /// Whether a snake that is alive on `board` has won. Rivals are beaten by a match's rules.
    pub fn is_met(self, board: &Board) -> bool {
        match self {
            Self::Apples(apples) => board.apples_eaten() >= apples.into(),
            Self::Steps(steps) => board.steps() >= steps.into(),
            Self::Exit(_) => {
                board.snakes().iter().any(|snake| board.terrain().has(snake.head().cell, &EXIT))
            }
            Self::Rivals => false,
        }
    }

    /// What is left to do.
    pub fn gauge(self, board: &Board) -> Option<Gauge> {
        let (label, done, total) = match self {
            Self::Exit(0) | Self::Rivals => return None,
            Self::Apples(total) | Self::Exit(total) => ("To eat", board.apples_eaten(), total),
            Self::Steps(total) => ("Steps left", board.steps(), total),
        };
        Gauge::countdown(label, u32::from(total).saturating_sub(done), total.into())
    }

    /// Counts the exits down, and opens them. It is for after the apples of a step are eaten.
    pub(in crate::game) fn after_eating(self, world: &mut World) {
        let exit = self.exit_after(world.board.apples_eaten());
        for (cell, _) in world.board.terrain().such_that(&|piece| piece.is(&SHUT_EXIT)) {
            world.board.set_terrain(cell, Some(exit));
            if exit.is(&EXIT) {
                world.report(&OPENED);
            }
        }
    }

    pub(super) fn exit_after(self, apples_eaten: u32) -> Piece {
        match u32::from(self.apples()).saturating_sub(apples_eaten) {
            0 => EXIT.piece(),
            left => SHUT_EXIT.piece().valued(left as u8),
        }
    }

    /// Its number of apples or steps.
    pub fn count(self) -> u16 {
        if let Self::Steps(steps) = self { steps } else { self.apples() }
    }

    /// The same kind of goal, with another number.
    pub fn counting(self, count: u16) -> Self {
        match self {
            Self::Apples(_) => Self::Apples(count),
            Self::Exit(_) => Self::Exit(count),
            Self::Steps(_) => Self::Steps(count),
            Self::Rivals => self,
        }
    }

    /// The apples that it takes.
    pub(super) fn apples(self) -> u16 {
        match self {
            Self::Apples(apples) | Self::Exit(apples) => apples,
            Self::Steps(_) | Self::Rivals => 0,
        }
    }

    pub(super) fn is_in_range(self) -> bool {
        match self {
            Self::Apples(apples) => (1..=999).contains(&apples),
            Self::Exit(apples) => apples <= 99,
            Self::Steps(steps) => (1..=9999).contains(&steps),
            Self::Rivals => true,
        }
    }
}

/// As an order to the player, such as "Eat 5 apples".
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count: u16| if count == 1 { "" } else { "s" };
        match *self {
            Self::Apples(count) => write!(f, "Eat {count} apple{}", plural(count)),
            Self::Exit(0) => f.write_str("Reach the exit"),
            Self::Exit(count) => write!(f, "{}, then reach the exit", Self::Apples(count)),
            Self::Steps(count) => write!(f, "Last {count} step{}", plural(count)),
            Self::Rivals => f.write_str("Be the last snake alive"),
        }
    }
}
