//! The replay code, as `docs/formats.md` lays it out.

use crc::{CRC_32_ISO_HDLC, Crc};

use super::ReplayError::{self, Damaged, Impossible, StrayCharacter, TooLong, TooNew};
use super::bits::{BitReader, BitWriter, value_of};
use super::{Moves, Replay};
use crate::game::{Direction, Maze, Mode, Rules, Size, Speed, Twists};

const VERSION: u64 = 1;
const MAX_STEPS: u32 = 5_000_000;
pub(crate) const MAX_CHARACTERS: usize = 1_000_000;
const CHECKSUM_CHARACTERS: usize = 6;

impl Replay {
    /// The text that follows `#replay=` in a link.
    ///
    /// # Errors
    ///
    /// [`ReplayError::TooLong`] when [`from_code`](Self::from_code) would refuse the result.
    pub fn to_code(&self) -> Result<String, ReplayError> {
        let rules = self.rules;
        let mut bits = BitWriter::default();
        bits.fixed(VERSION, 6);
        for number in [
            self.is_practice.into(),
            rules.mode as u64,
            rules.size.cols.into(),
            rules.size.rows.into(),
            rules.speed.millis().unwrap_or(0).into(),
            rules.apples.into(),
            rules.maze as u64,
            rules.twists.bits(),
            self.moves.stretches().len() as u64,
        ] {
            bits.number(number);
        }
        bits.fixed(self.seed, 64);
        for (direction, length) in self.moves.stretches() {
            bits.fixed(direction as u64, 2);
            bits.number(u64::from(length) - 1);
        }
        let code = sealed(bits.finish());
        if self.steps() > MAX_STEPS || code.len() > MAX_CHARACTERS {
            Err(TooLong)
        } else {
            Ok(code)
        }
    }

    /// Reads a code. Its steps are checked against the rules only by [`play`](Self::play).
    ///
    /// # Errors
    ///
    /// When the code is too long, damaged, from a newer release, or holds impossible rules.
    pub fn from_code(code: &str) -> Result<Self, ReplayError> {
        let (mut replay, mut reader) = read_header(code)?;
        reader.read(&mut replay.moves, u64::MAX)?;
        Ok(replay)
    }
}

/// A replay that has no moves yet, and the means to read them.
pub(super) fn read_header(code: &str) -> Result<(Replay, MovesReader), ReplayError> {
    let mut bits = BitReader::new(unsealed(code)?);
    match bits.fixed(6) {
        Some(VERSION) => {}
        None | Some(0) => return Err(Damaged),
        Some(_) => return Err(TooNew),
    }
    let is_practice = read_entry(&mut bits, &[false, true])?;
    let rules = read_rules(&mut bits)?;
    let stretches_left = bits.number().ok_or(Damaged)?;
    let seed = bits.fixed(64).ok_or(Damaged)?;
    Ok((Replay { is_practice, ..Replay::new(rules, seed) }, MovesReader { bits, stretches_left }))
}

/// The rest of a code, which may hold millions of stretches.
pub(super) struct MovesReader {
    bits: BitReader,
    stretches_left: u64,
}

impl MovesReader {
    /// Adds up to that many stretches to `moves`, and says whether they were the last.
    pub fn read(&mut self, moves: &mut Moves, stretches: u64) -> Result<bool, ReplayError> {
        for _ in 0..stretches.min(self.stretches_left) {
            let direction = Direction::ALL[self.bits.fixed(2).ok_or(Damaged)? as usize];
            let length = self.bits.number().ok_or(Damaged)? + 1;
            if length > u64::from(MAX_STEPS - moves.steps()) {
                return Err(TooLong);
            }
            moves.push(direction, length as u32);
            self.stretches_left -= 1;
        }
        let is_done = self.stretches_left == 0;
        if is_done && !self.bits.is_finished() { Err(Damaged) } else { Ok(is_done) }
    }
}

fn checksum(body: &str) -> String {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    let mut bits = BitWriter::default();
    bits.fixed(CRC.checksum(body.as_bytes()).into(), 36);
    bits.finish()
}

pub(crate) fn sealed(body: String) -> String {
    let checksum = checksum(&body);
    body + &checksum
}

/// The checksum comes before the version, so that damage is never mistaken for a newer release.
fn unsealed(code: &str) -> Result<&str, ReplayError> {
    if code.len() > MAX_CHARACTERS {
        return Err(TooLong);
    }
    if code.bytes().any(|character| value_of(character).is_none()) {
        return Err(StrayCharacter);
    }
    let halves = code.split_at_checked(code.len().wrapping_sub(CHECKSUM_CHARACTERS));
    halves.filter(|(body, sum)| checksum(body) == *sum).map(|(body, _)| body).ok_or(Damaged)
}

fn read_small(bits: &mut BitReader) -> Result<u16, ReplayError> {
    bits.number().ok_or(Damaged)?.try_into().map_err(|_| Impossible)
}

fn read_byte(bits: &mut BitReader) -> Result<u8, ReplayError> {
    read_small(bits)?.try_into().map_err(|_| Impossible)
}

/// A place in a list that later releases may lengthen.
fn read_entry<T: Copy>(bits: &mut BitReader, list: &[T]) -> Result<T, ReplayError> {
    list.get(usize::from(read_small(bits)?)).copied().ok_or(TooNew)
}

fn read_rules(bits: &mut BitReader) -> Result<Rules, ReplayError> {
    let mut setup = read_entry(bits, &Mode::SOLO)?.setup();
    setup.size = Size::new(read_byte(bits)?, read_byte(bits)?);
    setup.speed = match read_small(bits)? {
        0 => Speed::Manual,
        millis => Speed::Millis(millis),
    };
    setup.apples = read_byte(bits)?;
    setup.maze = read_entry(bits, &Maze::ALL)?;
    setup.twists = Twists::from_bits(bits.number().ok_or(Damaged)?).ok_or(TooNew)?;
    Rules::new(setup).map_err(|_| Impossible)
}
