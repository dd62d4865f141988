//! A browser tab, in the player's words.

use std::cell::Cell as Shared;
use std::collections::BTreeMap;
use std::ops::Deref;

use bots::Autopilot;
use engine::{RandomStream, Replay};

use super::*;
use crate::navigation::{HistoryEntry, HistoryMove};
use crate::testing::OwnedParts;
use crate::{Intent, Platform};

const DAY: u64 = 86_400_000;
/// Noon on 2026-01-15.
const START: u64 = 20_468 * DAY + DAY / 2;

thread_local! {
    static NOW: Shared<u64> = const { Shared::new(START) };
}

/// Time passes with every look at the clock, so no two runs end together.
pub fn now() -> u64 {
    NOW.replace(NOW.get() + 1)
}

pub fn pass_days(days: u64) {
    NOW.set(NOW.get() + days * DAY);
}

fn fresh_id() -> u64 {
    RandomStream::new(now(), "id", 0).next_u64()
}

const PLATFORM: Platform =
    Platform { unix_millis: now, fresh_seed: now, fresh_id, computer: &crate::computer::Bots };

pub struct Tab {
    pub parts: OwnedParts,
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
    type Target = GameState;

    fn deref(&self) -> &GameState {
        &self.parts.game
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
        let mut tab = Self::blank(storage, history);
        tab.apply(PageIntent::Open { address, state });
        tab
    }

    /// A first visit, on which the board has been played by itself until the app arrived.
    pub fn adopt(state: GameState, ended: Vec<Replay>) -> (Self, Vec<Effect>) {
        let history = History { entries: vec![(String::new(), None)], place: 0 };
        let mut tab = Self::blank(&MemoryStorage::default(), history);
        *tab.parts.game = state;
        let effects = tab.apply(PageIntent::Adopt { ended });
        (tab, effects)
    }

    fn blank(storage: &MemoryStorage, history: History) -> Self {
        let parts = OwnedParts::new(storage.clone());
        Self { parts, storage: storage.clone(), history, written: None }
    }

    /// A second tab in the same browser.
    pub fn open_another(&self, address: &str) -> Self {
        Self::open_with(&self.storage, address)
    }

    /// Closes this tab, and later opens `address`.
    pub fn close_and_open(mut self, address: &str) -> Self {
        self.apply(PageIntent::Suspend);
        self.open_another(address)
    }

    pub fn reload(mut self) -> Self {
        self.apply(PageIntent::Suspend);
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
        self.apply(PageIntent::Traverse { address, state });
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
        let OwnedParts { navigation, drafts, editor, .. } = &self.parts;
        let address = navigation.address(&bookmark);
        let wanted = (navigation.history_entry(bookmark, **drafts, editor.open_id()), address);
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
    pub fn apply(&mut self, intent: impl Intent) -> Vec<Effect> {
        let effects = self.parts.state(PLATFORM).apply(intent);
        if self.screen() == Screen::Editor {
            // The page's editor sends this as it appears.
            self.parts.state(PLATFORM).apply(EditorIntent::OpenIfEmpty);
        }
        self.write_history();
        effects
    }

    /// Does what the page's two intervals do when either fires.
    pub fn tick(&mut self) -> Vec<Effect> {
        if self.is_loading() {
            return self.apply(PageIntent::LoadMore);
        }
        let effects = self.parts.state(PLATFORM).tick();
        self.write_history();
        effects
    }

    /// Like [`apply`](Self::apply), answering any question with yes.
    pub fn insist(&mut self, intent: impl Intent) {
        self.apply(intent);
        self.apply(NavigationIntent::Confirm);
    }

    pub fn choose(&mut self, query: &str) {
        self.apply(PickIntent::Choose(Source::from_query(query).unwrap()));
    }

    pub fn show(&mut self, screens: &[Screen]) {
        screens.iter().for_each(|&screen| _ = self.apply(NavigationIntent::Show(screen)));
    }

    pub fn race(&mut self, code: &str) {
        self.apply(PickIntent::Race(code.into()));
    }

    /// Continues the unfinished game that has this score, and resumes it.
    pub fn continue_at(&mut self, score: u64) {
        let run = self
            .parts
            .profile
            .unfinished()
            .into_iter()
            .find(|run| run.score == Some(score))
            .unwrap();
        self.apply(PickIntent::Continue(run.id, run.source));
        self.apply(GameIntent::Proceed);
    }

    pub fn export(&mut self) -> String {
        self.apply(PageIntent::Suspend);
        self.apply(BackupIntent::PrepareExport);
        self.parts.profile.export()
    }

    pub fn import(&mut self, file: &str) {
        self.apply(BackupIntent::Import(Ok(file.into())));
    }
}

/// Playing.
impl Tab {
    pub fn press(&mut self, turns: &[Direction]) {
        turns.iter().for_each(|&turn| _ = self.apply(GameIntent::toward(turn)));
    }

    /// Lets that many ticks pass, of which the game gets those that it asks for.
    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            if self.is_loading() || self.tick_millis().is_some() {
                self.tick();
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
            assert!(
                matches!(self.status(), Status::Ready | Status::Playing),
                "{:?}",
                self.status()
            );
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
        while !self.status().has_ended() {
            assert_ne!(self.status(), Status::Paused);
            self.go(&[self.heading()]);
        }
    }

    /// A whole game, and back to the start. Gives its score.
    pub fn play_a_game(&mut self, apples: u32) -> u64 {
        self.eat(apples);
        self.crash();
        let score = self.score();
        self.apply(GameIntent::Restart);
        score
    }
}

/// Looking.
impl Tab {
    pub fn bookmark(&self) -> Bookmark {
        self.parts.launcher.bookmark(self)
    }

    pub fn is_loading(&self) -> bool {
        self.parts.launcher.is_loading()
    }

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
        self.parts.navigation.screen()
    }

    pub fn view(&self) -> View {
        self.parts.navigation.view()
    }

    pub fn open_dialog(&self) -> Option<OpenDialog> {
        self.parts.navigation.open_dialog(self, self.is_loading())
    }

    pub fn own_records(&self) -> Records {
        self.parts.profile.records(self.source())
    }

    pub fn best_scores(&self) -> Vec<u64> {
        self.own_records().best_runs().iter().map(|run| run.score).collect()
    }

    /// Most recently played first.
    pub fn unfinished_scores(&self) -> Vec<u64> {
        self.parts.profile.unfinished().iter().map(|run| run.score.unwrap()).collect()
    }

    pub fn games_played(&self) -> u64 {
        self.parts.profile.overview().totals.games
    }

    pub fn streak(&self) -> u32 {
        self.parts.profile.streak(PLATFORM.today())
    }

    /// Every notice on show, one to a line.
    pub fn notices(&self) -> String {
        Vec::from_iter(self.parts.notices.all().iter().map(|notice| &*notice.text)).join("\n")
    }

    #[track_caller]
    pub fn assert_notice(&self, words: &str) {
        assert!(self.notices().contains(words), "“{words}” is not in “{}”", self.notices());
    }

    pub fn stored(&self) -> BTreeMap<String, String> {
        self.storage.contents().entries.clone()
    }
}
