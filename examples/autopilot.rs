//! Measures the autopilot on the real engine, from Classic's start.
//!
//! ```text
//! cargo run --release --example autopilot -- --size 30x30 --games 500 --first-seed 1
//! ```
//!
//! Progress goes to stderr and one line of JSON to stdout. It fails unless every game is won.

mod cli;

use std::num::NonZero;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use cli::Flag;
use dragon_snake::{Autopilot, Game, Maze, Mode, Outcome, Rules, Size};

const USAGE: &str = "usage: autopilot [--size COLSxROWS] [--apples N] [--maze NAME] \
                     [--twists NAME,NAME] [--games N] [--first-seed N] [--threads N]";
const PROGRESS_PERIOD: Duration = Duration::from_secs(2);

struct Options {
    rules: Rules,
    games: u64,
    first_seed: u64,
    threads: usize,
}

impl Default for Options {
    fn default() -> Self {
        let threads = thread::available_parallelism().map_or(1, NonZero::get);
        Self { rules: Mode::Classic.into(), games: 100, first_seed: 1, threads }
    }
}

impl Options {
    fn set(&mut self, flag: &Flag) -> Result<(), String> {
        let mut setup = *self.rules;
        match flag.name.as_str() {
            "--size" => setup.size = flag.read("a size like 30x30", parse_size)?,
            "--apples" => setup.apples = flag.read("a number", |text| text.parse().ok())?,
            "--maze" => setup.maze = flag.read("the name of a maze", parse_maze)?,
            "--twists" => setup.twists = flag.twists()?,
            "--games" => self.games = flag.count()?.into(),
            "--threads" => self.threads = flag.count()? as usize,
            "--first-seed" => self.first_seed = flag.seed()?,
            _ => return Err(flag.unknown()),
        }
        self.rules = Rules::new(setup).map_err(|error| error.to_string())?;
        Ok(())
    }
}

fn parse_size(text: &str) -> Option<Size> {
    let (cols, rows) = text.split_once(['x', 'X'])?;
    Some(Size::new(cols.parse().ok()?, rows.parse().ok()?))
}

fn parse_maze(name: &str) -> Option<Maze> {
    Maze::ALL.iter().copied().find(|maze| maze.name() == name)
}

/// How one game went.
struct GameResult {
    won: bool,
    steps: u32,
    apples: u32,
    /// The wall-clock time, which includes the engine's steps.
    time: Duration,
}

fn play(rules: Rules, seed: u64) -> GameResult {
    let (mut game, mut autopilot) = (Game::new(rules, seed), Autopilot::new());
    let start = Instant::now();
    while game.outcome().is_none() {
        game.step(Some(autopilot.choose(game.board())));
    }
    GameResult {
        won: game.outcome() == Some(Outcome::Won),
        steps: game.steps(),
        apples: game.apples_eaten(),
        time: start.elapsed(),
    }
}

fn play_all(options: &Options) -> Vec<GameResult> {
    let next_game = &AtomicU64::new(0);
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, options.threads.min(options.games as usize)) {
            scope.spawn(move || {
                let claim = || next_game.fetch_add(1, Ordering::Relaxed);
                for number in std::iter::repeat_with(claim).take_while(|&n| n < options.games) {
                    let played = play(options.rules, options.first_seed.wrapping_add(number));
                    sender.send(played).expect("the receiver outlives the workers");
                }
            });
        }
        let (mut games, mut last_report) = (Vec::new(), Instant::now());
        for played in receiver {
            games.push(played);
            if last_report.elapsed() >= PROGRESS_PERIOD || games.len() as u64 == options.games {
                let mean = total_steps(&games) / games.len() as f64;
                eprintln!("{} of {} games, mean {mean:.0} steps", games.len(), options.games);
                last_report = Instant::now();
            }
        }
        games
    })
}

fn total_steps(games: &[GameResult]) -> f64 {
    games.iter().map(|game| f64::from(game.steps)).sum()
}

fn summary(games: &[GameResult]) -> String {
    let count = games.len();
    let wins = games.iter().filter(|game| game.won).count();
    let mean = total_steps(games) / count as f64;
    let squares: f64 = games.iter().map(|game| (f64::from(game.steps) - mean).powi(2)).sum();
    let sd = (squares / (count - 1).max(1) as f64).sqrt();
    let apples = games.iter().map(|game| f64::from(game.apples)).sum::<f64>() / count as f64;
    let time: Duration = games.iter().map(|game| game.time).sum();
    let micros = time.as_secs_f64() * 1e6 / total_steps(games);
    format!(
        "{{\"games\":{count},\"wins\":{wins},\"mean_steps\":{mean:.1},\"sd_steps\":{sd:.1},\
         \"mean_apples\":{apples:.1},\"micros_per_move\":{micros:.1}}}"
    )
}

fn main() -> ExitCode {
    cli::run(USAGE, Options::set, |options| {
        let games = play_all(options);
        println!("{}", summary(&games));
        if games.iter().all(|game| game.won) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    })
}
