//! A game state with none of the other parts, driven as a `SnakeBoard` with no host drives it.

use bots::Autopilot;
use engine::{Mode, Replay};

use super::tab::now;
use super::*;

pub struct LoneBoard {
    pub state: GameState,
    /// The recording of each game that has ended.
    pub ended: Vec<Replay>,
}

impl LoneBoard {
    pub fn new(seed: u64) -> Self {
        Self { state: GameState::new(Mode::Classic.into(), seed), ended: Vec::new() }
    }

    pub fn send(&mut self, intent: GameIntent) -> Vec<GameEvent> {
        self.state.apply(intent, now)
    }

    pub fn press(&mut self, turns: &[Direction]) {
        turns.iter().for_each(|&turn| _ = self.send(GameIntent::toward(turn)));
    }

    pub fn tick(&mut self) -> Vec<GameEvent> {
        let events = self.state.tick(now);
        if events.contains(&GameEvent::Ended) {
            self.ended.push(self.state.replay().clone());
        }
        events
    }

    /// Steers by key until that many more apples are eaten.
    pub fn eat(&mut self, apples: u32) {
        let (goal, mut adviser) = (self.state.game().apples_eaten() + apples, Autopilot::new());
        while self.state.game().apples_eaten() < goal {
            assert!(!self.state.status().has_ended());
            let way = adviser.choose(self.state.game().board());
            self.press(&[way]);
            self.tick();
        }
    }

    /// Goes straight on into whatever is there, and gives the final score.
    pub fn crash(&mut self) -> u64 {
        while !self.state.status().has_ended() {
            self.press(&[self.state.heading()]);
            self.tick();
        }
        self.score()
    }

    /// Plays a game to its end, and gives its score.
    pub fn play(&mut self, apples: u32) -> u64 {
        self.eat(apples);
        self.crash()
    }

    pub fn score(&self) -> u64 {
        self.state.game().score().into()
    }

    /// Lets the app arrive, which must be neither heard nor felt.
    pub fn hand_over(self) -> Tab {
        let (tab, effects) = Tab::adopt(self.state, self.ended);
        assert_eq!((effects, tab.notices()), (Vec::new(), String::new()));
        tab
    }
}
