//! One game as it is being played. Playing alone is a run with one seat.

mod computer_seats;
mod countdown;
mod entry;
mod ghost;
mod help;
mod levels;
mod lifecycle;
mod options;
mod race;
mod room;
mod room_seats;
mod score;
mod seat;
mod splits;
mod state;
mod status;
mod steering;
mod stepping;
mod turn;
mod undo;

pub use entry::Entry;
pub(crate) use entry::Restarted;
pub(crate) use ghost::Ghost;
pub(crate) use options::RunOptions;
pub(crate) use room_seats::{NextStep, RoomSeats};
pub use splits::Splits;
pub(crate) use splits::Stopwatch;
pub use state::Run;
pub use status::Status;
pub(crate) use steering::Steered;
pub use turn::Turn;
