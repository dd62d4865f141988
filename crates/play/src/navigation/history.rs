//! What the browser's history holds for each place, and how to keep it in step with the back stack.

use engine::Twists;

use super::back_stack::{BackStack, Place};
use super::state::Navigation;
use super::view::View;
use crate::drafts::Drafts;
use crate::friends::SharedReplay;
use crate::id::{RunId, SketchId};
use crate::launcher::Bookmark;
use crate::link::{parse_setup, query_of};
use crate::source::Source;

const VERSION: &str = "1";

/// Together with the address, this is all that a reload needs to show the same thing again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryEntry {
    pub(crate) back_stack: BackStack,
    pub(crate) bookmark: Bookmark,
    pub(crate) drafts: Drafts,
    /// The level in the editor.
    pub(crate) sketch: Option<SketchId>,
}

/// What brings the browser's history one step nearer to an entry.
#[derive(Debug, PartialEq, Eq)]
pub enum HistoryMove {
    /// Go back this many entries, and ask again once there.
    Back(usize),
    /// Store `state` in a new entry or in the present one, and ask again unless that `is_last`.
    Write { state: String, is_new: bool, is_last: bool },
}

impl Navigation {
    pub fn history_entry(
        &self,
        bookmark: Bookmark,
        drafts: Drafts,
        sketch: Option<SketchId>,
    ) -> HistoryEntry {
        HistoryEntry { back_stack: self.back_stack.clone(), bookmark, drafts, sketch }
    }

    /// What the address bar should hold, from the `?` or `#` on.
    pub fn address(&self, bookmark: &Bookmark) -> String {
        let invitation = self.invitation().map(|code| format!("#room={code}"));
        invitation.or(self.kept_link.clone()).unwrap_or_else(|| self.link_to_board(bookmark))
    }

    /// The query and fragment that open what is on the board.
    pub(crate) fn link_to_board(&self, bookmark: &Bookmark) -> String {
        let mut address = format!("?{}", bookmark.shown().for_link().query());
        if self.view() != View::of(bookmark.shown().rules().mode) {
            address += &format!("&view={}", self.view().name());
        }
        // A drawn level is in the code of its ghost.
        let level = bookmark.ghost.as_ref().filter(|_| bookmark.source.is_drawn());
        match self.replay().or(level) {
            Some(replay) => address + &replay.fragment(),
            None if bookmark.is_demo => address + "&autopilot=1",
            None => address,
        }
    }
}

impl HistoryEntry {
    /// The next move from an entry with the `present` state. One that cannot be read is taken for
    /// the first of the stack.
    pub fn next_move(&self, present: Option<&str>) -> HistoryMove {
        let wanted = &self.back_stack.0;
        let present = present.and_then(Self::parse).map_or(Vec::new(), |entry| entry.back_stack.0);
        let shared = present.iter().zip(wanted).take_while(|(one, other)| one == other).count();
        if present.len() > shared.max(1) {
            return HistoryMove::Back(present.len() - shared.max(1));
        }
        let length = wanted.len().min(shared + 1);
        HistoryMove::Write {
            state: self.state_at(&wanted[..length]),
            is_new: shared > 0 && shared < wanted.len(),
            is_last: length == wanted.len(),
        }
    }

    pub fn to_state(&self) -> String {
        self.state_at(&self.back_stack.0)
    }

    /// The state has a line for each field, since escaping a megabyte of code as JSON is slow.
    fn state_at(&self, places: &[Place]) -> String {
        let Bookmark { source, run, is_own, ghost, .. } = &self.bookmark;
        let mut lines = vec![format!("version {VERSION}"), format!("rules {}", source.query())];
        lines.extend(places.iter().map(|place| format!("place {}", place.to_text())));
        lines.extend(run.map(|id| format!("run {id}")));
        lines.extend(is_own.then(|| "own ".into()));
        lines.extend(ghost.as_ref().map(|ghost| format!("ghost {}", ghost.to_text())));
        lines.extend(self.drafts.custom().map(|setup| format!("draft {}", query_of(&setup))));
        lines.extend(self.drafts.versus().map(|source| format!("match {}", source.query())));
        lines.extend(self.sketch.map(|id| format!("sketch {id}")));
        lines.push(format!("mix {}", self.drafts.mix().bits()));
        lines.join("\n")
    }

    /// Gives `None` for the state of another page or a newer release, which leaves the address to go by.
    pub fn parse(state: &str) -> Option<Self> {
        let pairs = Vec::from_iter(state.split('\n').filter_map(|line| line.split_once(' ')));
        let all = |name| pairs.iter().filter(move |(other, _)| *other == name).map(|pair| pair.1);
        let places: Vec<Place> = all("place").map(Place::parse).collect::<Option<_>>()?;
        let is_valid = all("version").eq([VERSION]) && *places.first()? != Place::Help;
        let bookmark = Bookmark {
            source: all("rules").find_map(Source::from_query)?,
            run: all("run").find_map(RunId::parse),
            is_own: all("own").next().is_some(),
            ghost: all("ghost").next().map(SharedReplay::from_text),
            ..Bookmark::default()
        };
        let mix = all("mix").find_map(|bits| Twists::from_bits(bits.parse().ok()?));
        let drafts = Drafts::new(
            all("draft").next().map(parse_setup),
            all("match").find_map(Source::from_query).filter(|source| source.is_match()),
            mix.unwrap_or(Twists::NONE),
        );
        let sketch = all("sketch").find_map(SketchId::parse);
        is_valid.then_some(Self { back_stack: BackStack(places), bookmark, drafts, sketch })
    }
}
