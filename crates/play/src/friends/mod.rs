//! Playing against friends by link: their names, their replays, and each day's table of them.

mod friend_run;
mod name;
mod name_intent;
mod opening;
mod shared_replay;
mod table;

pub use friend_run::FriendRun;
pub(crate) use friend_run::within_limits;
pub use name::PlayerName;
pub use name_intent::NameIntent;
pub(crate) use opening::add_to_table;
pub use shared_replay::SharedReplay;
pub use table::{FriendsTable, Row};
