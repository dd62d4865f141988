//! The kinds of stored document. Each has its own version, and migrates older ones as it reads.

mod document;
mod feats;
mod friend_run;
mod last_source;
mod name;
mod player;
mod quest_progress;
mod saved_run;
mod sketch;
mod speeds;
mod view_settings;
mod wardrobe;

pub use document::Document;
pub use name::{DocumentName, FRIEND_PREFIX, RECORDS_PREFIX, RUN_PREFIXES, SKETCH_PREFIX};
pub use saved_run::SavedRun;
pub use speeds::ChosenSpeeds;
pub use view_settings::ViewSettings;
pub use wardrobe::Wardrobe;
