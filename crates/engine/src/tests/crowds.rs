//! Crowded levels take shortcuts that roomy ones never need, and must play as they were released.

use std::fmt::Write;

use crc::{CRC_64_XZ, Crc};

use super::assert_consistent;
use crate::level::crowds::{Crowd, Layout};
use crate::testing::{random_turn, twist_pairs};
use crate::twists::keys::LOCK;
use crate::{Game, Piece, RandomStream, Scenario, Twist, Twists};

/// The same games give this checksum when everything is worked out afresh, cell by cell.
const RELEASED: u64 = 12_484_152_958_225_196_897;

/// A twist that is added later has no part in the checksum.
const RELEASED_TWISTS: usize = 29;

const STEPS: u32 = 12;

/// Writes down where everything is.
fn describe(game: &Game, text: &mut String) {
    let board = game.board();
    for apple in board.apples() {
        _ = write!(text, "{} {:?}", apple.number, apple.cell);
        // A lock's value only chooses its colour.
        let played = |mark: &Piece| if mark.is(&LOCK) { mark.with_value(0) } else { *mark };
        apple.marks().map(played).for_each(|mark| _ = write!(text, "{mark:?}"));
    }
    for cell in board.size().cells() {
        board.pieces_at(cell).for_each(|piece| _ = write!(text, "{cell:?} {piece:?}"));
    }
    _ = write!(text, "{:?} {}", board.head(), game.score());
}

fn crowds() -> impl Iterator<Item = Crowd> {
    let pairs = twist_pairs().take(RELEASED_TWISTS * (RELEASED_TWISTS - 1) / 2);
    let alone = Twist::all().take(RELEASED_TWISTS).flat_map(|twist| [Twists::NONE.with(twist); 8]);
    let mut random = RandomStream::new(1, "crowds", 0);
    alone.chain(pairs).map(move |twists| Crowd {
        side: random.pick(&[8, 11, 14]),
        twists,
        layout: random.pick(&Layout::ALL),
        percent: random.pick(&[10, 25, 40, 60, 100]),
        refills: random.below(2) == 0,
        has_rivals: random.below(5) == 0,
    })
}

#[test]
fn crowded_levels_play_as_they_were_released() {
    let crc = Crc::<u64>::new(&CRC_64_XZ);
    let (mut digest, mut games) = (crc.digest(), 0);
    // The widest board uses every bit of a row, and has more apples than portals have numbers.
    let widest = ["wrap", "mirror"].map(|other| Crowd {
        side: 64,
        twists: Twists::named([if other == "wrap" { "portal" } else { "crates" }, other]).unwrap(),
        layout: Layout::Mixed,
        percent: 25,
        refills: true,
        has_rivals: false,
    });
    for level in crowds().chain(widest).filter_map(Crowd::level) {
        let mut game = Game::of(&Scenario::of_level(level).unwrap(), 1);
        let (mut random, mut text) = (RandomStream::new(1, "turns", games), String::new());
        describe(&game, &mut text);
        for _ in 0..STEPS {
            game.step(Some(random_turn(&mut random, game.board())));
        }
        describe(&game, &mut text);
        assert_consistent(game.board());
        digest.update(text.as_bytes());
        games += 1;
    }
    assert!(games > 500, "{games} games");
    assert_eq!(digest.finalize(), RELEASED);
}
