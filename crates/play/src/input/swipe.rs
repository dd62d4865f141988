use engine::Direction;

/// The travel, in CSS pixels, that makes a turn.
const TURN_DISTANCE: f32 = 18.0;
/// How much longer than the other axis the travel must be, so that a diagonal does not zigzag.
const DOMINANCE: f32 = 1.3;

/// One unbroken drag, which may make any number of turns.
pub struct Swipe {
    anchor: (f32, f32),
    direction: Option<Direction>,
}

impl Swipe {
    pub fn new(at: (f32, f32)) -> Self {
        Self { anchor: at, direction: None }
    }

    /// The turn that moving to `(x, y)` completes, if any.
    pub fn drag_to(&mut self, (x, y): (f32, f32)) -> Option<Direction> {
        let (right, down) = (x - self.anchor.0, y - self.anchor.1);
        let (direction, along, across) = if right.abs() > down.abs() {
            (if right > 0.0 { Direction::Right } else { Direction::Left }, right.abs(), down.abs())
        } else {
            (if down > 0.0 { Direction::Down } else { Direction::Up }, down.abs(), right.abs())
        };
        let is_turn = self.direction != Some(direction);
        let is_unclear = self.direction.is_some() && along < across * DOMINANCE;
        if is_turn && (along < TURN_DISTANCE || is_unclear) {
            return None;
        }
        // The anchor follows a straight drag, so that the next turn is measured from its corner.
        *self = Self { anchor: (x, y), direction: Some(direction) };
        is_turn.then_some(direction)
    }

    pub fn is_tap(&self) -> bool {
        self.direction.is_none()
    }
}

#[cfg(test)]
mod tests {
    use engine::Direction::{self, Down, Left, Right};

    use super::Swipe;

    /// Drags along straight legs, a few pixels at a time.
    fn turns(legs: &[(f32, f32)]) -> Vec<Direction> {
        let (mut at, mut swipe) = ((0.0, 0.0), Swipe::new((0.0, 0.0)));
        let moves = legs.iter().flat_map(|leg| [(leg.0 / 20.0, leg.1 / 20.0); 20]);
        moves
            .filter_map(|(x, y)| {
                at = (at.0 + x, at.1 + y);
                swipe.drag_to(at)
            })
            .collect()
    }

    #[test]
    fn one_drag_makes_a_turn_at_each_corner() {
        assert_eq!(turns(&[(90.0, 5.0), (4.0, 60.0), (-70.0, 0.0)]), [Right, Down, Left]);
    }

    #[test]
    fn a_tremble_is_no_turn_and_a_diagonal_is_only_one() {
        assert_eq!(turns(&[(8.0, 6.0), (-10.0, 0.0)]), []);
        assert_eq!(turns(&[(60.0, 58.0), (55.0, 60.0), (60.0, 55.0)]), [Right]);
    }
}
