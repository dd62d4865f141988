//! What a player chooses before a game: a [`Setup`], which checking turns into [`Rules`].

mod check;
mod checked;
mod error;
mod maze;
mod mode;
mod presets;
mod setup;
mod speed;
mod twist_set;

pub use checked::Rules;
pub use error::RulesError;
pub use maze::Maze;
pub use mode::Mode;
pub use setup::Setup;
pub use speed::Speed;
pub use twist_set::Twists;
