//! Levels with as much on them as fits, for tests and benchmarks.

use super::{Goal, Level, LevelError, Player, Sketch, Start, Thing};
use crate::{Cell, Direction, RandomStream, Size, Skill, Twists};

/// How the things of a crowded level lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Apples fill the rows from the top.
    Packed,
    /// Apples lie at random.
    Scattered,
    /// Apples lie at random, among all else that can be drawn under the twists.
    Mixed,
}

impl Layout {
    pub const ALL: [Self; 3] = [Self::Packed, Self::Scattered, Self::Mixed];
}

/// The recipe for a crowded level.
#[derive(Clone, Copy, Debug)]
pub struct Crowd {
    pub side: u8,
    pub twists: Twists,
    pub layout: Layout,
    /// The share of the cells that are drawn on.
    pub percent: usize,
    /// Whether apples are added, and moved when they are cut off.
    pub refills: bool,
    /// Whether three hard rivals start in the other corners.
    pub has_rivals: bool,
}

impl Crowd {
    /// The level, unless its twists conflict or allow no rivals.
    pub fn level(self) -> Option<Level> {
        let mut sketch = Sketch {
            twists: self.twists,
            apples: self.refills.into(),
            goal: if self.has_rivals { Goal::Rivals } else { Goal::Steps(9999) },
            starts: self.starts(),
            ..Sketch::blank(Size::new(self.side, self.side))
        };
        sketch.rules().ok()?;
        self.draw_things(&mut sketch);
        loop {
            match Level::new(sketch.clone()) {
                Ok(level) => return Some(level),
                Err(LevelError { cell: Some(cell), .. }) if sketch.thing_at(cell).is_some() => {
                    sketch.draw(cell, None);
                }
                Err(error) => panic!("{self:?}: {error:?}"),
            }
        }
    }

    fn starts(self) -> Vec<Start> {
        let (near, far, rival) = (1, self.side - 2, Player::Rival(Skill::Hard));
        let corners = [
            (Player::Person, far, near, Direction::Right),
            (rival, near, far, Direction::Left),
            (rival, near, near, Direction::Right),
            (rival, far, far, Direction::Left),
        ];
        let start = |(player, row, col, heading)| Start {
            player,
            head: Cell::new(row, col),
            heading,
            length: 1,
        };
        corners.into_iter().take(if self.has_rivals { 4 } else { 1 }).map(start).collect()
    }

    fn draw_things(self, sketch: &mut Sketch) {
        let (size, mut random) = (sketch.size, RandomStream::new(1, "crowd", 0));
        let apple = Thing::with_glyph('@').unwrap();
        let is_allowed = |thing: &Thing| {
            let has_twist = thing.twist_needed().is_none_or(|twist| self.twists.contains(twist));
            has_twist && !thing.is_exit()
        };
        let others: Vec<Thing> = Thing::all().filter(is_allowed).collect();
        // Each snake has room to turn round, and so has the image of a mirror.
        let heads = Vec::from_iter(sketch.starts.iter().map(|start| start.head));
        let is_spare = |cell: Cell| {
            let is_near = |&head| cell.is_within(1, head) || size.opposite(cell).is_within(1, head);
            size.contains(cell) && !heads.iter().any(is_near)
        };
        for (index, cell) in size.cells().enumerate() {
            let rank = match self.layout {
                Layout::Packed => index * 100 / size.area(),
                Layout::Scattered | Layout::Mixed => random.below(100),
            };
            if rank < self.percent && is_spare(cell) && sketch.thing_at(cell).is_none() {
                let is_other = self.layout == Layout::Mixed && random.below(2) == 0;
                let thing = if is_other { random.pick(&others) } else { apple };
                sketch.draw(cell, Some(thing));
                if let Some((beside, lane)) = thing.other_lane(cell).filter(|lane| is_spare(lane.0))
                {
                    sketch.draw(beside, Some(lane));
                }
            }
        }
    }
}
