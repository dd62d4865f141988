//! The [`Profile`] and its methods, with a file for each subject. No other code sees its fields.

mod backup;
mod dailies;
mod feats;
mod friends;
mod overview;
mod profile;
mod quest;
mod records;
mod runs;
mod settings;
mod sketches;
mod stored_feats;
mod streaks;
mod suggestions;
mod wardrobe;
mod warnings;

pub use dailies::DayResult;
pub use overview::TableSummary;
pub use profile::Profile;
pub use suggestions::Suggestion;
