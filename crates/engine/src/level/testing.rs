//! Levels for tests.

use super::form::TwistRelation;
use super::{Goal, Level, LevelError, Player, Sketch, Start, Thing};
use crate::{Direction, RandomStream, Size, Speed, Twist, Twists};

/// The text of a level from its settings, with `;` between them, and its picture.
fn text_of(settings: &str, picture: &str) -> String {
    let settings: Vec<&str> = settings.split(';').map(str::trim).collect();
    let rows: Vec<&str> = picture.trim().lines().map(str::trim).collect();
    format!("Dragon Snake level 1\n{}\n{}\n", settings.join("\n"), rows.join("\n"))
}

#[track_caller]
pub fn drawn(settings: &str, picture: &str) -> Level {
    Level::from_text(&text_of(settings, picture)).unwrap_or_else(|error| panic!("{error:?}"))
}

/// Any level at all, whether or not it can be won.
pub fn random_level(random: &mut RandomStream) -> Level {
    loop {
        let mut sketch = random_sketch(random);
        // Erasing the cell of the error fixes most sketches.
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

fn random_sketch(random: &mut RandomStream) -> Sketch {
    let longest = random.pick(&[4, 4, 16, 16, 16, 60]);
    let size = Size::new(5 + random.below(longest) as u8, 5 + random.below(longest) as u8);
    let count = 1 + random.below(4) as u16;
    let goal = [Goal::Apples(count), Goal::Exit(count - 1), Goal::Steps(count * 99), Goal::Rivals];
    let letters: Vec<char> = "aZ9 :#<é蛇🐲".chars().collect();
    let title: String = (0..random.below(41)).map(|_| random.pick(&letters)).collect();
    let mut sketch = Sketch {
        title: title.trim().into(),
        speed: random.pick(&[Speed::Manual, Speed::Millis(30), Speed::Millis(150)]),
        twists: Twist::all().filter(|_| random.below(10) == 0).fold(Twists::NONE, Twists::with),
        apples: random.pick(&[0, 0, 1, 3, 10]),
        seed: random.next_u64() >> random.below(64),
        goal: random.pick(&goal),
        ..Sketch::blank(size)
    };
    scatter_things(random, &mut sketch);
    let snakes = if sketch.goal == Goal::Rivals { 2 + random.below(3) } else { 1 };
    for seat in 0..snakes {
        let start = Start {
            player: if seat == 0 { Player::Person } else { random.pick(&Player::ALL) },
            head: size.cell_at(random.below(size.area())),
            heading: random.pick(&Direction::ALL),
            length: 1 + random.below(4) as u8,
        };
        sketch.draw(start.head, None);
        sketch.starts.push(start);
    }
    sketch
}

fn scatter_things(random: &mut RandomStream, sketch: &mut Sketch) {
    let is_allowed = |thing: &Thing| match thing.twist_relation() {
        TwistRelation::Needs(twist) | TwistRelation::OnePerApple(twist) => {
            sketch.twists.contains(twist)
        }
        TwistRelation::None | TwistRelation::Compatible(_) => true,
    };
    let things: Vec<Thing> = Thing::all().filter(is_allowed).collect();
    let size = sketch.size;
    for _ in 0..random.below(size.area() / 3) {
        sketch.cells[random.below(size.area())] = Some(Thing::BLOCK);
    }
    for _ in 0..random.below(24) {
        let (cell, thing) = (size.cell_at(random.below(size.area())), random.pick(&things));
        sketch.draw(cell, Some(thing));
        if let Some((beside, lane)) =
            thing.other_lane(cell).filter(|&(beside, _)| size.contains(beside))
        {
            sketch.draw(beside, Some(lane));
        }
    }
}
