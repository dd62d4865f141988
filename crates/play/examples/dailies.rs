//! Plays daily games with the bots, and fails unless every gold medal is reached.
//!
//! ```text
//! cargo run --release -p dragon-snake-play --example dailies
//! cargo run --release -p dragon-snake-play --example dailies -- 2027-03-01 28 --each
//! ```
//!
//! The arguments are the first date and the number of days, which are ten years from 2026 unless
//! given. `--each` prints a line for every day.

use std::process::ExitCode;

use bots::{Autopilot, hint};
use dragon_snake_play::{Daily, Date, Medal, Source};
use engine::{Direction, Game, Outcome, RandomStream};

const FIRST_DATE: &str = "2026-01-01";
const TEN_YEARS: u32 = 3_652;
const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MAX_TRIES: u32 = 100;
const STEPS_PER_DETOUR: usize = 20;
const MAX_STEPS: u32 = 10_000;
/// The careless bot is late for a turn as often as this is a share of the step.
const LATE_MILLIS: usize = 8;

/// The careless bot plays only this many days, which hold each mix at least four times.
const CARELESS_DAYS: usize = 364;

/// How the bots did on one day.
struct Report {
    daily: Daily,
    /// How many tries the autopilot needed for gold, and the seconds of play in the last.
    gold: Option<(u32, u32)>,
    /// How many apples the careless bot ate, and whether it lost.
    careless: Option<(u32, bool)>,
}

impl Report {
    fn of(daily: Daily, is_also_careless: bool) -> Self {
        let gold = (1..=MAX_TRIES).find_map(|tries| Some((tries, seconds_to_gold(daily, tries)?)));
        Self { daily, gold, careless: is_also_careless.then(|| play_carelessly(daily)) }
    }
}

/// The autopilot always plays a game the same way, so later tries take a random safe step at times.
fn seconds_to_gold(daily: Daily, try_number: u32) -> Option<u32> {
    let (mut game, mut autopilot) = (Game::new(daily.rules(), daily.seed()), Autopilot::new());
    let mut random = RandomStream::new(daily.seed(), "detours", try_number);
    let (gold, mut millis) = (Medal::Gold.target(daily), 0);
    for _ in 0..MAX_STEPS {
        let board = game.board();
        let is_detour = try_number > 1 && random.below(STEPS_PER_DETOUR) == 0;
        let way = is_detour.then(|| random.pick(&Direction::ALL)).filter(|&way| board.is_safe(way));
        let way = way.unwrap_or_else(|| autopilot.choose(board));
        millis += game.step_millis()?;
        game.step(Some(way));
        if u64::from(game.score()) >= gold {
            return Some(millis / 1_000);
        }
        if game.outcome().is_some() || game.is_stalled() {
            break;
        }
    }
    None
}

/// Follows the hints, but at times goes straight on. It stands in for a person, to compare days.
fn play_carelessly(daily: Daily) -> (u32, bool) {
    let mut game = Game::new(daily.rules(), daily.seed());
    let mut random = RandomStream::new(daily.seed(), "late turns", 0);
    while game.outcome().is_none() && game.steps() < MAX_STEPS {
        let (board, millis) = (game.board(), game.step_millis().unwrap_or(u32::MAX));
        let is_late = random.below(millis as usize) < LATE_MILLIS;
        let way = if is_late { board.heading() } else { hint(board, board.heading()).direction };
        game.step(Some(way));
    }
    (game.apples_eaten(), game.outcome().is_some_and(|end| end != Outcome::Won))
}

fn main() -> ExitCode {
    let (flags, arguments): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument == "--each");
    let first = Date::parse(arguments.first().map_or(FIRST_DATE, String::as_str));
    let days = arguments.get(1).map_or(Ok(TEN_YEARS), |days| days.parse());
    let (Some(first), Ok(days), 0..=2) = (first, days, arguments.len()) else {
        eprintln!("Usage: dailies [YYYY-MM-DD [DAYS]] [--each]");
        return ExitCode::FAILURE;
    };

    let mut reports = Vec::new();
    for date in std::iter::successors(Some(first), |date| Some(date.next())).take(days as usize) {
        let report = Report::of(Daily::on(date), reports.len() < CARELESS_DAYS);
        if !flags.is_empty() || report.gold.is_none() {
            print_day(&report);
        }
        reports.push(report);
    }
    print_weekdays(&reports);
    if reports.iter().all(|day| day.gold.is_some()) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn print_day(&Report { daily, gold, .. }: &Report) {
    let (rules, target) = (Source::fresh(daily.rules()).query(), Medal::Gold.target(daily));
    let reached = gold
        .map_or("NOT REACHED".into(), |(tries, seconds)| format!("on try {tries} in {seconds} s"));
    println!("{} {rules}: gold of {target} {reached}", daily.date);
}

fn print_weekdays(reports: &[Report]) {
    println!(
        "| weekday | days | gold | on the first try | most tries | seconds to gold | careless: lost | careless: apples |"
    );
    println!("|---|---:|---:|---:|---:|---:|---:|---:|");
    for (weekday, name) in (0..).zip(WEEKDAYS) {
        let days = Vec::from_iter(reports.iter().filter(|day| day.daily.date.weekday() == weekday));
        let (tries, seconds): (Vec<_>, Vec<_>) = days.iter().filter_map(|day| day.gold).unzip();
        let (apples, losses): (Vec<_>, Vec<_>) = days.iter().filter_map(|day| day.careless).unzip();
        println!(
            "| {name} | {} | {} | {} | {} | {} | {} of {} | {} |",
            days.len(),
            tries.len(),
            tries.iter().filter(|&&tries| tries == 1).count(),
            tries.iter().max().unwrap_or(&0),
            median(seconds),
            losses.iter().filter(|&&has_lost| has_lost).count(),
            losses.len(),
            median(apples),
        );
    }
}

fn median(mut numbers: Vec<u32>) -> u32 {
    numbers.sort_unstable();
    numbers.get(numbers.len() / 2).copied().unwrap_or(0)
}

#[test]
fn gold_is_reached_and_a_careless_game_is_lost_on_a_sample_of_days() {
    let first = Date::parse(FIRST_DATE).unwrap().number();
    let mut random = RandomStream::new(0, "sample of days", 0);
    for weekday in (0..7).cycle().take(21) {
        let date =
            Date::numbered(first + 7 * random.below(TEN_YEARS as usize / 7) as u32 + weekday);
        for daily in Daily::all_on(date) {
            let report = Report::of(daily, true);
            assert!(
                matches!((report.gold, report.careless), (Some(_), Some((_, true)))),
                "{daily:?}"
            );
        }
    }
}
