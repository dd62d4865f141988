//! Carrying out what the screens ask for.

use super::{Question, Session};
use crate::play::input::ScreenIntent;

impl Session<'_> {
    /// Called only through [`Late`](crate::play::Late), which keeps it out of the first download.
    pub(in crate::play) fn carry_out_on_screen(&mut self, intent: ScreenIntent) {
        match intent {
            ScreenIntent::ChooseDate(text) => self.choose_date(&text),
            ScreenIntent::Draft(setup) => self.navigation.drafts.custom = Some(setup),
            ScreenIntent::Mix(twists) => self.navigation.drafts.mix = twists,
            ScreenIntent::DraftMatch(setup, seats) => self.draft_match(setup, seats),
            ScreenIntent::StartMatch(choice) => self.start_match(choice),
            ScreenIntent::Surprise => self.surprise(),
            ScreenIntent::Continue(id, choice) => self.continue_run(id, choice),
            ScreenIntent::WatchAutopilot => self.watch_autopilot(),
            ScreenIntent::LeaveRace => self.leave_race(),

            ScreenIntent::Edit(edit) => self.edit(edit),
            ScreenIntent::OpenSketch(id) => self.open_sketch(id),
            ScreenIntent::CopySketch(id) => self.copy_sketch(id),
            ScreenIntent::DeleteSketch(id) => self.ask(Question::DeleteSketch(id)),
            ScreenIntent::TrySketch => self.try_sketch(),
            ScreenIntent::ImportLevel(text) => self.import_level(text),

            ScreenIntent::Discard(id, choice) => self.ask(Question::Discard(id, choice)),
            ScreenIntent::Remove(id, choice) => self.ask(Question::Remove(id, choice)),
            ScreenIntent::PrepareExport => self.profile.prepare_export(),
            ScreenIntent::Import(file) => self.import(file),

            ScreenIntent::SetTheme(theme) => self.profile.change_settings(|all| all.theme = theme),
            ScreenIntent::Wear(shelf, name) => self.profile.wear(shelf, name),
            ScreenIntent::Rebind(slot) => self.listen_for_key(slot),
            ScreenIntent::BindKey { code, key } => self.bind_key(&code, &key),
            ScreenIntent::ResetKeys => self.reset_keys(),
            ScreenIntent::SeatFirstPad(seat) => {
                self.profile.change_settings(|all| all.pad_seat = seat)
            }
        }
    }
}
