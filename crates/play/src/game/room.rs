//! The game state while it shows a room's match.

use art::wardrobe::SeatedDragons;
use engine::{Cell, Direction, Game, Replay, Snake};

use super::cue::{Cue, Moment, twist_cue};
use super::intent::GameIntent;
use super::state::GameState;
use crate::run::{Run, Status};

#[doc(hidden)]
impl GameState {
    /// Whether a room's match is on screen.
    pub fn is_online(&self) -> bool {
        self.live_run().is_some_and(Run::is_online)
    }

    /// The player's seat in a room's match, unless they watch.
    pub fn room_seat(&self) -> Option<usize> {
        self.run.local_seats().next().filter(|_| self.is_online())
    }

    /// How many people share this device for the game on screen.
    pub fn players_here(&self) -> usize {
        if self.is_online() { 1 } else { self.game().scenario().seats().players() }
    }

    /// The dragon of each seat in a room's match.
    pub fn room_dragons(&self) -> Option<SeatedDragons> {
        Some(self.live_run()?.room_seats()?.dragons)
    }

    /// Whether a snake waits for the host to say if it has crashed.
    pub fn is_spared(&self, snake: &Snake) -> bool {
        self.live_run().and_then(Run::next_step).is_some_and(|it| it.spared[snake.seat])
    }
}

impl GameState {
    /// The way on the board that a press asks for. No other press means anything in a room.
    pub(crate) fn way_in_room(&self, intent: GameIntent) -> Option<Direction> {
        let turn = match intent {
            GameIntent::Steer(turn) | GameIntent::SteerSeat(_, turn) => self.turn_on_board(turn),
            GameIntent::Point { row, col } => self.run.turn_toward(self.room_seat()?, row, col),
            GameIntent::Proceed
            | GameIntent::TogglePause
            | GameIntent::Restart
            | GameIntent::SkipRound
            | GameIntent::Faster
            | GameIntent::Seek(_) => return None,
        };
        Some(turn.way_from(self.run.next_step()?.last_way?))
    }

    /// Shows `game`. The board is redrawn unless that is one step after the game on it.
    pub(crate) fn show_predicted(&mut self, game: Game, is_next: bool) {
        let has_advanced = game.steps() > self.run.game().steps();
        let (moment, glide_millis) = (self.moment, self.glide_millis);
        self.run.set_predicted(game);
        if !is_next {
            self.redraw();
        }
        let game = self.run.game();
        if game.board().steps() == 0 {
            return;
        }
        // A correction stops neither a banner nor the snakes that were drawn right.
        self.moment = moment;
        let glide_millis = if has_advanced { self.tick_millis() } else { glide_millis };
        let has_stopped = game.standings().result.is_some() || game.last_step().disorients();
        self.glide_millis = glide_millis.filter(|_| !has_stopped);

        let eater = self.room_seat().filter(|&seat| game.has_eaten(seat));
        let head = eater.and_then(|seat| game.living(seat)).map(|snake| snake.head().cell);
        if let Some(cue) = twist_cue(game).or(head.map(|_| Cue::Eat)).filter(|_| has_advanced) {
            self.mark(cue, head.unwrap_or(game.board().head()));
        }
    }

    /// The step of the crash is in the past by now, so the game on the board does not tell of it.
    pub(crate) fn mark_confirmed_crash(&mut self, cell: Cell) {
        self.mark(Cue::Crash, cell);
    }

    pub(crate) fn show_confirmed_end(&mut self, replay: Replay, game: Game) {
        self.run.end_as(replay, game);
        let own = self.room_seat().and_then(|seat| self.game().living(seat));
        if let Some(winner) = own.filter(|_| self.status() == Status::Won) {
            self.mark(Cue::Win, winner.head().cell);
        }
    }

    fn mark(&mut self, cue: Cue, cell: Cell) {
        self.moment_count += 1;
        self.moment = Some(Moment::new(self.game(), self.moment_count, self.moment, cue, cell));
    }
}
