//! The game in words, for screen readers and the end dialog.

use words::{list, names, narration, t};

use super::remark::{Remark, RemarkKind};
use super::state::GameState;
use crate::run::{Run, Status};

#[doc(hidden)]
impl GameState {
    /// What a screen reader should say now. A change of text is what makes it speak.
    pub fn announcement(&self) -> String {
        let Remark { kind, is_odd, .. } = self.current_remark();
        let remark = match kind {
            RemarkKind::Repeat => String::new(),
            RemarkKind::NeckInTheWay => t!(spoken_neck_in_the_way),
        };
        // A snake that moves by the clock would outrun its hints.
        let hint = self.live_run().filter(|run| !run.needs_clock());
        let hint = hint.and_then(|run| run.hint_in_words(self.orientation));
        let hint = hint.map(|phrase| t!(spoken_sentence, phrase)).unwrap_or_default();
        let mut text = list::sentences([remark, hint, self.description()]);
        if is_odd && !text.is_empty() {
            text.push('\u{a0}');
        }
        text
    }

    /// Has a screen reader describe the board again.
    pub(crate) fn describe(&mut self) {
        self.say_again(RemarkKind::Repeat);
    }

    pub(super) fn say_again(&mut self, kind: RemarkKind) {
        let is_odd = !self.current_remark().is_odd;
        self.remark = Remark { kind, step: self.game().steps(), is_odd };
    }

    fn current_remark(&self) -> Remark {
        if self.remark.step == self.game().steps() { self.remark } else { Remark::default() }
    }

    fn description(&self) -> String {
        let game = self.game();
        if let Some(verdict) = self.verdict() {
            return self.verdict_in_words(verdict);
        }
        let has_rounds = game.board().seats() > 1 && !self.source().is_level();
        let is_waiting = self.status() == Status::Paused || self.countdown().is_some();
        match self.status() {
            Status::Over | Status::Won => {
                list::sentences([self.ending(), t!(spoken_final_score, score = game.score())])
            }
            _ if has_rounds && is_waiting => self.round_in_words(),
            Status::Paused => match self.first_escape_step() {
                Some(way) => t!(spoken_way_out, way = self.name_of_way(way)),
                None => t!(spoken_paused, way = self.name_of_way(self.heading())),
            },
            Status::Playing if is_waiting => t!(spoken_get_ready),
            Status::Playing if !self.is_manual() => {
                let banner = self.banner();
                if banner.is_empty() { self.last_out() } else { banner }
            }
            Status::Ready | Status::Playing if game.board().steps() == 0 => {
                let round = if has_rounds { self.round_in_words() } else { String::new() };
                let goal = game.scenario().goal().map(names::goal);
                let goal = goal.map(|phrase| t!(spoken_sentence, phrase)).unwrap_or_default();
                list::sentences([round, goal, self.position()])
            }
            Status::Ready | Status::Playing => list::sentences([self.just_out(), self.position()]),
        }
    }

    /// What is round the first snake, and where the other seats are.
    fn position(&self) -> String {
        let (game, names, orientation) = (self.game(), self.names(), self.orientation);
        let others = (game.board().seats() > 1)
            .then(|| narration::others(game, orientation, &|seat| names.of(seat)));
        list::sentences([
            narration::situation(game, self.heading(), orientation),
            others.unwrap_or_default(),
        ])
    }

    /// Whether the player steps by hand, and so has time to hear the whole position.
    pub(crate) fn is_manual(&self) -> bool {
        self.live_run().is_some_and(Run::is_manual)
    }

    pub(crate) fn banner(&self) -> String {
        self.moment().map(|moment| self.banner_of(moment.cue)).unwrap_or_default()
    }

    /// Why the game ended.
    pub fn ending(&self) -> String {
        narration::ending(self.game()).unwrap_or_else(|| match self.viewing() {
            Some(_) => t!(stopped_recording_ends),
            None => t!(stopped_by_choice),
        })
    }
}
