//! A browser tab, in the player's words.

use std::cell::Cell as Shared;
use std::collections::BTreeMap;
use std::ops::Deref;

use super::*;
use crate::autopilot::Autopilot;
use crate::game::Dice;
use crate::play::navigation::{HistoryEntry, HistoryMove};
use crate::play::session::Changes;
use crate::play::{Navigation, Platform, Profile, Session, Stage};

const DAY: u64 = 86_400_000;
/// Noon on 2026-01-15.
const START: u64 = 20_468 * DAY + DAY / 2;

thread_local! {
    static NOW: Shared<u64> = const { Shared::new(START) };
}

/// Time passes with every look at the clock, so no two runs end together.
fn now() -> u64 {
    NOW.replace(NOW.get() + 1)
}

pub fn pass_days(days: u64) {
    NOW.set(NOW.get() + days * DAY);
}

fn fresh_id() -> u64 {
    Dice::new(now(), "id", 0).next()
}

const PLATFORM: Platform =
    Platform { unix_millis: now, fresh_seed: now, fresh_id, late: Some(crate::play::LATE) };

pub struct Tab {
    stage: Stage,
    pub navigation: Navigation,
    pub profile: Profile,
    pub storage: MemoryStorage,
    history: History,
    written: Option<(HistoryEntry, String)>,
}

#[derive(Clone)]
struct History {
    /// The address and state of each.
    entries: Vec<(String, Option<String>)>,
    place: usize,
}

impl Deref for Tab {
    type Target = Stage;

    fn deref(&self) -> &Stage {
        &self.stage
    }
}

/// Coming and going.
impl Tab {
    /// A first visit.
    pub fn open(address: &str) -> Self {
        Self::open_with(&MemoryStorage::default(), address)
    }

    pub fn open_with(storage: &MemoryStorage, address: &str) -> Self {
        Self::load(storage, History { entries: vec![(address.into(), None)], place: 0 })
    }

    fn load(storage: &MemoryStorage, history: History) -> Self {
        let (address, state) = history.entries[history.place].clone();
        let mut tab = Self {
            stage: Stage::default(),
            navigation: Navigation::default(),
            profile: Profile::new(Box::new(storage.clone())),
            storage: storage.clone(),
            history,
            written: None,
        };
        tab.apply(Intent::Open { address, state });
        tab
    }

    /// A second tab in the same browser.
    pub fn open_another(&self, address: &str) -> Self {
        Self::open_with(&self.storage, address)
    }

    /// Closes this tab, and later opens `address`.
    pub fn close_and_open(mut self, address: &str) -> Self {
        self.apply(Intent::Suspend);
        self.open_another(address)
    }

    pub fn reload(mut self) -> Self {
        self.apply(Intent::Suspend);
        self.duplicate()
    }

    /// A tab with the same history, which is also what this one becomes after a crash.
    pub fn duplicate(&self) -> Self {
        Self::load(&self.storage, self.history.clone())
    }

    /// Presses the browser's Back, or with 1 its Forward. Says whether the game had an entry there.
    pub fn traverse(&mut self, delta: isize) -> bool {
        let History { entries, place } = &mut self.history;
        let Some(next) = place.checked_add_signed(delta).filter(|&next| next < entries.len())
        else {
            return false;
        };
        *place = next;
        self.arrive();
        true
    }

    /// Follows a link to the same page.
    pub fn paste(&mut self, address: &str) {
        self.push_entry(address.into(), None);
        self.arrive();
    }

    fn arrive(&mut self) {
        let (address, state) = self.history.entries[self.history.place].clone();
        self.written = None;
        self.apply(Intent::Traverse { address, state });
    }

    fn push_entry(&mut self, address: String, state: Option<String>) {
        let History { entries, place } = &mut self.history;
        *place += 1;
        entries.truncate(*place);
        entries.push((address, state));
    }

    /// Does what the page does with the browser's history.
    fn write_history(&mut self) {
        let bookmark = self.bookmark();
        let wanted = (self.navigation.history_entry(&bookmark), self.navigation.address(&bookmark));
        if self.written.replace(wanted.clone()).is_some_and(|written| written == wanted) {
            return;
        }
        let (entry, address) = wanted;
        loop {
            match entry.next_move(self.history.entries[self.history.place].1.as_deref()) {
                HistoryMove::Back(entries) => self.history.place -= entries,
                HistoryMove::Write { state, is_new, is_last } => {
                    if is_new {
                        self.push_entry(address.clone(), None);
                    }
                    self.history.entries[self.history.place] = (address.clone(), Some(state));
                    if is_last {
                        return;
                    }
                }
            }
        }
    }
}

/// Pressing buttons.
impl Tab {
    pub fn apply(&mut self, intent: impl Into<Intent>) -> Changes {
        let Self { stage, navigation, profile, .. } = self;
        let changes = Session::new(stage, navigation, profile, PLATFORM).apply(intent.into());
        self.write_history();
        changes
    }

    /// Like [`apply`](Self::apply), answering any question with yes.
    pub fn insist(&mut self, intent: impl Into<Intent>) {
        self.apply(intent);
        self.apply(Intent::Confirm);
    }

    pub fn choose(&mut self, query: &str) {
        self.apply(Intent::Choose(Choice::from_query(query).unwrap()));
    }

    pub fn show(&mut self, screens: &[Screen]) {
        screens.iter().for_each(|&screen| _ = self.apply(Intent::Show(screen)));
    }

    pub fn race(&mut self, code: &str) {
        self.apply(Intent::Race(code.into()));
    }

    /// Continues the unfinished game that has this score, and resumes it.
    pub fn continue_at(&mut self, score: u64) {
        let run =
            self.profile.unfinished().into_iter().find(|run| run.score == Some(score)).unwrap();
        self.apply(ScreenIntent::Continue(run.id, run.choice));
        self.apply(Intent::Proceed);
    }

    pub fn export(&mut self) -> String {
        self.apply(Intent::Suspend);
        self.apply(ScreenIntent::PrepareExport);
        self.profile.export()
    }

    pub fn import(&mut self, file: &str) {
        self.apply(ScreenIntent::Import(Ok(file.into())));
    }
}

/// Playing.
impl Tab {
    pub fn press(&mut self, turns: &[Direction]) {
        turns.iter().for_each(|&turn| _ = self.apply(Intent::Steer(turn)));
    }

    /// Lets that many ticks pass, of which the session gets those that it asks for.
    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            if self.tick_millis().is_some() {
                self.apply(Intent::Tick);
            }
        }
    }

    /// Takes a step each way.
    pub fn go(&mut self, ways: &[Direction]) {
        for &way in ways {
            self.press(&[way]);
            self.wait(1);
        }
    }

    /// The ways that the snake goes when it is left alone for that many ticks.
    pub fn next_steps(&mut self, ticks: usize) -> Vec<Direction> {
        let step = |_| {
            self.wait(1);
            self.game().board().heading()
        };
        (0..ticks).map(step).collect()
    }

    /// Steers by key, as a good player would, until that many more apples are eaten.
    pub fn eat(&mut self, apples: u32) {
        let (goal, mut adviser) = (self.game().apples_eaten() + apples, Autopilot::new());
        while self.game().apples_eaten() < goal {
            assert!(matches!(self.phase(), Phase::Ready | Phase::Playing), "{:?}", self.phase());
            let board = self.game().board();
            let mut way = adviser.choose(board);
            if self.run().needs_clock() && way == board.heading().opposite() {
                let sides = [way.clockwise(), way.anticlockwise()];
                way = sides.into_iter().find(|&side| board.is_safe(side)).unwrap();
            }
            self.go(&[way]);
        }
    }

    /// Goes straight on into whatever is there.
    pub fn crash(&mut self) {
        while !self.phase().has_ended() {
            assert_ne!(self.phase(), Phase::Paused);
            self.go(&[self.heading()]);
        }
    }

    /// A whole game, and back to the start. Gives its score.
    pub fn play_a_game(&mut self, apples: u32) -> u64 {
        self.eat(apples);
        self.crash();
        let score = self.score();
        self.apply(Intent::Restart);
        score
    }
}

/// Looking.
impl Tab {
    pub fn head(&self) -> Cell {
        self.game().board().head()
    }

    pub fn score(&self) -> u64 {
        self.game().score().into()
    }

    pub fn steps(&self) -> u32 {
        self.game().steps()
    }

    pub fn code(&self) -> String {
        self.replay().to_code().unwrap()
    }

    pub fn address(&self) -> &str {
        &self.history.entries[self.history.place].0
    }

    pub fn history_length(&self) -> usize {
        self.history.entries.len()
    }

    pub fn screen(&self) -> Screen {
        self.navigation.screen()
    }

    pub fn view(&self) -> View {
        self.navigation.view()
    }

    pub fn cover(&self) -> Option<Cover> {
        self.navigation.cover(self)
    }

    pub fn own_records(&self) -> Records {
        self.profile.records(self.choice())
    }

    pub fn best_scores(&self) -> Vec<u64> {
        self.own_records().best_runs().iter().map(|run| run.score).collect()
    }

    /// Most recently played first.
    pub fn unfinished_scores(&self) -> Vec<u64> {
        self.profile.unfinished().iter().map(|run| run.score.unwrap()).collect()
    }

    pub fn games_played(&self) -> u64 {
        self.profile.overview().totals.games
    }

    pub fn streak(&self) -> u32 {
        self.profile.streak(PLATFORM.today())
    }

    /// Every notice on show, one to a line.
    pub fn told(&self) -> String {
        Vec::from_iter(self.navigation.notices().iter().map(|notice| &*notice.text)).join("\n")
    }

    #[track_caller]
    pub fn assert_told(&self, words: &str) {
        assert!(self.told().contains(words), "“{words}” is not in “{}”", self.told());
    }

    pub fn stored(&self) -> BTreeMap<String, String> {
        self.storage.contents().entries.clone()
    }
}
