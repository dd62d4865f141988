//! What the second recipe offers on each day of the week. It is frozen.
//!
//! No weekday shares a twist with the next, nor Sunday with Monday, so no twist comes on two days
//! running. The lists differ in length, so the weeks do not repeat for thousands of years. `zen` and
//! `gentle` are left out, since a daily game has to be one that can be lost.

use engine::Maze::{self, Box, Mill, None, Rails, Rooms, Tunnel};

pub struct Weekday {
    pub millis: u16,
    /// The side of the square board is one of these.
    pub sides: [u8; 3],
    pub mixes: &'static [Mix],
}

#[derive(Clone, Copy)]
pub struct Mix {
    /// Their link names, with spaces between.
    pub twists: &'static str,
    pub maze: Maze,
    pub apples: u8,
    /// The score for gold on a board of 15×15.
    pub gold: u8,
}

const fn mix(twists: &'static str, maze: Maze, apples: u8, gold: u8) -> Mix {
    Mix { twists, maze, apples, gold }
}

pub const WEEK: [Weekday; 7] = [MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY];

/// One twist that helps.
const MONDAY: Weekday = Weekday {
    millis: 180,
    sides: [15, 16, 17],
    mixes: &[
        mix("wrap", None, 3, 50),
        mix("big", None, 2, 70),
        mix("magnet", None, 2, 55),
        mix("fire", None, 2, 50),
        mix("dice", None, 1, 50),
        mix("bonus", None, 2, 60),
        mix("harvest", None, 1, 75),
    ],
};

/// One twist that asks for a new way to steer.
const TUESDAY: Weekday = Weekday {
    millis: 170,
    sides: [15, 16, 17],
    mixes: &[
        mix("portal", None, 1, 35),
        mix("keys", None, 2, 35),
        mix("bridges", None, 2, 45),
        mix("flying", None, 3, 40),
        mix("gaps", None, 2, 35),
        mix("tally", None, 1, 45),
        mix("gates", None, 2, 35),
        mix("levels", None, 3, 45),
    ],
};

/// One twist that hinders, and one that makes up for it.
const WEDNESDAY: Weekday = Weekday {
    millis: 160,
    sides: [15, 16, 18],
    mixes: &[
        mix("blocks fire", None, 2, 45),
        mix("poison big", None, 1, 60),
        mix("night magnet", None, 2, 50),
        mix("crates wrap", None, 2, 30),
        mix("phase bonus", None, 1, 50),
        mix("shields dice", None, 1, 35),
        mix("arrows wrap", None, 2, 40),
        mix("twin big", None, 1, 55),
        mix("night harvest", None, 1, 60),
    ],
};

/// Two things to mind at once: two twists, a twist and a maze, or two snakes.
const THURSDAY: Weekday = Weekday {
    millis: 150,
    sides: [15, 16, 18],
    mixes: &[
        mix("portal keys", None, 1, 30),
        mix("flying bridges", None, 2, 35),
        mix("tally", Tunnel, 1, 35),
        mix("mines gaps", None, 2, 25),
        mix("keys levels", None, 2, 30),
        mix("mirror", None, 2, 25),
        mix("portal", Rails, 1, 30),
        mix("tally gates", None, 1, 30),
        mix("gaps levels", Box, 2, 30),
        mix("keys bridges", None, 1, 30),
        mix("flying", Mill, 3, 35),
    ],
};

/// Wednesday's sort of pair, in a maze or with a harsher twist.
const FRIDAY: Weekday = Weekday {
    millis: 140,
    sides: [15, 17, 18],
    mixes: &[
        mix("statue fire", None, 2, 35),
        mix("twin wrap", Tunnel, 1, 30),
        mix("blocks bonus", Mill, 1, 40),
        mix("poison dice", Box, 1, 30),
        mix("night fire", Rails, 2, 35),
        mix("shields big", Tunnel, 2, 45),
        mix("phase magnet", Rooms, 1, 40),
        mix("blocks harvest", Box, 1, 50),
        mix("crates bonus", Rooms, 2, 25),
        mix("arrows big", Rails, 2, 45),
    ],
};

/// A deadly twist, with a second to mind.
const SATURDAY: Weekday = Weekday {
    millis: 130,
    sides: [15, 17, 19],
    mixes: &[
        mix("mines portal", None, 1, 25),
        mix("spikes tally", None, 1, 25),
        mix("mirror keys", None, 1, 20),
        mix("mines flying", Tunnel, 2, 25),
        mix("spikes portal", None, 1, 20),
        mix("mirror flying", Box, 2, 20),
        mix("mines keys", Rooms, 1, 20),
        mix("spikes keys", None, 2, 20),
        mix("mirror tally", None, 1, 25),
        mix("mines gates", None, 2, 25),
        mix("spikes flying", None, 3, 25),
        mix("mirror mines", None, 2, 25),
    ],
};

/// Three things that hinder, of which a maze may be one, and nothing that helps.
const SUNDAY: Weekday = Weekday {
    millis: 120,
    sides: [15, 17, 18],
    mixes: &[
        mix("night blocks levels", None, 2, 25),
        mix("shields twin", Mill, 1, 20),
        mix("statue poison levels", None, 1, 20),
        mix("phase blocks", Rails, 1, 25),
        mix("arrows shields levels", None, 2, 20),
        mix("night poison", Tunnel, 1, 25),
        mix("crates blocks twin", None, 2, 20),
        mix("statue phase", Box, 1, 30),
        mix("twin poison", Rails, 2, 25),
        mix("shields blocks", Rooms, 2, 20),
        mix("statue night", Rooms, 2, 20),
        mix("arrows blocks poison", None, 1, 20),
        mix("twin blocks levels", Tunnel, 1, 25),
    ],
};
