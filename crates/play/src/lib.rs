//! Playing: runs, screens and what is stored, driven by intents. It has no browser, clock or signal.
//!
//! The state is in parts, each with an intent type of its own. [`State`] joins them.

pub mod computer;
mod context;
pub mod daily;
pub mod drafts;
pub mod editor;
pub mod feats;
pub mod friends;
#[cfg(any(test, feature = "testing"))]
pub mod fuzzing;
mod game;
mod id;
pub mod input;
mod launcher;
mod link;
pub mod navigation;
mod notices;
mod platform;
pub mod profile;
pub mod quest;
mod record_key;
pub mod room;
mod run;
mod slices;
mod source;
mod state;
#[cfg(any(test, feature = "testing"))]
mod testing;
pub mod versus;

#[cfg(test)]
mod tests;

pub use daily::{Daily, Date, Medal};
pub use drafts::{DraftIntent, Drafts, Mixer};
pub use editor::{EditorIntent, EditorState};
pub use friends::{NameIntent, PlayerName, SharedReplay};
pub use game::{Cue, GameEvent, GameIntent, GameState, Moment};
pub use id::{RunId, SketchId};
pub use input::{RebindIntent, Rebinding};
pub use launcher::{Bookmark, Launcher, PickIntent, RunIntent, SplitTime};
pub use navigation::{Navigation, NavigationIntent, OpenDialog, Question, Screen, View};
pub use notices::{Notice, NoticeIntent, Notices, Topic};
pub use online;
pub use platform::Platform;
pub use profile::{BackupIntent, Profile, ProfileIntent};
pub use record_key::RecordKey;
pub use room::{RoomEffect, RoomIntent, RoomState};
pub use run::{Run, Splits, Status, Turn};
pub use source::Source;
pub use state::{Effect, Intent, PageIntent, Parts, State};
pub use versus::Verdict;
