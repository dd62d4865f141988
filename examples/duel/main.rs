//! Plays two bots against each other, on the public API alone.
//!
//! ```text
//! cargo run --release --example duel -- --a hard --b baseline --rounds 500 --first-seed 1
//! ```
//!
//! Each seed is played twice, with the seats swapped. The result is one line of JSON, in which the
//! times are the mean, the percentiles and the longest of bot A's moves, each timed once.

mod baseline;
#[path = "../cli/mod.rs"]
mod cli;
mod options;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use dragon_snake::{Direction, Match, Rival, RoundResult, Skill};
use options::{Options, USAGE};

#[derive(Clone, Copy)]
enum Bot {
    Rival(Skill),
    Baseline,
}

impl Bot {
    fn choose(self, duel: &Match, seat: usize, seed: u64) -> Direction {
        match self {
            Self::Rival(skill) => Rival::new(skill, seed).choose(duel.board(), seat),
            Self::Baseline => baseline::choose(duel, seat),
        }
    }
}

#[derive(Default)]
struct Results {
    a_wins: u32,
    b_wins: u32,
    draws: u32,
    /// How long each of A's moves took, by the wall clock.
    times: Vec<Duration>,
}

impl Results {
    fn play_round(&mut self, options: &Options, round: u32) {
        let seed = options.first_seed.wrapping_add((round / 2).into());
        let (a_seat, b_seat) = if round.is_multiple_of(2) { (0, 1) } else { (1, 0) };
        let [a, b] = options.bots;
        let mut duel = Match::new(options.rules, 2, seed).expect("these are rules of a match");
        while duel.round_result().is_none() {
            let (mut turns, start) = ([None; 2], Instant::now());
            turns[a_seat] = Some(a.choose(&duel, a_seat, seed));
            self.times.push(start.elapsed());
            turns[b_seat] = Some(b.choose(&duel, b_seat, seed));
            duel.step(&turns);
        }
        match duel.round_result() {
            Some(RoundResult::Won(seat)) if seat == a_seat => self.a_wins += 1,
            Some(RoundResult::Won(_)) => self.b_wins += 1,
            _ => self.draws += 1,
        }
    }

    fn into_json(self) -> String {
        let Self { a_wins, b_wins, draws, mut times } = self;
        times.sort();
        let (rounds, moves) = (a_wins + b_wins + draws, times.len());
        let mean_steps = moves as f64 / f64::from(rounds);
        let mean = times.iter().sum::<Duration>().as_secs_f64() * 1e6 / moves as f64;
        let percentile = |percent: usize| times[(moves * percent).div_ceil(100) - 1].as_micros();
        let [p50, p99, max] = [50, 99, 100].map(percentile);
        format!(
            "{{\"rounds\":{rounds},\"a_wins\":{a_wins},\"b_wins\":{b_wins},\"draws\":{draws},\
             \"micros_per_move\":{mean:.1},\"micros_p50\":{p50},\"micros_p99\":{p99},\
             \"micros_max\":{max},\"mean_steps\":{mean_steps:.1}}}"
        )
    }
}

fn main() -> ExitCode {
    cli::run(USAGE, Options::set, |options| {
        let mut results = Results::default();
        (0..options.rounds).for_each(|round| results.play_round(options, round));
        println!("{}", results.into_json());
        ExitCode::SUCCESS
    })
}
