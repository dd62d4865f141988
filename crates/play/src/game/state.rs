use bots::EscapeRoute;
use engine::replay::{Playback, Replay};
use engine::{Cell, Direction, Game, Orientation, Rules, Scenario, Seats, Snake};
use words::{names, t};

use super::cue::{Cue, Moment};
use super::remark::Remark;
use super::viewing::Viewing;
use crate::daily::{Date, Recipe};
use crate::feats::Feat;
use crate::id::RunId;
use crate::run::{Run, Status};
use crate::source::Source;

/// What is on the board: a game, its queued turns, and whether it is running.
pub struct GameState {
    pub(super) run: Run,
    /// A replay takes the board while the run waits behind it.
    pub(super) viewing: Option<Viewing>,
    /// The best score of the game on screen.
    top_score: u64,
    /// The date of the player's last move, so that midnight changes nothing in mid-run.
    today: Date,
    is_result_dismissed: bool,
    /// The feats whose prizes the end of the run shows.
    earned_feats: Vec<&'static Feat>,
    /// This route is shown while a run is tried again from before its crash.
    pub(super) escape_route: Option<EscapeRoute>,
    pub(super) remark: Remark,
    /// The player has steered since the page opened, and so knows how.
    pub(super) has_steered: bool,
    pub(super) orientation: Orientation,
    pub(super) rate: u32,
    redraw_count: u32,
    pub(super) glide_millis: Option<u32>,
    pub(super) moment_count: u32,
    pub(super) moment: Option<Moment>,
}

impl GameState {
    /// A game that waits for its first turn.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::of(rules.into(), seed)
    }

    #[doc(hidden)]
    pub fn of(scenario: Scenario, seed: u64) -> Self {
        Self {
            run: lone_run(scenario, seed),
            viewing: None,
            top_score: 0,
            today: Date::at(0),
            is_result_dismissed: false,
            earned_feats: Vec::new(),
            escape_route: None,
            remark: Remark::default(),
            has_steered: false,
            orientation: Orientation::Upright,
            rate: 1,
            redraw_count: 0,
            glide_millis: None,
            moment_count: 0,
            moment: None,
        }
    }

    /// The game on screen.
    pub fn game(&self) -> &Game {
        self.viewing().map_or(self.run.game(), |viewing| viewing.playback().game())
    }

    /// The recording of the game on screen.
    pub fn replay(&self) -> &Replay {
        self.viewing().map_or(self.run.replay(), |viewing| viewing.playback().replay())
    }

    /// Puts a new game by the same rules on the board. The last one's score counts for the top score.
    #[doc(hidden)]
    pub fn play_again(&mut self, seed: u64) {
        self.top_score = self.top_score.max(self.game().score().into());
        self.put_run(lone_run(self.replay().scenario.clone(), seed));
        self.run.set_score_to_beat(self.top_score);
    }
}

fn lone_run(scenario: Scenario, seed: u64) -> Run {
    let source = Source::Rules { rules: scenario.rules(), seats: Seats::SOLO, seed: None };
    Run::new(RunId::new(0), source, scenario, seed)
}

/// What is on screen, whether that is the run or a replay.
#[doc(hidden)]
impl GameState {
    pub fn source(&self) -> Source {
        self.viewing().map_or(self.run.source(), Viewing::source)
    }

    /// The source that gives the title and the world. A replay has only rules, which may be those
    /// of a daily game.
    pub fn apparent_source(&self) -> Source {
        let daily =
            self.viewing().and_then(|_| Recipe::Second.game_of(self.replay(), self.today()));
        daily.map_or(self.source(), Source::Daily)
    }

    pub fn status(&self) -> Status {
        self.viewing().map_or(self.run.status(), Viewing::status)
    }

    /// The way that the first snake on the board goes next.
    pub fn heading(&self) -> Direction {
        let board = self.game().board();
        self.heading_of(board.snakes()[0].seat).unwrap_or(board.heading())
    }

    /// The way that a snake's head points, which shows a turn before its step.
    pub fn facing(&self, snake: &Snake) -> Direction {
        self.heading_of(snake.seat).map_or(snake.heading, |way| snake.own_direction(way))
    }

    fn heading_of(&self, seat: usize) -> Option<Direction> {
        let Some(viewing) = self.viewing() else { return self.run.heading_of(seat) };
        let recorded = viewing.playback().next_move_of(seat);
        recorded.or(self.game().board().direction_of(seat, None))
    }

    /// The cell that a snake hit, or its head where it hit a wall or was trapped.
    pub fn crash(&self) -> Option<Cell> {
        self.game().crash_cell()
    }

    pub fn has_crashed(&self, snake: &Snake) -> bool {
        self.game().crashes().any(|(seat, _)| seat == snake.seat)
    }

    /// The player's own best score in the game on screen.
    pub fn top_score(&self) -> u64 {
        self.top_score
    }

    /// The final score of the ghost, in a race.
    pub fn ghost_score(&self) -> Option<u32> {
        self.live_run()?.ghost().map(Playback::final_score)
    }

    pub fn today(&self) -> Date {
        self.today
    }

    /// Whether this is the daily game of another date, which adds nothing to the streak.
    pub fn is_another_day(&self) -> bool {
        self.source().date().is_some_and(|date| date != self.today)
    }

    /// Goes up whenever the board changes other than by a step.
    pub fn redraw_count(&self) -> u32 {
        self.redraw_count
    }

    /// How long the last step should take to draw, or `None` when it should simply appear.
    pub fn glide_millis(&self) -> Option<u32> {
        self.glide_millis
    }

    /// The last moment since the board was redrawn.
    pub fn moment(&self) -> Option<Moment> {
        self.moment
    }
}

/// The run.
#[doc(hidden)]
impl GameState {
    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn viewing(&self) -> Option<&Viewing> {
        self.viewing.as_ref()
    }

    /// The run, unless a replay hides it.
    pub fn live_run(&self) -> Option<&Run> {
        self.viewing.is_none().then_some(&self.run)
    }

    pub fn ghost(&self) -> Option<&Game> {
        self.live_run()?.ghost().map(Playback::game)
    }

    /// The number that the countdown has reached, while the snakes wait for it.
    pub fn countdown(&self) -> Option<u8> {
        self.live_run()?.countdown()
    }

    pub fn is_new_record(&self) -> bool {
        self.live_run().is_some_and(Run::is_new_record)
    }

    /// Whether the run is on screen and has ended.
    pub fn has_result(&self) -> bool {
        self.live_run().is_some_and(|run| run.status().has_ended())
    }

    pub fn shows_end_dialog(&self) -> bool {
        self.has_result() && !self.is_result_dismissed
    }

    pub fn earned_feats(&self) -> &[&'static Feat] {
        &self.earned_feats
    }
}

/// The words that say whose win, or which record, it is.
#[doc(hidden)]
impl GameState {
    /// The words that flash over the board for `cue`, or none where play is not worth interrupting.
    pub fn banner_of(&self, cue: Cue) -> String {
        match cue {
            Cue::Record => self.run().record_headline(),
            Cue::Win => self.win_headline(),
            Cue::Twist(_, event) => names::banner(event),
            Cue::Eat | Cue::Crash => String::new(),
        }
    }

    /// Says who has won the game on screen.
    pub fn win_headline(&self) -> String {
        match (self.verdict(), self.live_run()) {
            (_, Some(run)) if run.has_autopilot() => t!(banner_autopilot_win),
            (Some(verdict), _) => verdict.headline,
            (None, Some(_)) => t!(banner_win),
            (None, None) => t!(banner_replay_win),
        }
    }
}

/// What the other parts may change.
#[doc(hidden)]
impl GameState {
    pub(crate) fn put_run(&mut self, run: Run) {
        (self.run, self.is_result_dismissed) = (run, false);
        self.redraw();
    }

    pub(crate) fn put_replay(&mut self, playback: Option<Playback>) {
        (self.viewing, self.rate) = (playback.map(Viewing::new), 1);
        self.redraw();
    }

    pub(crate) fn run_mut(&mut self) -> &mut Run {
        &mut self.run
    }

    pub fn dismiss_result(&mut self) {
        self.is_result_dismissed = true;
    }

    pub(crate) fn set_top_score(&mut self, score: u64) {
        self.top_score = score;
    }

    pub(crate) fn set_today(&mut self, today: Date) {
        self.today = today;
    }

    pub(crate) fn show_earned_feats(&mut self, earned_feats: Vec<&'static Feat>) {
        self.earned_feats = earned_feats;
    }

    pub(crate) fn show_escape_route(&mut self, escape_route: EscapeRoute) {
        self.escape_route = Some(escape_route);
    }

    /// Forgets all that belonged to the last position, since the new one did not come by a step.
    pub(super) fn redraw(&mut self) {
        self.redraw_count += 1;
        (self.glide_millis, self.moment, self.escape_route) = (None, None, None);
        self.earned_feats.clear();
        self.remark = Remark::default();
    }
}
