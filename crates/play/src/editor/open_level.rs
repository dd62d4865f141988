//! Which of the player's levels is open, and keeping it stored as it is drawn.

use engine::Scenario;
use engine::level::{Level, Sketch};
use words::{errors, t};

use super::drawing::Drawing;
use super::naming::{is_unchanged_copy, with_own_title};
use super::{Edit, Editor};
use crate::context::{Context, Request};
use crate::editor::SavedSketch;
use crate::id::SketchId;
use crate::navigation::{Place, Screen};
use crate::notices::Topic;
use crate::source::Source;

/// This many levels that are no longer open keep what can be undone in them.
const MAX_CLOSED: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum EditorIntent {
    /// The editor's screen has appeared, and needs a level unless one is open.
    OpenIfEmpty,
    Edit(Edit),
    New,
    Open(SketchId),
    Copy(SketchId),
    /// Open the level that is on the board. One that is not the player's own is copied, and the
    /// copy is stored at its first change or try.
    OpenFromBoard,
    /// Open a level's text, or report why its file could not be read.
    Import(Result<String, String>),
    /// Play the level that is open.
    Try,
}

#[derive(Default)]
pub struct EditorState {
    /// The level in the editor, once that has been opened.
    open: Option<OpenSketch>,
    /// The levels that were open before it, the latest first.
    closed: Vec<OpenSketch>,
    /// The level that was open before a reload. It waits until the editor is on screen.
    resumed: Option<SketchId>,
}

struct OpenSketch {
    id: SketchId,
    editor: Editor,
}

impl EditorState {
    pub fn open_id(&self) -> Option<SketchId> {
        self.open.as_ref().map(|open| open.id).or(self.resumed)
    }

    pub fn editor(&self) -> Option<&Editor> {
        self.open.as_ref().map(|open| &open.editor)
    }

    pub(crate) fn apply(&mut self, intent: EditorIntent, context: &mut Context) {
        match intent {
            EditorIntent::OpenIfEmpty => self.open_if_empty(context),
            EditorIntent::Edit(edit) => self.edit(edit, context),
            EditorIntent::New => self.show(fresh_id(context), context),
            EditorIntent::Open(id) => self.show(id, context),
            EditorIntent::Copy(id) => {
                if let Some(saved) = context.profile.sketch(id) {
                    self.add(saved.into(), context);
                }
            }
            EditorIntent::OpenFromBoard => {
                if let Some(id) = id_of_level_on_board(context) {
                    self.show(id, context);
                }
            }
            EditorIntent::Import(text) => {
                context.notices.remove_outdated();
                if let Err(problem) = text.and_then(|text| self.import(&text, context)) {
                    context.notices.report(problem);
                }
            }
            EditorIntent::Try => self.try_out(context),
        }
    }

    pub(crate) fn resume(&mut self, id: SketchId) {
        if self.open.is_none() {
            self.resumed = Some(id);
        }
    }

    /// Opens the level with this id. A new one is stored only at its first change or try.
    fn open(&mut self, id: SketchId, context: &Context) {
        if self.open.as_ref().is_some_and(|open| open.id == id) {
            return;
        }
        let editor = match self.closed.iter().position(|closed| closed.id == id) {
            Some(index) => self.closed.remove(index).editor,
            None => drawing_of(id, context).map(Editor::of_drawing).unwrap_or_default(),
        };
        self.switch_to(OpenSketch { id, editor });
        self.refresh(context);
    }

    fn open_if_empty(&mut self, context: &Context) {
        if self.open.is_none() {
            let latest = || context.profile.sketches().first().map(|saved| saved.id);
            self.open(self.resumed.or_else(latest).unwrap_or_else(|| fresh_id(context)), context);
        }
    }

    /// Takes in what another tab has drawn. This tab's drawing is then one Undo away.
    pub(crate) fn refresh(&mut self, context: &Context) {
        if let Some(open) = &mut self.open
            && let Some(stored) = context.profile.sketch(open.id).map(Drawing::from)
            && stored != open.editor.committed_drawing()
        {
            open.editor.replace(stored);
        }
    }

    pub(crate) fn delete(&mut self, id: SketchId, context: &mut Context) {
        context.profile.remove_sketch(id);
        self.open.take_if(|open| open.id == id);
        self.resumed.take_if(|resumed| *resumed == id);
        self.closed.retain(|closed| closed.id != id);
    }

    fn switch_to(&mut self, next: OpenSketch) {
        self.resumed = None;
        if let Some(last) = self.open.replace(next) {
            self.closed.insert(0, last);
            self.closed.truncate(MAX_CLOSED);
        }
    }

    fn edit(&mut self, edit: Edit, context: &mut Context) {
        let Some(open) = &mut self.open else { return };
        let before = open.editor.committed_drawing();
        let result = open.editor.apply(edit);
        if open.editor.committed_drawing() != before {
            context.notices.remove_outdated();
            self.save(context);
        }
        if let Err(refusal) = result {
            report_alone(errors::level(refusal), context);
        }
    }

    fn save(&self, context: &mut Context) {
        let Some(OpenSketch { id, editor }) = &self.open else { return };
        let win = context.profile.sketch(*id).map(|earlier| earlier.win).unwrap_or_default();
        let (Drawing { sketch, uncut }, time) =
            (editor.committed_drawing(), (context.platform.unix_millis)());
        context.profile.save_sketch(SavedSketch { id: *id, sketch, uncut, time, win });
    }

    fn show(&mut self, id: SketchId, context: &mut Context) {
        self.open(id, context);
        context.request(Request::MoveOn(Place::Screen(Screen::Editor)));
    }

    /// Stores `drawing` as a new level, and shows it.
    fn add(&mut self, mut drawing: Drawing, context: &mut Context) {
        drawing.sketch = with_own_title(drawing.sketch, &context.profile.sketches());
        let id = fresh_id(context);
        self.switch_to(OpenSketch { id, editor: Editor::of_drawing(drawing) });
        self.save(context);
        self.show(id, context);
    }

    /// A text whose picture has a flaw opens all the same, since the editor is the place to mend it.
    fn import(&mut self, text: &str, context: &mut Context) -> Result<(), String> {
        if text.trim().is_empty() {
            return Err(t!(editor_text_empty));
        }
        let sketch = Sketch::from_text(text).map_err(|error| errors::level_text(&error))?;
        match unchanged_copy_of(&sketch, context) {
            Some(id) => self.show(id, context),
            None => self.add(sketch.into(), context),
        }
        // Moving on to the editor clears the notices, so the flaw has to come after it.
        if let Err(flaw) = Level::from_text(text) {
            context.request(Request::Report(errors::level_text(&flaw)));
        }
        Ok(())
    }

    fn try_out(&mut self, context: &mut Context) {
        self.edit(Edit::Release, context);
        let Some(OpenSketch { id, editor }) = &self.open else { return };
        match Level::new(editor.sketch().clone()) {
            Ok(level) => {
                let scenario = Scenario::of_level(level).expect("a level's rules are checked");
                self.save(context);
                context.request(Request::MoveOn(Place::Screen(Screen::Board)));
                context.request(Request::TryLevel(*id, scenario));
            }
            Err(error) => {
                if let Some(cell) = error.cell {
                    self.edit(Edit::Reveal(cell), context);
                }
                report_alone(t!(notice_level_unplayable, cause = errors::level(error)), context);
            }
        }
    }
}

fn report_alone(problem: String, context: &mut Context) {
    context.notices.remove(Topic::Problem);
    context.notices.report(problem);
}

/// What is stored under `id`, or else the copy of the level on the board that has that id.
fn drawing_of(id: SketchId, context: &Context) -> Option<Drawing> {
    context.profile.sketch(id).map(Drawing::from).or_else(|| {
        let level = context.game.replay().scenario.level()?;
        (id_of_new_copy(level, context) == id)
            .then(|| with_own_title(Sketch::clone(level), &context.profile.sketches()).into())
    })
}

fn id_of_level_on_board(context: &Context) -> Option<SketchId> {
    if let Source::Trial { sketch, .. } = context.game.source() {
        return Some(sketch);
    }
    let level = context.game.replay().scenario.level()?;
    Some(unchanged_copy_of(level, context).unwrap_or_else(|| id_of_new_copy(level, context)))
}

fn unchanged_copy_of(original: &Sketch, context: &Context) -> Option<SketchId> {
    let mut own = context.profile.sketches().into_iter();
    own.find(|saved| is_unchanged_copy(&saved.sketch, original)).map(|saved| saved.id)
}

/// The id follows from the level, so that a reload finds a copy that is not stored yet.
fn id_of_new_copy(level: &Level, context: &Context) -> SketchId {
    let mut id = SketchId::new(level.hash()).derived(&level.title);
    while context.profile.sketch(id).is_some() {
        id = id.derived(&level.title);
    }
    id
}

fn fresh_id(context: &Context) -> SketchId {
    SketchId::new((context.platform.fresh_id)())
}
