//! The records of one set of rules. Merging two copies never lowers anything and changes nothing
//! when repeated, which is what makes imports and two open tabs safe.

mod finished_run;
mod match_score;
mod stored;
mod table;
mod totals;
mod tries;

pub use finished_run::FinishedRun;
pub use match_score::MatchScore;
pub use table::Records;
#[cfg(test)]
pub use totals::MAX_SUBTOTALS;
pub use totals::Totals;
