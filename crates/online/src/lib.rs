//! Online matches, with no socket or clock.
//!
//! A [`Room`] is given the time and an [`Input`], and returns an [`Output`]: the packets to send,
//! and what happened. Its caller carries the packets over reliable, ordered channels.
//!
//! # Rollback
//!
//! A game is a pure function of its turns, so only turns travel. They take time to arrive, and a
//! player must not wait for them. So each device keeps two games:
//!
//! - The **confirmed** game has taken only the steps that the host has announced. It is the same
//!   on every device, and a little in the past.
//! - The **predicted** game is a copy of that, played on to the present with the turns that are
//!   known and a guess for the rest: straight on. It is the one that is drawn.
//!
//! When news comes, the predicted game is thrown away and played again. That is a *rollback*, and
//! `rollback/prediction.rs` is the place to start reading.
//!
//! ```
//! use dragon_snake_online::{Device, Input, Intent, Profile, Room, Ticket};
//! use engine::Direction;
//!
//! let names = ["host", "guest"];
//! // A real device draws its ticket and its seed at random.
//! let device = |index: usize| Device {
//!     peer: names[index].into(),
//!     ticket: Ticket::new([index as u8; 32]),
//!     seed: 7,
//!     profile: Profile::default(),
//! };
//! let mut rooms = [Room::create(device(0), 0), Room::join(device(1), 0)];
//! let rival = |_: &engine::Game, _seat, _skill, _seed| Direction::Up;
//!
//! let mut in_flight: Vec<(u64, usize, Vec<u8>)> = Vec::new();
//! let mut headings = Vec::new();
//! for now in (0..3_300).step_by(10) {
//!     for (own, other) in [(0, 1), (1, 0)] {
//!         let mut inputs = vec![match (now, own) {
//!             (0, _) => Input::Arrived(names[other].into()),
//!             (1_000, 0) => Input::Intent(Intent::Start),
//!             (2_000, 1) => Input::Intent(Intent::Steer(Direction::Up)),
//!             _ => Input::Tick,
//!         }];
//!         let arrived = in_flight.extract_if(.., |(at, to, _)| *at <= now && *to == own);
//!         inputs.extend(arrived.map(|(.., bytes)| Input::Received(names[other].into(), bytes)));
//!         for input in inputs {
//!             // Every packet takes 50 ms.
//!             let packets = rooms[own].update(now, input, &rival).packets;
//!             in_flight.extend(packets.into_iter().map(|packet| (now + 50, other, packet.bytes)));
//!         }
//!     }
//!     // Which way each device draws the guest's snake going, on the first step.
//!     let drawn = rooms.iter().filter_map(Room::session).map(|session| session.predicted());
//!     let first = drawn.filter(|game| game.steps() == 1);
//!     headings.push(Vec::from_iter(first.map(|game| game.board().snakes()[1].heading)));
//! }
//! headings.retain(|both| both.len() == 2);
//! headings.dedup();
//!
//! // The guest saw its turn at once. The host guessed straight on, and then rolled back.
//! assert_eq!(headings, [[Direction::Left, Direction::Up], [Direction::Up, Direction::Up]]);
//! ```
//!
//! # Where things are
//!
//! | folder | holds |
//! |---|---|
//! | `rollback` | one match on one device, and the host's referee |
//! | `lobby` | who is in the room, the rules and the score |
//! | `peers` | what is known of each other device: its clock, its pulse and its allowance |
//! | `room` | what joins those: receiving, choosing a host, hosting and following |
//!
//! `docs/online.md` has the protocol, its limits and the figures.

#![warn(missing_docs)]

mod code;
mod emote;
mod failure;
mod identity;
mod lobby;
mod message;
mod peers;
mod rollback;
mod room;
mod timing;

#[cfg(feature = "testing")]
pub mod testing;
#[cfg(test)]
mod tests;

pub use code::{CodeError, RoomCode};
pub use emote::Emote;
pub use failure::{Failure, Offence};
pub use identity::{MemberId, PeerId, Ticket};
pub use lobby::{
    DragonName, Lobby, Member, Name, Presence, Profile, Settings, SettingsError, TextError,
};
pub use rollback::{Drawing, Lineup, Player, Rival, Session};
pub use room::{Device, Event, Input, Intent, Output, Packet, Room, Status};
