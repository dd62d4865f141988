//! Measures the engine and the checking of replays, natively.
//!
//! ```text
//! cargo run --release --example bench
//! cargo run --release --example bench -- half-full
//! ```
//!
//! The second prints the replay codes of a half-full 64×64 board at two speeds, as JSON, for the
//! browser benchmarks.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use dragon_snake::{Cell, Direction, Game, Mode, Replay, Rules, Size, Speed, Twist};
use peak_alloc::PeakAlloc;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

/// The steps of a game that fills a 30×30 board well.
const LONG_GAME: u32 = 45_000;
const REPEATS: usize = 200;

fn main() -> Result<(), Box<dyn Error>> {
    if std::env::args().nth(1).as_deref() == Some("half-full") {
        let code = |millis| -> Result<_, Box<dyn Error>> {
            Ok(play_spiral(64, millis, |game| game.board().snake().len() == 2048)?.0.to_code()?)
        };
        println!(r#"{{"150":"{}","100":"{}"}}"#, code(150)?, code(100)?);
        return Ok(());
    }

    println!("An engine step that eats nothing:");
    for (side, length) in [(16, 4), (64, 4), (64, 2048), (64, 3500)] {
        let (_, game) = play_spiral(side, 150, |game| game.board().snake().len() == length)?;
        println!("  {side}x{side}, length {length}: {:.0} ns", nanos_per_step(&game));
    }

    println!("Reading and checking a replay:");
    for steps in [LONG_GAME, 10 * LONG_GAME, 50 * LONG_GAME] {
        let code = play_spiral(64, 150, |game| game.steps() == steps)?.0.to_code()?;
        let (millis, bytes) = cost_of_checking(&code)?;
        println!("  {steps} steps: {millis:.1} ms, {} KB", bytes / 1000);
    }
    Ok(())
}

/// Goes right along every row and down one at its end. With `wrap`, that passes every cell of a
/// square board, so the snake never crashes.
fn spiral_direction(head: Cell, side: u8) -> Direction {
    if (head.row + head.col) % side == side - 1 { Direction::Down } else { Direction::Right }
}

fn play_spiral(
    side: u8,
    millis: u16,
    is_done: impl Fn(&Game) -> bool,
) -> Result<(Replay, Game), Box<dyn Error>> {
    let mut setup = Mode::Classic.setup();
    setup.size = Size::new(side, side);
    setup.speed = Speed::Millis(millis);
    setup.twists = setup.twists.with(Twist::named("wrap").ok_or("no wrap twist")?);
    let rules = Rules::new(setup)?;

    let (mut replay, mut game) = (Replay::new(rules, 1), Game::new(rules, 1));
    while !is_done(&game) {
        let direction = spiral_direction(game.board().head(), side);
        if !game.step(Some(direction)).taken {
            return Err("the game ended early".into());
        }
        replay.push(direction);
    }
    Ok((replay, game))
}

/// The quickest of several runs from this position up to, but not including, the next apple.
fn nanos_per_step(start: &Game) -> f64 {
    let side = start.board().size().cols;
    let step = |game: &mut Game| game.step(Some(spiral_direction(game.board().head(), side)));
    let mut trial = start.clone();
    let steps = (0..).take_while(|_| !step(&mut trial).ate).count();

    let run = |_| {
        let mut game = start.clone();
        let began = Instant::now();
        (0..steps).for_each(|_| _ = black_box(step(&mut game)));
        began.elapsed().as_secs_f64() * 1e9 / steps as f64
    };
    (0..REPEATS).map(run).fold(f64::INFINITY, f64::min)
}

/// The quickest time of five, and the peak of memory.
fn cost_of_checking(code: &str) -> Result<(f64, usize), Box<dyn Error>> {
    let (mut millis, before) = (f64::INFINITY, MEMORY.current_usage());
    MEMORY.reset_peak_usage();
    for _ in 0..5 {
        let began = Instant::now();
        black_box(Replay::from_code(code)?.play()?);
        millis = millis.min(began.elapsed().as_secs_f64() * 1e3);
    }
    Ok((millis, MEMORY.peak_usage() - before))
}
