//! Carrying out intents, which is the only way that the page's state changes.

mod choices;
mod editor;
mod keys;
mod levels;
mod links;
mod new_runs;
mod places;
mod questions;
mod recordings;
mod replays;
mod results;
mod rewinds;
mod saves;
mod screens;
mod steering;
mod storage;
mod ticks;
mod touched;
mod versus;

use super::input::Intent;
use super::navigation::{HistoryEntry, Place, Topic};
use super::{Choice, Cover, Navigation, Platform, Profile, Question, Screen, Stage, View};
use touched::Touched;

/// The three parts of the state, borrowed for one intent.
pub struct Session<'a> {
    stage: Touched<'a, Stage>,
    navigation: Touched<'a, Navigation>,
    profile: Touched<'a, Profile>,
    platform: Platform,
}

/// The parts that an intent may have changed. What shows the others can sleep on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Changes {
    pub stage: bool,
    pub navigation: bool,
    pub profile: bool,
}

impl<'a> Session<'a> {
    pub fn new(
        stage: &'a mut Stage,
        navigation: &'a mut Navigation,
        profile: &'a mut Profile,
        platform: Platform,
    ) -> Self {
        Self {
            stage: stage.into(),
            navigation: navigation.into(),
            profile: profile.into(),
            platform,
        }
    }

    pub fn apply(mut self, intent: Intent) -> Changes {
        if !matches!(intent, Intent::Tick) && self.stage.today != self.platform.today() {
            self.stage.today = self.platform.today();
        }
        self.carry_out(intent);
        self.suit_view_to_mode();
        if self.profile.is_touched() {
            self.report_health();
        }
        Changes {
            stage: self.stage.is_touched(),
            navigation: self.navigation.is_touched(),
            profile: self.profile.is_touched(),
        }
    }

    fn carry_out(&mut self, intent: Intent) {
        match intent {
            Intent::Tick => self.tick(),
            Intent::Suspend => self.suspend(),
            Intent::Refresh => self.refresh(),

            Intent::Open { address, state } => {
                self.open(&address, state.as_deref().and_then(HistoryEntry::parse));
            }
            Intent::Traverse { address, state } => self.traverse(&address, state.as_deref()),
            Intent::Show(screen) => self.go_to(Place::Screen(screen)),
            Intent::ToggleHelp => self.toggle_help(),
            Intent::Back => self.go_back(),
            Intent::Confirm => self.confirm(),
            Intent::Report(problem) => self.report(problem),
            Intent::DismissNotices => {
                self.navigation.withdraw(&[Topic::News, Topic::Problem, Topic::Storage]);
            }
            Intent::OnScreen(intent) => {
                if let Some(late) = self.platform.late {
                    (late.carry_out)(self, intent);
                }
            }

            Intent::Choose(choice) => self.choose(choice),
            Intent::ChooseToday => self.choose(Choice::daily(self.stage.today)),
            Intent::ChooseSpeed(speed) => self.choose_speed(speed),
            Intent::WatchReplay(code) => self.watch_replay(code),
            Intent::CloseReplay => self.close_replay(),
            Intent::Race(code) => self.race(code),
            Intent::SkipLevel(number) => self.skip_level(number),
            Intent::EditLevel => self.edit_level_on_stage(),

            Intent::Toggle(switch) => self.profile.change_settings(|all| all.toggle(switch)),
            Intent::KeepCamera(camera) => self.profile.change_viewpoint(|it| it.camera = camera),
            Intent::NoteCap { code, key } => self.profile.note_cap(code, key),
            Intent::Describe => self.stage.remark(""),
            Intent::FallBackToFlat => {
                self.navigation.view = View::Flat;
                self.report("3D is not available (it needs WebGL2), so the game goes on flat.");
            }

            _ if !self.is_on_board() => {}
            Intent::ToggleView => {
                self.navigation.view = self.navigation.view.other();
                self.remember_view();
            }
            Intent::Faster => self.stage.speed_up(),
            _ if self.stage.viewing().is_some() => self.drive_replay(&intent),
            Intent::Undo => self.undo(),
            _ => self.drive_run(&intent),
        }
    }

    /// Whether the board is in sight, with at most its result over it.
    fn is_on_board(&self) -> bool {
        self.navigation.screen() == Screen::Board
            && matches!(self.navigation.cover(&self.stage), None | Some(Cover::Result))
    }

    fn report(&mut self, problem: impl Into<String>) {
        self.navigation.tell(Topic::Problem, problem);
    }
}
