use crate::play::profile::Settings;
use crate::play::{Cover, Navigation, Phase, Profile, Run, RunId, Screen, Stage};

/// As much of the page's state as an input depends on.
pub struct Situation<'a> {
    pub(super) layout: Layout,
    pub(super) phase: Phase,
    pub(super) can_undo: bool,
    pub(super) is_rebinding: bool,
    /// How many people are steering.
    pub(super) players: usize,
    pub(super) settings: &'a Settings,
}

/// Decides which controls are where.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout {
    pub screen: Screen,
    pub cover: Option<Cover>,
    pub run: RunId,
    pub is_replay: bool,
    pub has_autopilot: bool,
    pub has_result: bool,
    /// Notices push the board down.
    pub has_notices_on_board: bool,
}

impl<'a> Situation<'a> {
    pub fn of(stage: &Stage, navigation: &Navigation, profile: &'a Profile) -> Self {
        Self {
            layout: Layout {
                screen: navigation.screen(),
                cover: navigation.cover(stage),
                run: stage.run().id,
                is_replay: stage.viewing().is_some(),
                has_autopilot: stage.run().autopilot().is_some(),
                has_result: stage.has_result(),
                has_notices_on_board: navigation.screen() == Screen::Board
                    && !navigation.notices().is_empty(),
            },
            phase: stage.phase(),
            can_undo: navigation.screen() == Screen::Board
                && stage.live_run().is_some_and(Run::can_undo),
            is_rebinding: navigation.rebinding().is_some(),
            players: stage.live_run().map_or(1, |run| run.seats().players()),
            settings: profile.settings(),
        }
    }

    pub(super) fn is_on_board(&self) -> bool {
        self.layout.screen == Screen::Board && self.layout.cover.is_none()
    }
}
