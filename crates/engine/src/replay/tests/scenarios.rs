//! Version 2 of the code: levels, and a track for each seat.

use crate::level::testing::{drawn, random_level};
use crate::replay::bits::BitWriter;
use crate::replay::{Check, Playback, Replay, ReplayError, with_checksum};
use crate::testing::{random_rules, random_turn};
use crate::{Game, Mode, RandomStream, Scenario, Seats, Skill};

fn recorded(scenario: Scenario, random: &mut RandomStream, max_steps: u32) -> (Replay, Game) {
    let mut replay = Replay::of(scenario, random.next_u64());
    let mut game = replay.start();
    for _ in 0..max_steps {
        let board = game.board();
        let direction =
            |seat| board.direction_of(seat, Some(random_turn(random, &board.seen_from(seat)?)));
        let directions = Vec::from_iter((0..board.seats()).map(direction));
        if game.step_all(&directions).taken {
            replay.push_all(&directions);
        }
    }
    (replay, game)
}

fn random_scenario(random: &mut RandomStream) -> Scenario {
    loop {
        let seats = Seats::new(random.below(4), random.below(4), random.pick(&Skill::ALL));
        let scenario = match random.below(2) {
            0 => Scenario::of_level(random_level(random)),
            _ => seats.and_then(|seats| Scenario::new(random_rules(random), seats)),
        };
        if let Some(scenario) = scenario.ok().filter(|scenario| scenario.rules().size.area() <= 400)
        {
            return scenario;
        }
    }
}

#[test]
fn random_matches_and_levels_come_back_from_their_codes() {
    let mut later_rounds = 0;
    for number in 0..120 {
        let mut random = RandomStream::new(number, "scenario", 0);
        let (replay, game) = recorded(random_scenario(&mut random), &mut random, 150);
        let code = replay.to_code().unwrap();
        assert!(code.starts_with('C'), "{code}");
        assert_eq!(Replay::from_code(&code).as_ref(), Ok(&replay));

        let mut check = Check::new(code.into()).unwrap();
        while !check.is_done() {
            check.advance(7, &mut |_| {}).unwrap();
        }
        let mut playback = check.finish();
        playback.seek(u32::MAX);
        let played = playback.game();
        assert_eq!((played.board(), played.standings()), (game.board(), game.standings()));
        assert_eq!(played.outcome(), game.outcome());
        later_rounds += game.standings().round;
    }
    assert!(later_rounds > 20, "too few games got past their first round: {later_rounds}");
}

#[test]
fn a_game_that_version_1_can_express_is_written_in_it() {
    let code = |mode: Mode| Replay::new(mode.into(), 1).to_code().unwrap();
    assert!(Mode::SOLO.into_iter().all(|mode| code(mode).starts_with('B')));
    assert_eq!(Replay::from_code(&code(Mode::Versus)), Ok(Replay::new(Mode::Versus.into(), 1)));
}

/// A match of Versus with these seats, in which each track is one stretch upward.
fn forged_match(seats: [u64; 3], twists: u64, lengths: &[u64]) -> String {
    let mut bits = BitWriter::default();
    bits.fixed(2, 6);
    let header = [0, 0, 5, 24, 18, 130, 3, 0, twists].into_iter().chain(seats);
    header.chain(lengths.iter().map(|_| 1)).for_each(|number| bits.number(number));
    bits.fixed(7, 64);
    for length in lengths {
        bits.fixed(0, 2);
        bits.number(length - 1);
    }
    with_checksum(bits.finish())
}

fn forged_level(kind: u64, length: u64, bytes: &[u8]) -> String {
    let mut bits = BitWriter::default();
    bits.fixed(2, 6);
    [0, kind, length].into_iter().for_each(|number| bits.number(number));
    bytes.iter().for_each(|&byte| bits.fixed(byte.into(), 8));
    bits.number(0);
    with_checksum(bits.finish())
}

#[test]
fn each_refusal_names_its_cause() {
    use ReplayError::*;

    let picture = ". A @ . .\n".to_owned() + &". . . . .\n".repeat(4);
    let level = drawn("goal: eat 1; A: person right 1", &picture).to_bytes();
    let (length, newer) = (level.len() as u64, [&[9], &level[1..]].concat());
    assert!(Playback::open(&forged_level(1, length, &level)).is_ok());
    assert!(Playback::open(&forged_match([1, 1, 2], 0, &[14, 14])).is_ok());
    for (code, error) in [
        (forged_match([1, 1, 2], 0, &[15, 15]), Impossible),
        (forged_match([1, 1, 2], 0, &[4, 3]), Damaged),
        (forged_match([1, 2, 2], 0, &[4, 4]), Damaged),
        (forged_match([1, 1, 3], 0, &[4, 4]), TooNew),
        (forged_match([0, 2, 2], 0, &[4, 4]), Impossible),
        (forged_match([3, 2, 2], 0, &[4; 5]), Impossible),
        (forged_match([1, 1, 2], 2, &[4, 4]), Impossible),
        (forged_match([1, 1, 2], 0, &[4, 5_000_001]), TooLong),
        (forged_level(2, length, &level), TooNew),
        (forged_level(1, length, &newer), TooNew),
        (forged_level(1, 6, &level[..6]), Damaged),
        (forged_level(1, 60_000, &level), Damaged),
        (forged_level(1, 1 << 60, &level), Impossible),
    ] {
        assert_eq!(Playback::open(&code).err(), Some(error), "{code:.40}");
    }
}
