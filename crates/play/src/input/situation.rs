use super::rebinding::Rebinding;
use crate::game::GameState;
use crate::id::RunId;
use crate::navigation::{OpenDialog, Screen};
use crate::notices::Notices;
use crate::profile::Settings;
use crate::run::{Run, Status};
use crate::versus::Sides;

/// As much of the page's state as an input depends on.
pub struct Situation<'a> {
    pub(super) layout: Layout,
    pub(super) status: Status,
    pub(super) can_undo: bool,
    pub(super) is_rebinding: bool,
    pub(super) can_skip_round: bool,
    /// How many people are at this device. Someone who only watches a room counts, without a seat.
    pub(super) players: usize,
    pub(super) sides: Sides,
    pub(super) settings: &'a Settings,
}

/// All that decides which controls are where.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout {
    pub screen: Screen,
    pub dialog: Option<OpenDialog>,
    pub run: RunId,
    pub is_replay: bool,
    pub has_autopilot: bool,
    pub has_result: bool,
    /// Notices push the board down.
    pub has_notices_on_board: bool,
}

impl<'a> Situation<'a> {
    pub fn of(
        state: &GameState,
        screen: Screen,
        dialog: Option<OpenDialog>,
        notices: &Notices,
        rebinding: &Rebinding,
        settings: &'a Settings,
    ) -> Self {
        Self {
            layout: Layout {
                screen,
                dialog,
                run: state.run().id(),
                is_replay: state.viewing().is_some(),
                has_autopilot: state.run().has_autopilot(),
                has_result: state.has_result(),
                has_notices_on_board: screen == Screen::Board && !notices.all().is_empty(),
            },
            status: state.status(),
            can_undo: screen == Screen::Board && state.live_run().is_some_and(Run::can_undo),
            is_rebinding: rebinding.slot().is_some(),
            can_skip_round: state.can_skip_round(),
            players: state.live_run().map_or(1, |run| run.local_seats().count().max(1)),
            sides: state.sides(),
            settings,
        }
    }

    pub(super) fn is_on_board(&self) -> bool {
        self.layout.screen == Screen::Board && self.layout.dialog.is_none()
    }
}
