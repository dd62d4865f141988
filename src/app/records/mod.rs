//! The Records screen: totals, backups, and a table of runs for each set of rules.

mod backup;
mod list_state;
mod score_chart;
mod screen;
mod table;
mod totals;

pub use list_state::ListState;
pub use screen::RecordsScreen;
