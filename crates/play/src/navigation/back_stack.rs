use super::screen::Screen;
use crate::friends::SharedReplay;

/// Somewhere that Back and Forward stop at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Screen(Screen),
    /// The board, showing this replay.
    Replay(SharedReplay),
    /// The help sheet, over the place before it.
    Help,
}

const BOARD: Place = Place::Screen(Screen::Board);

impl Place {
    pub(super) fn to_text(&self) -> String {
        match self {
            Self::Screen(screen) => screen.name().into(),
            Self::Replay(replay) => format!("replay:{}", replay.to_text()),
            Self::Help => "help".into(),
        }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        match text.strip_prefix("replay:") {
            Some(replay) => Some(Self::Replay(SharedReplay::from_text(replay))),
            None if text == "help" => Some(Self::Help),
            None => {
                Screen::ALL.iter().copied().find(|screen| screen.name() == text).map(Self::Screen)
            }
        }
    }
}

/// The places that led here, first to last, each with an entry in the browser's history.
/// It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BackStack(pub(super) Vec<Place>);

impl Default for BackStack {
    fn default() -> Self {
        Self(vec![BOARD])
    }
}

impl BackStack {
    pub fn screen(&self) -> Screen {
        match self.under_help() {
            Some(Place::Screen(screen)) => *screen,
            _ => Screen::Board,
        }
    }

    /// The replay that is on screen.
    pub fn replay(&self) -> Option<&SharedReplay> {
        match self.under_help()? {
            Place::Replay(replay) => Some(replay),
            _ => None,
        }
    }

    pub fn shows_help(&self) -> bool {
        self.0.last() == Some(&Place::Help)
    }

    /// Whether nothing of the game's lies behind what is on screen.
    pub fn is_at_start(&self) -> bool {
        self.0.len() - usize::from(self.shows_help()) == 1
    }

    /// Goes back to a screen that is on the stack already, so that the history never piles up.
    /// The board is always a step forward, so that Back leads to where its game was chosen. So is
    /// the editor, from the list of levels.
    pub fn go_to(&mut self, place: Place) {
        self.close_help();
        let is_forward = place == BOARD
            || place == Place::Screen(Screen::Editor) && self.screen() == Screen::Levels;
        match self.0.iter().rposition(|earlier| *earlier == place) {
            Some(index) if !is_forward || index + 1 == self.0.len() => self.0.truncate(index + 1),
            _ => self.0.push(place),
        }
    }

    /// Leaves the last place. Before the first there is the board.
    pub fn go_back(&mut self) {
        self.0.pop();
        if self.0.is_empty() {
            self.0.push(BOARD);
        }
    }

    pub fn close_help(&mut self) {
        self.0.pop_if(|place| *place == Place::Help);
    }

    pub fn has_replay(&self, code: &str) -> bool {
        self.0.iter().any(|place| matches!(place, Place::Replay(replay) if *replay.code == *code))
    }

    /// Makes a link's replay the first place, unless it is on the stack.
    pub fn include_replay(&mut self, replay: &SharedReplay) {
        if !self.has_replay(&replay.code) {
            self.0[0] = Place::Replay(replay.clone());
        }
    }

    fn under_help(&self) -> Option<&Place> {
        self.0.iter().rfind(|place| **place != Place::Help)
    }
}
