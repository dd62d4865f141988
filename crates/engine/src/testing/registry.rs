//! Every kind and event, so that tests can check that each has its look and its messages.

use crate::{Event, Kind, kind, level, placement, twists, versus};

static KINDS: &[&Kind] = &[
    &kind::WALL,
    &kind::BODY,
    &kind::HEAD,
    &kind::BLOCK,
    &level::EXIT,
    &level::SHUT_EXIT,
    &level::RESERVED,
    &versus::EDGE,
    &versus::WARNING,
    &twists::arrows::ARROW,
    &twists::bonus::CREATURE,
    &twists::bridges::BRIDGE,
    &twists::crates::CRATE,
    &twists::crates::TARGET,
    &twists::fire::CHILLI,
    &twists::fire::FLAME,
    &twists::fire::EMBERS,
    &twists::flying::WINGS,
    &twists::gates::GATE,
    &twists::keys::LOCK,
    &twists::keys::KEY,
    &twists::magnet::HORSESHOE,
    &twists::magnet::PULLED,
    &twists::mines::MINE,
    &twists::mines::LIT,
    &twists::mines::BURSTING,
    &twists::mines::FLASH,
    &twists::mirror::PIVOT,
    &twists::mirror::CREST,
    &twists::phase::DIMENSION,
    &twists::poison::BAD_APPLE,
    &twists::poison::DAZE,
    &twists::portal::RING,
    &twists::portal::UNPAIRED,
    &twists::shields::SHIELD,
    &twists::spikes::SPIKE,
    &twists::statue::STONE,
    &twists::statue::CRACKED,
    &twists::tally::NUMBER,
    &twists::zen::HALO,
];

static EVENTS: &[&Event] = &[
    &level::exit::OPENED,
    &placement::RELOCATED,
    &versus::closing::WARNED,
    &versus::closing::CLOSED,
    &twists::bonus::CAUGHT,
    &twists::crates::OPENED,
    &twists::crates::TARGET_MOVED,
    &twists::dice::THROWN,
    &twists::fire::IGNITED,
    &twists::fire::BURNT,
    &twists::fire::CUT,
    &twists::harvest::BURST,
    &twists::keys::UNLOCKED,
    &twists::levels::SPED_UP,
    &twists::mines::FUSE_LIT,
    &twists::mines::EXPLODED,
    &twists::phase::SWAPPED,
    &twists::poison::POISONED,
    &twists::portal::CROSSED,
    &twists::twin::SWAPPED,
];

impl Kind {
    /// Every kind there is. A test fails when one is missing from the list.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        KINDS.iter().copied()
    }
}

impl Event {
    /// Every event there is. A test fails when one is missing from the list.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        EVENTS.iter().copied()
    }
}
