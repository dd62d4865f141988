//! Measures online play at 130 ms a step, for `scripts/bench online`. The network and its time are
//! simulated, so only the last line depends on the machine.

use std::hint::black_box;
use std::time::Instant;

use dragon_snake_online::testing::{Delay, Measures, Rollback};

const MATCHES: u64 = 60;
const ROLLBACKS: usize = 10_000;

fn main() {
    for one_way in [50, 150] {
        let mut measures = Measures::default();
        for seed in 0..MATCHES {
            measures.add_match(2 + seed as usize % 3, Delay { one_way, jitter: 30 }, seed);
        }
        let Measures { turns, missed_turns, correction, longest_step_millis, .. } = measures;
        let Measures { bytes_per_second, packets_per_second, .. } = measures;
        println!("a round trip of {} ms, with 30 of jitter each way:", 2 * one_way);
        println!("  {missed_turns} of {turns} turns missed the step on which they were seen");
        println!("  a head was corrected by at most {correction} cells");
        println!("  the longest step took {longest_step_millis} ms");
        println!(
            "  at most {bytes_per_second} bytes a second to a peer, in {packets_per_second} packets"
        );
    }

    let mut rollback = Rollback::new(1);
    let time_one = |_| {
        let start = Instant::now();
        black_box(rollback.run());
        start.elapsed().as_secs_f64() * 1e6
    };
    let mut micros = Vec::from_iter((0..ROLLBACKS).map(time_one));
    micros.sort_by(f64::total_cmp);
    let (median, high) = (micros[ROLLBACKS / 2], micros[ROLLBACKS * 99 / 100]);
    println!(
        "a rollback of three steps with four snakes: {median:.1} µs, 99th percentile {high:.1}"
    );
}
