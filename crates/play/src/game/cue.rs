//! The steps that deserve a sound and an effect.

use engine::{BannerKind, Cell, Event, Game, Outcome};

/// What kind of thing happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Eat,
    /// Something that a twist did, and how much it matters.
    Twist(BannerKind, &'static Event),
    Record,
    Crash,
    Win,
}

/// A cue, with when and where it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The number goes up with each moment, which tells two of the same kind apart.
    pub number: u32,
    pub cue: Cue,
    pub cell: Cell,
    /// What the step scored.
    pub points: u32,
    /// How many moments came just before it, each soon after the one before.
    pub combo: u32,
    step: u32,
}

impl Moment {
    /// A moment that scores no points.
    pub(super) fn new(
        game: &Game,
        number: u32,
        previous: Option<Self>,
        cue: Cue,
        cell: Cell,
    ) -> Self {
        let combo = previous.map_or(0, |previous| previous.next_combo(game));
        Self { number, cue, cell, points: 0, combo, step: game.steps() }
    }

    /// The biggest thing that the game's last step did, if it did any.
    pub(super) fn of_step(
        game: &Game,
        number: u32,
        previous: Option<Self>,
        points: u32,
        sets_record: bool,
    ) -> Option<Self> {
        let seats = game.scenario().seats();
        let eater = (0..seats.count()).find(|&seat| !seats.is_rival(seat) && game.has_eaten(seat));
        let eater = eater.and_then(|seat| game.living(seat)).map(|snake| snake.head().cell);
        let head = eater.unwrap_or(game.board().head());
        let (cue, cell) = match (game.outcome(), game.crashes().next()) {
            (Some(Outcome::Won), _) => (Cue::Win, head),
            (_, Some((_, cell))) => (Cue::Crash, cell),
            _ if sets_record => (Cue::Record, head),
            _ => (twist_cue(game).or(eater.map(|_| Cue::Eat))?, head),
        };
        // A round that is won adds to the score, but is no points to float over the board.
        let points = if game.standings().result.is_some() { 0 } else { points };
        Some(Self { points, ..Self::new(game, number, previous, cue, cell) })
    }

    /// A combo lasts while no more steps pass than it takes to cross the board and a half.
    fn next_combo(self, game: &Game) -> u32 {
        let size = game.board().size();
        let most_steps = u32::from(size.cols + size.rows) * 3 / 4;
        if game.steps().abs_diff(self.step) <= most_steps { self.combo + 1 } else { 0 }
    }
}

pub(super) fn twist_cue(game: &Game) -> Option<Cue> {
    let event = game.last_step().highlight()?;
    Some(Cue::Twist(event.banner_kind?, event))
}
