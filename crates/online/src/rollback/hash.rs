//! The hash by which devices find out that their games differ.

use crc::{CRC_32_ISO_HDLC, Crc};
use engine::{Cell, Game};

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Every number goes in at a fixed width, so a browser and a native program get the same hash.
pub fn hash_of(game: &Game) -> u32 {
    let (board, mut digest) = (game.board(), CRC.digest());
    let mut add = |cell: Cell, details: &[u8]| {
        digest.update(&[cell.row, cell.col]);
        digest.update(details);
    };
    for snake in board.snakes() {
        add(snake.head().cell, &[snake.seat as u8, snake.heading as u8, snake.growth as u8]);
        snake.segments().for_each(|segment| add(segment.cell, &[segment.is_faint.into()]));
    }
    for apple in board.apples() {
        add(apple.cell, &apple.number.to_le_bytes());
    }
    for (cell, piece) in board.pieces() {
        add(*cell, piece.kind.id.as_bytes());
        add(*cell, &[piece.facing as u8, piece.value, piece.is_faint.into()]);
    }
    for number in game.standings().wins.into_iter().chain([game.steps()]) {
        digest.update(&number.to_le_bytes());
    }
    digest.finalize()
}
