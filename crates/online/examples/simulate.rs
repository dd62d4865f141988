//! Plays many online matches on a network that keeps going wrong, and checks each of them:
//!
//! ```sh
//! export CARGO_PROFILE_RELEASE_OPT_LEVEL=3 # Built for size, it is ten times slower.
//! cargo run --release -p dragon-snake-online --example simulate -- MATCHES [FIRST_SEED]
//! ```

use std::process::ExitCode;

use dragon_snake_online::testing::{Tally, simulate};

fn main() -> ExitCode {
    let numbers: Result<Vec<u64>, _> = std::env::args().skip(1).map(|text| text.parse()).collect();
    let seeds = match numbers.as_deref() {
        Ok(&[matches]) => 0..matches,
        Ok(&[matches, first]) => first..first.saturating_add(matches),
        _ => {
            eprintln!("usage: simulate MATCHES [FIRST_SEED]");
            return ExitCode::FAILURE;
        }
    };
    let (mut tally, mut failures) = (Tally::default(), Vec::new());
    for seed in seeds {
        let play = std::panic::AssertUnwindSafe(|| simulate(seed, &mut tally));
        failures.extend(std::panic::catch_unwind(play).err().map(|_| seed));
    }
    println!("{tally:#?}\nSeeds that failed: {failures:?}");
    if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
