//! Every key, swipe, button and tick comes through here to change the game-state signal.

use leptos::prelude::*;
use play::{GameEvent, GameIntent, GameState};

use super::hosting::Hosting;
use crate::browser::{dom, random_seed, unix_millis};

#[derive(Clone, Copy)]
pub struct Controls {
    pub state: RwSignal<GameState>,
    pub seed: Option<u64>,
    pub on_end: Option<Callback<u32>>,
    pub hosting: Hosting,
}

impl Controls {
    /// A turn does not move the snake. It joins the turn queue of its seat in the game state, which
    /// holds up to three, and each tick takes one. So two quick keys both count, and no quick pair
    /// can turn the snake back into its neck.
    pub fn send(self, intent: GameIntent) {
        match self.hosting.host() {
            Some(host) => host.send(intent),
            None => self.change(&|state| state.apply(intent, unix_millis)),
        }
    }

    pub fn tick(self) {
        match self.hosting.host() {
            Some(host) => host.tick(),
            None => self.change(&|state| state.tick(unix_millis)),
        }
    }

    pub fn pause(self) {
        match self.hosting.host() {
            Some(host) => host.pause(),
            None => self.change(&|state| Vec::from_iter(state.pause())),
        }
    }

    pub fn dismiss_result(self) {
        self.state.write().dismiss_result();
        self.focus();
    }

    /// Gives the keys back to the game, so that Space pauses and does not press a button again.
    pub fn focus(self) {
        if let Some(area) = self.hosting.elements.area.get_untracked() {
            dom::focus_without_scrolling(&area);
        }
    }

    fn change(self, change: &dyn Fn(&mut GameState) -> Vec<GameEvent>) {
        for event in self.state.try_update(change).unwrap_or_default() {
            match event {
                GameEvent::Ended => {
                    let score = self.state.read_untracked().game().score();
                    self.on_end.inspect(|on_end| on_end.run(score));
                }
                GameEvent::NextWanted | GameEvent::RestartWanted => {
                    self.state.write().play_again(self.seed.unwrap_or_else(random_seed));
                    self.focus();
                }
                GameEvent::Started | GameEvent::Progressed | GameEvent::Paused => {}
            }
        }
    }
}
