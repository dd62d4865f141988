//! A browser tab, in the player's words.

use std::cell::Cell as Shared;
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use super::*;
use crate::autopilot::Autopilot;
use crate::play::{Platform, Session};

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

pub struct Tab {
    session: Session,
    pub storage: MemoryStorage,
}

impl Deref for Tab {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for Tab {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}

/// Coming and going.
impl Tab {
    /// A first visit.
    pub fn open(address: &str) -> Self {
        Self::open_with(&MemoryStorage::default(), address)
    }

    pub fn open_with(storage: &MemoryStorage, address: &str) -> Self {
        let platform =
            Platform { storage: Box::new(storage.clone()), unix_millis: now, fresh_seed: now };
        Self { session: Session::new(platform, address), storage: storage.clone() }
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

    pub fn reload(self) -> Self {
        let address = self.address();
        self.close_and_open(&address)
    }
}

/// Playing.
impl Tab {
    pub fn press(&mut self, turns: &[Direction]) {
        turns.iter().for_each(|&turn| self.apply(Intent::Steer(turn)));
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

    pub fn own_records(&mut self) -> Records {
        let choice = self.choice();
        self.records(choice)
    }

    pub fn games_played(&mut self) -> u64 {
        self.all_records().iter().map(|(_, records)| records.totals().0[0]).sum()
    }

    /// Every notice on show, one to a line.
    pub fn told(&self) -> String {
        self.notices().iter().map(|notice| &*notice.text).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn assert_told(&self, words: &str) {
        assert!(self.told().contains(words), "“{words}” is not in “{}”", self.told());
    }

    pub fn stored(&self) -> BTreeMap<String, String> {
        self.storage.contents().entries.clone()
    }
}
