//! What surrounds the board in every game: the toolbar, the scores, the caption and the buttons.

pub mod banner;
pub mod briefing;
pub mod caption;
pub mod controls;
pub mod countdown;
pub mod fitting;
mod heading;
pub mod help;
pub mod panels;
pub mod pause;
pub mod scores;
mod scrolling;
mod solo;
mod steering;
mod today;
pub mod toolbar;
pub mod twist_lines;
