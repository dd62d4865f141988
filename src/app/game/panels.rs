//! Picks the panels that differ from one kind of game to another.

use leptos::prelude::*;
use play::GameState;
use play::profile::Settings;
use words::list;

use super::solo;
use crate::app::ending::BasicDialog;
use crate::app::page::question_text::QuestionText;
use crate::app::{ending, level, versus};
use crate::loader;

#[derive(Clone, Copy)]
pub enum GameKind {
    Solo,
    Match,
    Level,
    LevelWithRivals,
}

/// Which numbers are shown over the board.
#[derive(Clone, Copy, PartialEq)]
pub struct Counters {
    pub score: bool,
    pub top_score: bool,
    pub wins: bool,
    pub steps: bool,
}

impl GameKind {
    pub fn of(state: &GameState) -> Self {
        match (state.source().is_level(), state.game().board().seats() > 1) {
            (false, false) => Self::Solo,
            (false, true) => Self::Match,
            (true, false) => Self::Level,
            (true, true) => Self::LevelWithRivals,
        }
    }

    pub fn counters(self) -> Counters {
        let none = Counters { score: false, top_score: false, wins: false, steps: false };
        match self {
            Self::Solo => Counters { score: true, top_score: true, ..none },
            Self::Match => Counters { wins: true, ..none },
            Self::Level => Counters { score: true, steps: true, ..none },
            Self::LevelWithRivals => Counters { wins: true, steps: true, ..none },
        }
    }

    /// Whether the snakes' names and the verdict of each round lie over the board.
    pub fn has_rounds(self) -> bool {
        matches!(self, Self::Match | Self::LevelWithRivals)
    }

    /// The line under the board. `start_prompt` says how this player's device starts a game.
    pub fn caption(self, state: &GameState, start_prompt: &str) -> String {
        match self {
            Self::Solo => solo::caption(state, start_prompt),
            Self::Level => {
                list::details([level::unmet_goal(state), solo::caption(state, start_prompt)])
            }
            Self::Match | Self::LevelWithRivals => versus::caption(state),
        }
    }

    /// What Help says that the player is trying to do.
    pub fn aim(self, state: &GameState) -> String {
        match self {
            Self::Solo => solo::aim(),
            Self::Match => versus::aim(),
            Self::Level | Self::LevelWithRivals => level::aim(state),
        }
    }

    pub fn restart_question(self, state: &GameState, settings: &Settings) -> QuestionText {
        match self {
            Self::Solo | Self::Level | Self::LevelWithRivals => {
                solo::restart_question(state, settings)
            }
            Self::Match => versus::restart_question(state),
        }
    }

    pub fn end_dialog(self) -> AnyView {
        let basic = |title_of: fn(&GameState) -> String| move || view! { <BasicDialog title_of /> };
        match self {
            Self::Solo => view! { <loader::SoloDialog fallback=basic(ending::title) /> }.into_any(),
            Self::Match => {
                view! { <loader::MatchDialog fallback=basic(versus::end_title) /> }.into_any()
            }
            Self::Level | Self::LevelWithRivals => {
                view! { <loader::LevelDialog fallback=basic(ending::title) /> }.into_any()
            }
        }
    }
}
