//! What a stroke puts on a cell.

use engine::level::{Goal, Player, Sketch, Start, Thing};
use engine::{Cell, Direction, Skill};
use words::{names, t};

use super::drawing::give_first_to_a_person;
use super::symmetry::Flip;

const DEFAULT_LENGTH: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// The eraser.
    Floor,
    Thing(Thing),
    /// The snake of this seat, which is at most one past those that are drawn.
    Snake(usize),
}

impl Brush {
    /// The brush that would paint what is on `cell`.
    pub fn at(sketch: &Sketch, cell: Cell) -> Self {
        let snake = sketch.starts.iter().position(|start| start.cells().any(|body| body == cell));
        snake.map(Self::Snake).or(sketch.thing_at(cell).map(Self::Thing)).unwrap_or(Self::Floor)
    }

    /// The brush's name on its button, such as "Snake 2".
    pub fn label(self) -> String {
        match self {
            Self::Floor => t!(brush_eraser_label),
            Self::Thing(thing) => names::thing(thing),
            Self::Snake(seat) => t!(brush_snake_label, number = seat + 1),
        }
    }

    /// What the brush paints, for use within a sentence, such as "snake 2".
    pub fn description(self) -> String {
        match self {
            Self::Floor => t!(brush_floor),
            Self::Thing(thing) => names::thing_in_sentence(thing),
            Self::Snake(seat) => t!(brush_snake, number = seat + 1),
        }
    }

    /// A gate is painted whole, so the palette has only its first lane.
    pub(super) fn in_palette(self, cell: Cell) -> Self {
        match self {
            Self::Thing(lane) if lane.is_second_lane() => {
                lane.other_lane(cell).map_or(self, |(_, first)| Self::Thing(first))
            }
            other => other,
        }
    }

    pub(super) fn flipped(self, flip: Flip) -> Self {
        match self {
            Self::Thing(thing) => Self::Thing(thing.flipped(flip.rows, flip.cols)),
            other => other,
        }
    }

    pub(super) fn paint(self, sketch: &mut Sketch, cell: Cell) {
        match self {
            Self::Floor => erase(sketch, cell),
            Self::Thing(thing) => place_thing(sketch, cell, thing),
            Self::Snake(seat) => place_snake(sketch, cell, seat),
        }
    }
}

fn erase(sketch: &mut Sketch, cell: Cell) {
    clear(sketch, cell);
    sketch.starts.retain(|start| start.head != cell);
    give_first_to_a_person(&mut sketch.starts);
}

/// Half a gate is of no use, so its lanes go together.
fn clear(sketch: &mut Sketch, cell: Cell) {
    if let Some((beside, lane)) = sketch.thing_at(cell).and_then(|thing| thing.other_lane(cell))
        && sketch.thing_at(beside) == Some(lane)
    {
        sketch.draw(beside, None);
    }
    sketch.draw(cell, None);
}

/// Strokes pass under snakes, which need bare floor. A gate comes with both its lanes.
fn place_thing(sketch: &mut Sketch, cell: Cell, thing: Thing) {
    let parts = [Some((cell, thing)), thing.other_lane(cell)].into_iter().flatten();
    let is_free = |(cell, _)| {
        sketch.size.contains(cell) && !matches!(Brush::at(sketch, cell), Brush::Snake(_))
    };
    if !parts.clone().all(is_free) {
        return;
    }
    parts.clone().for_each(|(cell, _)| clear(sketch, cell));
    parts.for_each(|(cell, thing)| sketch.draw(cell, Some(thing)));
    if let Some(twist) = thing.twist_needed().filter(|twist| !sketch.twists.contains(twist)) {
        change_if_valid(sketch, &|sketch| sketch.twists = sketch.twists.with(twist));
    }
    if thing.is_exit() && !matches!(sketch.goal, Goal::Exit(_) | Goal::Rivals) {
        sketch.goal = Goal::Exit(0);
    }
}

/// An exit waits for all the drawn apples, unless the author has set another number.
pub(super) fn follow_drawn_apples(before: &Sketch, after: &mut Sketch) {
    let has_own_number =
        matches!(before.goal, Goal::Exit(count) if count != before.drawn_apples_to_eat());
    if matches!(after.goal, Goal::Exit(_)) && !has_own_number {
        after.goal = Goal::Exit(after.drawn_apples_to_eat());
    }
}

fn place_snake(sketch: &mut Sketch, head: Cell, seat: usize) {
    if matches!(Brush::at(sketch, head), Brush::Snake(other) if other != seat) {
        return;
    }
    let start = match sketch.starts.get(seat) {
        Some(&start) => Start { head, ..start },
        None => new_snake(sketch, head),
    };
    for cell in start.cells() {
        if sketch.size.contains(cell) {
            clear(sketch, cell);
        }
    }
    match sketch.starts.get_mut(seat) {
        Some(existing) => *existing = start,
        None => sketch.starts.push(start),
    }
    if sketch.starts.len() > 1 {
        change_if_valid(sketch, &|sketch| sketch.goal = Goal::Rivals);
    }
}

/// A new snake faces the middle, and is shorter if it lacks room. All but the first are rivals.
fn new_snake(sketch: &Sketch, head: Cell) -> Start {
    let (heading, room) = match sketch.size.cols - head.col {
        to_edge if to_edge > head.col => (Direction::Right, head.col + 1),
        to_edge => (Direction::Left, to_edge),
    };
    let player = match sketch.starts.last().map(|last| last.player) {
        None => Player::Person,
        Some(Player::Person) => Player::Rival(Skill::Normal),
        Some(rival) => rival,
    };
    Start { player, head, heading, length: room.min(DEFAULT_LENGTH) }
}

/// Changes a setting to suit what was drawn, unless that conflicts with the other settings.
fn change_if_valid(sketch: &mut Sketch, change: &dyn Fn(&mut Sketch)) {
    let before = (sketch.goal, sketch.twists);
    change(sketch);
    if sketch.rules().is_err() {
        (sketch.goal, sketch.twists) = before;
    }
}
