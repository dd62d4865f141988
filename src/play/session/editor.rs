//! Drawing, keeping and trying the player's own levels.

use super::Session;
use crate::editor::{Edit, Editor};
use crate::game::Scenario;
use crate::game::level::{Level, Sketch};
use crate::play::navigation::{OpenSketch, Place, Topic};
use crate::play::profile::{SavedSketch, SketchId};
use crate::play::{Choice, Screen, Seeding};

impl Session<'_> {
    pub(super) fn edit(&mut self, edit: Edit) {
        let Some(open) = &mut self.navigation.open_sketch else { return };
        let before = open.editor.settled().clone();
        match open.editor.apply(edit) {
            Ok(()) if *open.editor.settled() == before => {}
            Ok(()) => {
                self.navigation.withdraw(&[Topic::News, Topic::Problem]);
                self.save_sketch();
            }
            Err(refusal) => {
                self.navigation.withdraw(&[Topic::Problem]);
                self.report(refusal.to_string());
            }
        }
    }

    fn save_sketch(&mut self) {
        let Some(OpenSketch { id, editor }) = &self.navigation.open_sketch else { return };
        let win = self.profile.sketch(*id).map(|earlier| earlier.win).unwrap_or_default();
        let (sketch, time) = (editor.settled().clone(), (self.platform.unix_millis)());
        self.profile.save_sketch(SavedSketch { id: *id, sketch, time, win });
    }

    /// Takes in what another tab has drawn. This tab's drawing is then one Undo away.
    pub(super) fn catch_up_with_sketch(&mut self) {
        let Some(open) = &self.navigation.open_sketch else { return };
        if let Some(stored) = self.profile.sketch(open.id)
            && stored.sketch != *open.editor.settled()
            && let Some(open) = &mut self.navigation.open_sketch
        {
            open.editor.replace(stored.sketch);
        }
    }

    /// Opens the level of this id, or else the latest. A new one is stored at its first change.
    pub(super) fn put_in_editor(&mut self, id: Option<SketchId>) {
        if id.is_some() && id == self.navigation.open_sketch.as_ref().map(|open| open.id) {
            return;
        }
        let saved = match id {
            Some(id) => self.profile.sketch(id),
            None => self.profile.sketches().into_iter().next(),
        };
        self.navigation.open_sketch = Some(match saved {
            Some(SavedSketch { id, sketch, .. }) => OpenSketch { id, editor: Editor::new(sketch) },
            None => {
                OpenSketch { id: id.unwrap_or(self.fresh_sketch_id()), editor: Editor::default() }
            }
        });
    }

    fn fresh_sketch_id(&self) -> SketchId {
        SketchId::new((self.platform.fresh_id)())
    }

    /// With no id, it opens a new one.
    pub(super) fn open_sketch(&mut self, id: Option<SketchId>) {
        self.put_in_editor(Some(id.unwrap_or(self.fresh_sketch_id())));
        self.move_on_to(Place::Screen(Screen::Editor));
    }

    pub(super) fn open_copy(&mut self, sketch: Sketch) {
        self.navigation.open_sketch =
            Some(OpenSketch { id: self.fresh_sketch_id(), editor: Editor::new(sketch) });
        self.save_sketch();
        self.move_on_to(Place::Screen(Screen::Editor));
    }

    pub(super) fn copy_sketch(&mut self, id: SketchId) {
        if let Some(saved) = self.profile.sketch(id) {
            self.open_copy(saved.sketch);
        }
    }

    /// A level that is being tried is the author's own, and any other is copied.
    pub(super) fn edit_level_on_stage(&mut self) {
        match (self.stage.choice().seeding, self.stage.replay().scenario.level()) {
            (Seeding::Trial(id), _) => self.open_sketch(Some(id)),
            (_, Some(level)) => self.open_copy(Sketch::clone(level)),
            (_, None) => {}
        }
    }

    pub(super) fn delete_sketch(&mut self, id: SketchId) {
        self.profile.remove_sketch(id);
        self.navigation.open_sketch.take_if(|open| open.id == id);
    }

    /// A text whose picture has a flaw opens all the same, since the editor is the place to mend it.
    pub(super) fn import_level(&mut self, text: Result<String, String>) {
        self.navigation.withdraw(&[Topic::News, Topic::Problem]);
        let text = match text {
            Ok(text) => text,
            Err(problem) => return self.report(problem),
        };
        match Sketch::from_text(&text) {
            Ok(sketch) => {
                self.open_copy(sketch);
                if let Err(flaw) = Level::from_text(&text) {
                    self.report(flaw.to_string());
                }
            }
            Err(error) => self.report(error.to_string()),
        }
    }

    pub(super) fn try_sketch(&mut self) {
        self.edit(Edit::Release);
        let Some(OpenSketch { id, editor }) = &self.navigation.open_sketch else { return };
        let id = *id;
        match Level::new(editor.sketch().clone()) {
            Ok(level) => {
                self.save_sketch();
                self.move_on_to(Place::Screen(Screen::Board));
                let scenario = Scenario::of_level(level).expect("a level's rules are checked");
                self.begin_with(Choice::trial(&scenario, id), scenario);
            }
            Err(error) => {
                if let Some(cell) = error.cell {
                    self.edit(Edit::MoveTo(cell));
                }
                self.report(format!("This level cannot be played yet. {error}"));
            }
        }
    }

    /// Keeps a won trial with its level, which can then be shared.
    pub(super) fn note_trial(&mut self) {
        let run = &self.stage.run;
        if let Seeding::Trial(id) = run.choice.seeding
            && run.is_fair_win()
            && let (Some(saved), Ok(win)) = (self.profile.sketch(id), run.replay().to_code())
        {
            self.profile.save_sketch(SavedSketch { win, ..saved });
        }
    }
}
