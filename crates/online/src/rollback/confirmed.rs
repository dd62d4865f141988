//! The game that has taken only the host's steps.

use engine::{Direction, Game, Replay, Seats};

use super::lineup::Lineup;
use super::pace::is_between_rounds;
use super::step::Moves;

/// A match is stopped at either of these. Snakes that nobody steers would draw for ever, and the
/// history has to fit in a packet.
const MAX_ROUNDS: u32 = 20;
const MAX_STEPS: usize = 30_000;

#[derive(Clone)]
pub struct Confirmed {
    pub game: Game,
    /// The game a step earlier, unless no step has been confirmed since it was loaded.
    pub previous: Option<Game>,
    pub moves: Vec<Moves>,
    pub replay: Replay,
}

impl Confirmed {
    /// Plays a match from its start. There is none if the lineup makes no match, or the moves go
    /// on after its end.
    pub fn load(lineup: &Lineup, all_moves: &[Moves]) -> Option<Self> {
        let replay = Replay::of(lineup.settings.scenario(lineup.players.len())?, lineup.seed);
        let mut loaded = Self { game: replay.start(), previous: None, moves: Vec::new(), replay };
        for &moves in all_moves {
            if !loaded.can_go_on() {
                return None;
            }
            let directions = loaded.record(moves);
            loaded.game.step_all(&directions);
        }
        Some(loaded)
    }

    pub fn can_go_on(&self) -> bool {
        self.game.outcome().is_none()
            && self.game.standings().round < MAX_ROUNDS
            && self.moves.len() < MAX_STEPS
    }

    /// The game that `moves` would lead to. It can be checked before it is committed to.
    pub fn after(&self, moves: Moves) -> Game {
        let mut game = self.game.clone();
        game.step_all(&self.directions_for(moves));
        game
    }

    pub fn commit(&mut self, moves: Moves, after: Game) {
        self.record(moves);
        self.previous = Some(std::mem::replace(&mut self.game, after));
    }

    fn record(&mut self, moves: Moves) -> [Option<Direction>; Seats::MAX] {
        let directions = self.directions_for(moves);
        self.moves.push(moves);
        self.replay.push_all(&directions);
        directions
    }

    /// The ways that the snakes really go, which is what a replay holds.
    fn directions_for(&self, moves: Moves) -> [Option<Direction>; Seats::MAX] {
        let (board, directions) = (self.game.board(), moves.directions());
        let is_moving = !is_between_rounds(&self.game);
        std::array::from_fn(|seat| {
            board.direction_of(seat, Some(directions[seat])).filter(|_| is_moving)
        })
    }
}
