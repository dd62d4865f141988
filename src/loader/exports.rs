//! The interface between the two modules.

use leptos::prelude::*;
use play::RivalMove;

pub type Component = fn() -> AnyView;

/// Pointers to all that the first module uses of the second.
///
/// None of these components may take room from the board, which would jump when they arrived.
pub struct Exports {
    pub arena: Component,
    pub briefing: Component,
    pub help_dialog: Component,
    pub level_controls: Component,
    pub level_dialog: Component,
    pub match_dialog: Component,
    pub name_tags: Component,
    pub round_overlay: Component,
    pub screens: Component,
    pub rival_move: RivalMove,
}
