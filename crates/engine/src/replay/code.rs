//! The replay code, as `docs/formats.md` lays it out.

use super::Replay;
use super::ReplayError::{self, Damaged, TooLong, TooNew};
use super::bits::{BitReader, BitWriter};
use super::checksum::{MAX_CHARACTERS, with_checksum, without_checksum};
use super::scenario::{read_entry, read_rules, read_scenario, write_rules, write_scenario};
use super::track::Track;
use crate::{Direction, Mode};

const VERSION: u64 = 2;
/// A plain game is still written in the first version, so that older releases open it.
const PLAIN_VERSION: u64 = 1;
const MAX_STEPS: u32 = 5_000_000;

impl Replay {
    /// The text that follows `#replay=` in a link.
    ///
    /// # Errors
    ///
    /// [`ReplayError::TooLong`] when [`from_code`](Self::from_code) would refuse the result.
    pub fn to_code(&self) -> Result<String, ReplayError> {
        let mut bits = BitWriter::default();
        let is_plain = self.scenario.is_plain();
        bits.fixed(if is_plain { PLAIN_VERSION } else { VERSION }, 6);
        bits.number(self.is_practice.into());
        if is_plain {
            write_rules(&mut bits, self.rules());
        } else {
            write_scenario(&mut bits, &self.scenario);
        }
        for track in &self.tracks {
            bits.number(track.stretches().len() as u64);
        }
        if self.scenario.level().is_none() {
            bits.fixed(self.seed, 64);
        }
        for (direction, length) in self.tracks.iter().flat_map(Track::stretches) {
            bits.fixed(direction as u64, 2);
            bits.number(u64::from(length) - 1);
        }
        let code = with_checksum(bits.finish());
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
        reader.read(&mut replay.tracks, u64::MAX)?;
        Ok(replay)
    }
}

/// A replay that has no moves yet, and the means to read them.
pub(super) fn read_header(code: &str) -> Result<(Replay, TracksReader), ReplayError> {
    let mut bits = BitReader::new(without_checksum(code)?);
    let version = match bits.fixed(6) {
        Some(version @ PLAIN_VERSION..=VERSION) => version,
        None | Some(0) => return Err(Damaged),
        Some(_) => return Err(TooNew),
    };
    let is_practice = read_entry(&mut bits, &[false, true])?;
    let scenario = match version {
        PLAIN_VERSION => read_rules(&mut bits, &Mode::SOLO)?.into(),
        _ => read_scenario(&mut bits)?,
    };
    let mut stretches_left = Vec::new();
    for _ in 0..scenario.seats().count() {
        stretches_left.push(bits.number().ok_or(Damaged)?);
    }
    let seed = if scenario.level().is_some() { 0 } else { bits.fixed(64).ok_or(Damaged)? };
    Ok((
        Replay { is_practice, ..Replay::of(scenario, seed) },
        TracksReader { bits, stretches_left },
    ))
}

/// The rest of a code, which may hold millions of stretches.
pub(super) struct TracksReader {
    bits: BitReader,
    /// Each seat has one.
    stretches_left: Vec<u64>,
}

impl TracksReader {
    /// Adds up to that many stretches to `tracks`, and says whether they were the last.
    pub fn read(&mut self, tracks: &mut [Track], mut stretches: u64) -> Result<bool, ReplayError> {
        for (track, left) in tracks.iter_mut().zip(&mut self.stretches_left) {
            while *left > 0 {
                if stretches == 0 {
                    return Ok(false);
                }
                let direction = Direction::ALL[self.bits.fixed(2).ok_or(Damaged)? as usize];
                let length = self.bits.number().ok_or(Damaged)? + 1;
                if length > u64::from(MAX_STEPS - track.steps()) {
                    return Err(TooLong);
                }
                track.push(direction, length as u32);
                (*left, stretches) = (*left - 1, stretches - 1);
            }
        }
        let are_equally_long = tracks.iter().all(|track| track.steps() == tracks[0].steps());
        if are_equally_long && self.bits.is_finished() { Ok(true) } else { Err(Damaged) }
    }
}
