//! Times opening, editing and stepping crowded 64×64 levels under each twist, natively.
//!
//! ```text
//! cargo run --release -p dragon-snake-bots --example crowded
//! cargo run --release -p dragon-snake-bots --example crowded -- keys crates
//! cargo run --release -p dragon-snake-bots --example crowded -- --text keys scattered 40 solo
//! ```
//!
//! Half full can cost more than full, so each twist is tried with every layout and several shares,
//! with and without new apples. The slowest is shown, beside the same level a tenth as full.
//! `--text` prints one level, for the browser benchmark, and `--open` opens one once, for a profiler.

use std::hint::black_box;
use std::time::Instant;

use dragon_snake_bots::{Autopilot, Rival};
use engine::level::Level;
use engine::level::crowds::{Crowd, Layout};
use engine::testing::random_turn;
use engine::{Game, RandomStream, Scenario, Size, Skill, Twist, Twists};

const PERCENTS: [usize; 4] = [20, 40, 70, 100];
const STEPS: u32 = 10;
/// The quickest of this many timings counts, since other work on the machine only adds time.
const REPEATS: usize = 2;

/// A job's name, whether its levels have rivals, and its time on one in milliseconds.
type Job = (&'static str, bool, fn(&Level) -> f64);

const JOBS: [Job; 5] = [
    ("open", false, open),
    ("edit", false, edit),
    ("step", false, step),
    ("autopilot", false, autopilot),
    ("3 rivals", true, rivals),
];

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match &Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["--text", recipe @ ..] => print!("{}", level_of(recipe).to_text()),
        ["--open", recipe @ ..] => _ = black_box(start(&level_of(recipe))),
        [] => compare(Twist::all()),
        names => compare(names.iter().map(|name| Twist::named(name).expect("a twist's name"))),
    }
}

fn level_of(recipe: &[&str]) -> Level {
    let &[twist, layout, percent, seats] = recipe else { panic!("a recipe has four words") };
    let is_named = |known: &Layout| format!("{known:?}").eq_ignore_ascii_case(layout);
    let crowd = Crowd {
        side: *Size::SIDES.end(),
        twists: Twists::named([twist]).expect("a twist's name"),
        layout: Layout::ALL.into_iter().find(is_named).expect("a layout's name"),
        percent: percent.parse().expect("a share from 0 to 100"),
        refills: true,
        has_rivals: seats == "rivals",
    };
    crowd.level().expect("a twist that allows rivals")
}

fn compare(twists: impl Iterator<Item = &'static Twist>) {
    println!("Milliseconds for the slowest level, and in brackets for one a tenth as full:");
    println!("{:8}{}", "", JOBS.map(|(name, ..)| format!("{name:>16}")).concat());
    let mut slowest = JOBS.map(|_| (0.0, String::new()));
    for twist in twists {
        let levels = [false, true].map(|has_rivals| levels_under(twist, has_rivals));
        print!("{:8}", twist.name());
        for ((_, has_rivals, job), slowest) in JOBS.into_iter().zip(&mut slowest) {
            let timed = levels[usize::from(has_rivals)].iter().map(|it| (job(&it.1), it.0));
            let Some((millis, crowd)) = timed.max_by(|a, b| a.0.total_cmp(&b.0)) else { continue };
            let tenth = Crowd { percent: crowd.percent / 10, ..crowd }.level().expect("same rules");
            print!("{:>16}", format!("{millis:.1} ({:.1})", job(&tenth)));
            if millis > slowest.0 {
                *slowest = (millis, format!("{twist:?}, {:?}, {}%", crowd.layout, crowd.percent));
            }
        }
        println!();
    }
    for ((name, ..), (millis, level)) in JOBS.iter().zip(slowest) {
        println!("The slowest for {name} is {level}: {millis:.1} ms");
    }
}

fn levels_under(twist: &'static Twist, has_rivals: bool) -> Vec<(Crowd, Level)> {
    let (side, twists) = (*Size::SIDES.end(), Twists::NONE.with(twist));
    let mut levels = Vec::new();
    for layout in Layout::ALL {
        for percent in PERCENTS {
            for refills in [false, true] {
                let crowd = Crowd { side, twists, layout, percent, refills, has_rivals };
                levels.extend(crowd.level().map(|level| (crowd, level)));
            }
        }
    }
    levels
}

fn millis_of<T>(mut work: impl FnMut() -> T) -> f64 {
    let once = |_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed().as_secs_f64() * 1e3
    };
    (0..REPEATS).map(once).fold(f64::INFINITY, f64::min)
}

fn start(level: &Level) -> Game {
    Game::of(&Scenario::of_level(level.clone()).expect("a level's rules are checked"), level.seed)
}

/// From the text to the first position.
fn open(level: &Level) -> f64 {
    let text = level.to_text();
    millis_of(|| start(&Level::from_text(&text).expect("a level reads back")))
}

/// What follows a stroke: the drawing is checked, and written out to be stored.
fn edit(level: &Level) -> f64 {
    millis_of(|| (Level::new((**level).clone()), level.to_text()))
}

/// The slowest of the first steps, with the cells that are dark after it.
fn step(level: &Level) -> f64 {
    let (mut game, mut random) = (start(level), RandomStream::new(1, "turns", 0));
    let timed_step = |_| {
        let turn = Some(random_turn(&mut random, game.board()));
        let mut copies = vec![game.clone(); REPEATS].into_iter();
        millis_of(|| {
            game = copies.next().expect("a copy for each timing");
            game.step(turn);
            game.board().lighting().shadows()
        })
    };
    (0..STEPS).map(timed_step).fold(0.0, f64::max)
}

fn autopilot(level: &Level) -> f64 {
    let game = start(level);
    millis_of(|| Autopilot::new().choose(game.board()))
}

fn rivals(level: &Level) -> f64 {
    let game = start(level);
    millis_of(|| [1, 2, 3].map(|seat| Rival::new(Skill::Hard, 1).choose(game.board(), seat)))
}
