//! What is in the second module: these components, and all that only they use.
//!
//! Naming one of them anywhere else would move it into the first module.

use leptos::prelude::*;
use play::RIVAL_MOVE;

use super::exports::Exports;
use crate::app::arena::Arena;
use crate::app::game::briefing::Briefing;
use crate::app::game::help::HelpDialog;
use crate::app::level::{LevelControls, LevelDialog};
use crate::app::page::screens::Screens;
use crate::app::versus::{MatchDialog, NameTags, RoundOverlay};

pub const EXPORTS: &Exports = &Exports {
    arena: || view! { <Arena /> }.into_any(),
    briefing: || view! { <Briefing /> }.into_any(),
    help_dialog: || view! { <HelpDialog /> }.into_any(),
    level_controls: || view! { <LevelControls /> }.into_any(),
    level_dialog: || view! { <LevelDialog /> }.into_any(),
    match_dialog: || view! { <MatchDialog /> }.into_any(),
    name_tags: || view! { <NameTags /> }.into_any(),
    round_overlay: || view! { <RoundOverlay /> }.into_any(),
    screens: || view! { <Screens /> }.into_any(),
    rival_move: RIVAL_MOVE,
};
