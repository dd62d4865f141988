use crate::Direction;

/// The direction of each of one seat's steps, kept as straight stretches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Track(Vec<Stretch>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stretch {
    pub direction: Direction,
    /// The number of steps in the game when this stretch ends.
    pub end: u32,
}

impl Track {
    pub fn steps(&self) -> u32 {
        self.0.last().map_or(0, |stretch| stretch.end)
    }

    pub fn last(&self) -> Option<Direction> {
        self.0.last().map(|stretch| stretch.direction)
    }

    pub fn push(&mut self, direction: Direction, length: u32) {
        let end = self.steps() + length;
        match self.0.last_mut() {
            Some(last) if last.direction == direction => last.end = end,
            _ => self.0.push(Stretch { direction, end }),
        }
    }

    /// The direction of the step that follows the first `steps`.
    pub fn after(&self, steps: u32) -> Option<Direction> {
        self.0.get(self.ended_by(steps)).map(|stretch| stretch.direction)
    }

    /// The stretch of the step that follows the first `steps`. It searches on from `cursor`, which
    /// it updates, so that going through a whole track is quick.
    pub fn stretch_after(&self, steps: u32, cursor: &mut usize) -> Stretch {
        let stretches = self.0.as_slice();
        while stretches[*cursor].end <= steps {
            *cursor += 1;
        }
        stretches[*cursor]
    }

    pub fn truncate(&mut self, steps: u32) {
        let cut = self.after(steps);
        self.0.truncate(self.ended_by(steps));
        if let Some(direction) = cut.filter(|_| self.steps() < steps) {
            self.push(direction, steps - self.steps());
        }
    }

    /// Each stretch's direction and length.
    pub fn stretches(&self) -> impl ExactSizeIterator<Item = (Direction, u32)> {
        let mut start = 0;
        self.0.iter().map(move |stretch| {
            (stretch.direction, stretch.end - std::mem::replace(&mut start, stretch.end))
        })
    }

    fn ended_by(&self, steps: u32) -> usize {
        self.0.partition_point(|stretch| stretch.end <= steps)
    }
}
