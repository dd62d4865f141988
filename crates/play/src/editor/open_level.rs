//! Which of the player's levels is open, and keeping it stored as it is drawn.

use engine::Scenario;
use engine::level::{Level, Sketch};
use words::{errors, t};

use super::{Edit, Editor};
use crate::context::{Context, Request};
use crate::editor::SavedSketch;
use crate::id::SketchId;
use crate::navigation::{Place, Screen};
use crate::notices::Topic;
use crate::source::Source;

#[derive(Clone, Debug, PartialEq)]
pub enum EditorIntent {
    Edit(Edit),
    New,
    Open(SketchId),
    Copy(SketchId),
    /// Open the level that is on the board. One that is not the player's own is copied.
    OpenFromBoard,
    /// Open a level's text, or report why its file could not be read.
    Import(Result<String, String>),
    /// Play the level that is open.
    Try,
}

/// The level in the editor, once that has been opened.
#[derive(Default)]
pub struct EditorState(Option<OpenSketch>);

struct OpenSketch {
    id: SketchId,
    editor: Editor,
}

impl EditorState {
    pub fn open_id(&self) -> Option<SketchId> {
        self.0.as_ref().map(|open| open.id)
    }

    pub fn editor(&self) -> Option<&Editor> {
        self.0.as_ref().map(|open| &open.editor)
    }

    pub(crate) fn apply(&mut self, intent: EditorIntent, context: &mut Context) {
        match intent {
            EditorIntent::Edit(edit) => self.edit(edit, context),
            EditorIntent::New => self.show(fresh_id(context), context),
            EditorIntent::Open(id) => self.show(id, context),
            EditorIntent::Copy(id) => {
                if let Some(saved) = context.profile.sketch(id) {
                    self.show_copy(saved.sketch, context);
                }
            }
            EditorIntent::OpenFromBoard => {
                match (context.game.source(), context.game.replay().scenario.level()) {
                    (Source::Trial { sketch, .. }, _) => self.show(sketch, context),
                    (_, Some(level)) => self.show_copy(Sketch::clone(level), context),
                    (_, None) => {}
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

    /// Opens the level with this id. A new one is stored only at its first change.
    pub(crate) fn open(&mut self, id: SketchId, context: &Context) {
        if self.open_id() != Some(id) {
            let saved = context.profile.sketch(id);
            let editor = saved.map(|saved| Editor::new(saved.sketch)).unwrap_or_default();
            self.0 = Some(OpenSketch { id, editor });
        }
    }

    pub(crate) fn open_latest_if_empty(&mut self, context: &Context) {
        if self.0.is_none() {
            let latest = context.profile.sketches().first().map(|saved| saved.id);
            self.open(latest.unwrap_or_else(|| fresh_id(context)), context);
        }
    }

    /// Takes in what another tab has drawn. This tab's drawing is then one Undo away.
    pub(crate) fn refresh(&mut self, context: &Context) {
        if let Some(open) = &mut self.0
            && let Some(stored) = context.profile.sketch(open.id)
            && stored.sketch != *open.editor.committed_sketch()
        {
            open.editor.replace(stored.sketch);
        }
    }

    pub(crate) fn delete(&mut self, id: SketchId, context: &mut Context) {
        context.profile.remove_sketch(id);
        self.0.take_if(|open| open.id == id);
    }

    fn edit(&mut self, edit: Edit, context: &mut Context) {
        let Some(open) = &mut self.0 else { return };
        let before = open.editor.committed_sketch().clone();
        match open.editor.apply(edit) {
            Ok(()) if *open.editor.committed_sketch() == before => {}
            Ok(()) => {
                context.notices.remove_outdated();
                self.save(context);
            }
            Err(refusal) => {
                context.notices.remove(Topic::Problem);
                context.notices.report(errors::level(refusal));
            }
        }
    }

    fn save(&self, context: &mut Context) {
        let Some(OpenSketch { id, editor }) = &self.0 else { return };
        let win = context.profile.sketch(*id).map(|earlier| earlier.win).unwrap_or_default();
        let (sketch, time) = (editor.committed_sketch().clone(), (context.platform.unix_millis)());
        context.profile.save_sketch(SavedSketch { id: *id, sketch, time, win });
    }

    fn show(&mut self, id: SketchId, context: &mut Context) {
        self.open(id, context);
        context.request(Request::MoveOn(Place::Screen(Screen::Editor)));
    }

    fn show_copy(&mut self, sketch: Sketch, context: &mut Context) {
        self.0 = Some(OpenSketch { id: fresh_id(context), editor: Editor::new(sketch) });
        self.save(context);
        context.request(Request::MoveOn(Place::Screen(Screen::Editor)));
    }

    /// A text whose picture has a flaw opens all the same, since the editor is the place to mend it.
    fn import(&mut self, text: &str, context: &mut Context) -> Result<(), String> {
        let sketch = Sketch::from_text(text).map_err(|error| errors::level_text(&error))?;
        self.show_copy(sketch, context);
        // Moving on to the editor clears the notices, so the flaw has to come after it.
        if let Err(flaw) = Level::from_text(text) {
            context.request(Request::Report(errors::level_text(&flaw)));
        }
        Ok(())
    }

    fn try_out(&mut self, context: &mut Context) {
        self.edit(Edit::Release, context);
        let Some(OpenSketch { id, editor }) = &self.0 else { return };
        match Level::new(editor.sketch().clone()) {
            Ok(level) => {
                let scenario = Scenario::of_level(level).expect("a level's rules are checked");
                self.save(context);
                context.request(Request::MoveOn(Place::Screen(Screen::Board)));
                context.request(Request::TryLevel(*id, scenario));
            }
            Err(error) => {
                if let Some(cell) = error.cell {
                    self.edit(Edit::MoveTo(cell), context);
                }
                context.notices.report(t!(notice_level_unplayable, cause = errors::level(error)));
            }
        }
    }
}

fn fresh_id(context: &Context) -> SketchId {
    SketchId::new((context.platform.fresh_id)())
}
