//! Feats: things to do in the game, each of which earns an item of the wardrobe.
//!
//! A feat is done once its [`Measure`] reaches its target. Measures are read from what is stored,
//! so a game that has just ended and one from years ago are judged by the same code.

mod destination;
mod earlier_bests;
mod list;
mod measure;
mod progress;
mod scoring;

pub use destination::Destination;
pub use earlier_bests::EarlierBests;
pub use list::{FEATS, Feat};
pub use measure::Measure;
pub use progress::FeatProgress;
pub(crate) use scoring::{earns_score_prizes, has_twist};
