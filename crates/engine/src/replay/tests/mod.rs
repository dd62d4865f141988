use super::bits::BitWriter;
use super::{Check, Playback, Replay, ReplayError, with_checksum};
use crate::testing::{random_rules, random_turn};
use crate::{Direction, Game, Mode, RandomStream};

mod scenarios;

fn random_game(number: u64) -> (Replay, Game) {
    let mut random = RandomStream::new(number, "test", 0);
    let (rules, seed) = (random_rules(&mut random), random.next_u64());
    let (mut replay, mut game) = (Replay::new(rules, seed), Game::new(rules, seed));
    while game.outcome().is_none() && game.steps() < 400 {
        let turn = random_turn(&mut random, game.board());
        if !game.board().is_into_neck(turn) && game.step(Some(turn)).taken {
            replay.push(turn);
        }
    }
    (replay, game)
}

/// A code with a right checksum round any header and one stretch to the right.
fn forged(version: u64, header: [u64; 8], length: u64) -> String {
    let mut bits = BitWriter::default();
    bits.fixed(version, 6);
    header.into_iter().chain([1]).for_each(|number| bits.number(number));
    bits.fixed(7, 64);
    bits.fixed(1, 2);
    bits.number(length - 1);
    with_checksum(bits.finish())
}

const CLASSIC: [u64; 8] = [0, 0, 15, 15, 150, 1, 0, 0];

fn classic_with(index: usize, value: u64) -> [u64; 8] {
    let mut header = CLASSIC;
    header[index] = value;
    header
}

#[test]
fn random_games_come_back_from_their_codes() {
    for number in 0..300 {
        let (mut replay, game) = random_game(number);
        replay.is_practice = number % 2 == 0;
        let read = Replay::from_code(&replay.to_code().unwrap()).unwrap();
        assert_eq!(read, replay);
        let played = read.play().unwrap();
        assert_eq!((played.board(), played.score()), (game.board(), game.score()));
        assert_eq!(played.outcome(), game.outcome());
    }
}

#[test]
fn seeking_anywhere_equals_playing_that_far() {
    for number in 0..40 {
        let (replay, _) = random_game(number);
        let mut playback = Playback::open(&replay.to_code().unwrap()).unwrap();
        let mut random = RandomStream::new(number, "seek", 0);
        for _ in 0..10 {
            let steps = random.below(replay.steps() as usize + 3) as u32;
            let mut cut = replay.clone();
            cut.truncate(steps);
            playback.seek(steps);
            assert_eq!(cut.steps(), steps.min(replay.steps()));
            assert_eq!(playback.game().board(), cut.play().unwrap().board());
        }
    }
}

#[test]
fn a_check_or_a_seek_in_small_parts_equals_one_in_a_single_pass() {
    for number in 0..40 {
        let (replay, end) = random_game(number);
        let (code, middle) = (replay.to_code().unwrap(), replay.steps() / 2);
        let mut whole = Playback::open(&code).unwrap();
        whole.seek(middle);

        let mut check = Check::new(code.into()).unwrap();
        check.stop_at(middle);
        while !check.is_done() {
            check.advance(7, &mut |_| {}).unwrap();
        }
        let mut playback = check.finish();
        assert_eq!(playback.game().board(), whole.game().board());
        assert_eq!(playback.final_score(), end.score());

        let mut seek = playback.begin_seek(u32::MAX);
        while !playback.continue_seek(&mut seek, 7) {
            assert_eq!(playback.game().steps(), middle, "a seek shows only once it arrives");
        }
        assert_eq!(playback.game().board(), end.board());
    }
}

#[test]
fn every_cut_and_every_altered_character_is_refused_as_damage() {
    let code = random_game(3).0.to_code().unwrap();
    for index in 0..code.len() {
        assert_eq!(Replay::from_code(&code[..index]), Err(ReplayError::Damaged));
        let mut altered = code.clone();
        altered
            .replace_range(index..=index, if code[index..].starts_with('x') { "y" } else { "x" });
        assert_eq!(Replay::from_code(&altered), Err(ReplayError::Damaged));
    }
}

#[test]
fn each_refusal_names_its_cause() {
    use ReplayError::*;

    assert!(Playback::open(&forged(1, CLASSIC, 5)).is_ok());
    for (code, error) in [
        (forged(3, CLASSIC, 5), TooNew),
        (forged(1, classic_with(1, 5), 5), TooNew),
        (forged(1, classic_with(6, 6), 5), TooNew),
        (forged(1, classic_with(7, 1 << 40), 5), TooNew),
        (forged(1, classic_with(2, 271), 5), Impossible),
        (forged(1, CLASSIC, 6), Impossible),
        (forged(1, CLASSIC, 5_000_001), TooLong),
        (forged(1, CLASSIC, u64::MAX), TooLong),
        ("A".repeat(1_000_001), TooLong),
        ("Bé🐲AAAAAAA".to_owned(), StrayCharacter),
        (with_checksum("B".to_owned()), Damaged),
    ] {
        assert_eq!(Playback::open(&code).err(), Some(error), "{code:.40}");
    }
}

#[test]
fn no_code_is_written_that_could_not_be_read() {
    let mut replay = Replay::new(Mode::Classic.into(), 1);
    replay.tracks[0].push(Direction::Right, 5_000_000);
    assert_eq!(Replay::from_code(&replay.to_code().unwrap()).as_ref(), Ok(&replay));
    replay.push(Direction::Right);
    assert_eq!(replay.to_code(), Err(ReplayError::TooLong));
}
