//! The checksum at the end of a replay code.

use crc::{CRC_32_ISO_HDLC, Crc};

use super::ReplayError::{self, Damaged, StrayCharacter, TooLong};
use super::bits::{BitWriter, value_of};

pub const MAX_CHARACTERS: usize = 1_000_000;
const CHECKSUM_CHARACTERS: usize = 6;

fn checksum(body: &str) -> String {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    let mut bits = BitWriter::default();
    bits.fixed(CRC.checksum(body.as_bytes()).into(), 36);
    bits.finish()
}

pub fn with_checksum(body: String) -> String {
    let checksum = checksum(&body);
    body + &checksum
}

/// A sentence leaves its punctuation on the end of a link, and a chat drops a last `_` or `-`.
/// Gives the code with the ending that its checksum asks for, or else as it is.
pub fn with_repaired_ending(code: &str) -> String {
    if code.len() > MAX_CHARACTERS || without_checksum(code).is_ok() {
        return code.into();
    }
    let stem = code.trim_end_matches(|end: char| !end.is_ascii_alphanumeric());
    let with_dropped = |dropped: usize| {
        let (body, start) =
            stem.split_at_checked((stem.len() + dropped).checked_sub(CHECKSUM_CHARACTERS)?)?;
        let sum = checksum(body);
        (sum.trim_end_matches(['_', '-']) == start).then(|| body.to_owned() + &sum)
    };
    // A checksum starts with one of four letters, so the whole of it is never dropped.
    (0..CHECKSUM_CHARACTERS).find_map(with_dropped).unwrap_or_else(|| code.into())
}

/// The checksum comes before the version, so that damage is never mistaken for a newer release.
pub(super) fn without_checksum(code: &str) -> Result<&str, ReplayError> {
    if code.len() > MAX_CHARACTERS {
        return Err(TooLong);
    }
    if code.bytes().any(|character| value_of(character).is_none()) {
        return Err(StrayCharacter);
    }
    let (body, sum) = code.split_at(code.len().checked_sub(CHECKSUM_CHARACTERS).ok_or(Damaged)?);
    if checksum(body) == sum { Ok(body) } else { Err(Damaged) }
}
