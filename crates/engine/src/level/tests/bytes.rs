use crate::RandomStream;
use crate::level::testing::{drawn, random_level};
use crate::level::{BytesError, Level, Sketch, Thing, fuzzing};

fn small_level() -> Level {
    drawn(
        "title: Hi; goal: exit after 1; speed: 200; twists: wrap; seed: 7; A: person right 2",
        "# # # # #
         . A . @ .
         . . . . .
         . . E . .
         . . . . #",
    )
}

#[test]
fn the_layout_and_the_hash_never_change() {
    let settings = [1, 5, 5, 0, 1, 1, 200, 1, 1, 7];
    let starts = [1, 0, 1, 1, 1, 2];
    let picture = [0b0001_1111, 0b1, 0b10, 0b1, 0b1001_1111, 17, 3];
    assert_eq!(small_level().to_bytes(), [&settings[..], &starts, &picture, b"Hi"].concat());
    assert_eq!(small_level().hash(), 0xa5e6_d8a5_c3e5_428b);
}

#[test]
fn the_hash_follows_all_but_the_title() {
    let level = small_level();
    let hash_of = |sketch| Level::new(sketch).unwrap().hash();
    assert_eq!(hash_of(Sketch { title: "Other".into(), ..(*level).clone() }), level.hash());
    assert_ne!(hash_of(Sketch { seed: 8, ..(*level).clone() }), level.hash());
}

#[test]
fn refusals_tell_damage_from_a_newer_release() {
    let with = |index: usize, byte| {
        let mut bytes = small_level().to_bytes();
        bytes[index] = byte;
        Level::from_bytes(&bytes).unwrap_err()
    };
    let (version, goal, head_row, padding, thing, title) = (0, 4, 12, 19, 21, 23);
    assert_eq!([with(version, 2), with(goal, 4), with(thing, 200)], [BytesError::TooNew; 3]);
    assert_eq!(
        [with(version, 0), with(padding, 0b11), with(title, 0xff)],
        [BytesError::Damaged; 3]
    );
    assert_eq!(with(head_row, 0), BytesError::Impossible);
    for length in 0..title {
        assert_eq!(
            Level::from_bytes(&small_level().to_bytes()[..length]),
            Err(BytesError::Damaged)
        );
    }
}

#[test]
fn random_levels_come_back_from_their_bytes() {
    for number in 0..300 {
        let level = random_level(&mut RandomStream::new(1, "level bytes", number));
        assert_eq!(Level::from_bytes(&level.to_bytes()), Ok(level));
    }
}

#[test]
fn altered_bytes_are_refused_or_are_another_level() {
    for number in 0..300 {
        let mut random = RandomStream::new(1, "altered level bytes", number);
        let level = random_level(&mut random);
        let mut bytes = level.to_bytes();
        let index = random.below(bytes.len());
        bytes[index] ^= 1 << random.below(8);
        assert_ne!(Level::from_bytes(&bytes), Ok(level));
        fuzzing::level_bytes(&bytes);
    }
}

#[test]
fn released_bytes_read_the_same() {
    let rows = include_str!("../../../../../tests/fixtures/levels.txt").lines();
    for row in rows.filter(|row| !row.starts_with('#')) {
        let (hash, hex) = row.split_once(' ').unwrap();
        let byte = |index| u8::from_str_radix(&hex[2 * index..][..2], 16).unwrap();
        let level = Level::from_bytes(&Vec::from_iter((0..hex.len() / 2).map(byte))).unwrap();
        assert_eq!(format!("{:016x}", level.hash()), hash);
    }
}

#[test]
fn things_keep_their_codes() {
    let glyphs = String::from_iter(Thing::all().map(Thing::glyph));
    assert!(glyphs.starts_with("#o%E^>v<+[]~_xk*!@u(n)123456789"));
}
