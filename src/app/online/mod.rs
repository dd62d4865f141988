//! Online play: the way into a room, its lobby, and what it adds round the board.

mod connection;
mod effects;
mod emotes;
mod entrance;
mod footer;
mod handle;
mod invitation;
mod lobby;
mod people;
mod problem;
mod result;
mod rules;
mod screen;
mod signs;
mod ticket;
mod trouble;

pub use footer::RoomFooter;
pub use result::RoomDialog;
pub use screen::OnlineScreen;
