//! Levels for tests.

use super::palette::Tie;
use super::*;
use crate::game::{Dice, Direction, Twist};

/// The text of a level from its settings, with `;` between them, and its picture.
pub fn text_of(settings: &str, picture: &str) -> String {
    let settings: Vec<&str> = settings.split(';').map(str::trim).collect();
    let rows: Vec<&str> = picture.trim().lines().map(str::trim).collect();
    format!("Dragon Snake level 1\n{}\n{}\n", settings.join("\n"), rows.join("\n"))
}

#[track_caller]
pub fn drawn(settings: &str, picture: &str) -> Level {
    Level::from_text(&text_of(settings, picture)).unwrap_or_else(|error| panic!("{error}"))
}

/// Any level at all, whether or not it can be won.
pub fn random_level(dice: &mut Dice) -> Level {
    loop {
        let mut sketch = random_sketch(dice);
        // Rubbing out what is pointed at mends most sketches.
        loop {
            match Level::new(sketch.clone()) {
                Ok(level) => return level,
                Err(LevelError { cell: Some(cell), .. }) if sketch.thing_at(cell).is_some() => {
                    sketch.draw(cell, None);
                }
                Err(_) => break,
            }
        }
    }
}

fn random_sketch(dice: &mut Dice) -> Sketch {
    let longest = dice.pick(&[4, 4, 16, 16, 16, 60]);
    let size = Size::new(5 + dice.below(longest) as u8, 5 + dice.below(longest) as u8);
    let count = 1 + dice.below(4) as u16;
    let goal = [Goal::Apples(count), Goal::Exit(count - 1), Goal::Steps(count * 99), Goal::Rivals];
    let letters: Vec<char> = "aZ9 :#<é蛇🐲".chars().collect();
    let title: String = (0..dice.below(41)).map(|_| dice.pick(&letters)).collect();
    let mut sketch = Sketch {
        title: title.trim().into(),
        speed: dice.pick(&[Speed::Manual, Speed::Millis(30), Speed::Millis(150)]),
        twists: Twist::all().filter(|_| dice.below(10) == 0).fold(Twists::NONE, Twists::with),
        apples: dice.pick(&[0, 0, 1, 3, 10]),
        seed: dice.next() >> dice.below(64),
        goal: dice.pick(&goal),
        ..Sketch::blank(size)
    };
    scatter_things(dice, &mut sketch);
    let snakes = if sketch.goal == Goal::Rivals { 2 + dice.below(3) } else { 1 };
    for seat in 0..snakes {
        let start = Start {
            player: if seat == 0 { Player::Person } else { dice.pick(&Player::ALL) },
            head: size.cell_at(dice.below(size.area())),
            heading: dice.pick(&Direction::ALL),
            length: 1 + dice.below(4) as u8,
        };
        sketch.draw(start.head, None);
        sketch.starts.push(start);
    }
    sketch
}

fn scatter_things(dice: &mut Dice, sketch: &mut Sketch) {
    let is_allowed = |thing: &Thing| match thing.tie() {
        Tie::Needs(twist) | Tie::Belongs(twist) => sketch.twists.contains(twist),
        Tie::None | Tie::Suits(_) => true,
    };
    let things: Vec<Thing> = Thing::all().filter(is_allowed).collect();
    let size = sketch.size;
    for _ in 0..dice.below(size.area() / 3) {
        sketch.cells[dice.below(size.area())] = Some(Thing::BLOCK);
    }
    for _ in 0..dice.below(24) {
        let (cell, thing) = (size.cell_at(dice.below(size.area())), dice.pick(&things));
        sketch.draw(cell, Some(thing));
        if let Some((beside, lane)) = thing.other_lane(cell).filter(|&(it, _)| size.contains(it)) {
            sketch.draw(beside, Some(lane));
        }
    }
}
