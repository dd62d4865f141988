//! The [`Profile`] and its methods, with a file for each subject. No other code sees its fields.

mod backup;
mod overview;
mod profile;
mod quest;
mod records;
mod runs;
mod settings;
mod sketches;
mod wardrobe;
mod warnings;

pub use overview::TableSummary;
pub use profile::Profile;
