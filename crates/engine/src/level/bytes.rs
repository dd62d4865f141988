//! A level as the bytes that a replay code carries. `docs/levels.md` lays them out.

use crc::{CRC_64_XZ, Crc, NoTable};

use self::BytesError::{Damaged, Impossible, TooNew};
use super::{Goal, Level, Player, Sketch, Start, Thing};
use crate::{Cell, Direction, Size, Speed, Twists};

const VERSION: u8 = 1;

/// Why bytes are no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BytesError {
    /// They are cut short, go on too long, or are not as any level is written.
    Damaged,
    /// They use a version, twist, goal, skill or thing that this release lacks.
    TooNew,
    /// They hold a sketch that has a flaw.
    Impossible,
}

impl Level {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.content();
        bytes.extend(self.title.bytes());
        bytes
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote, and nothing else.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, BytesError> {
        let level = Self::new(ByteReader(bytes).sketch()?).map_err(|_| Impossible)?;
        if level.to_bytes() == bytes { Ok(level) } else { Err(Damaged) }
    }

    /// Tells levels apart by all but their titles, and never changes between releases.
    pub fn hash(&self) -> u64 {
        Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(&self.content())
    }

    fn content(&self) -> Vec<u8> {
        let (goal, count) = match self.goal {
            Goal::Apples(count) => (0, count),
            Goal::Exit(count) => (1, count),
            Goal::Steps(count) => (2, count),
            Goal::Rivals => (3, 0),
        };
        let mut bytes = vec![VERSION, self.size.cols, self.size.rows, self.apples, goal];
        let millis = self.speed.millis().unwrap_or(0);
        for number in [count.into(), millis.into(), self.twists.bits(), self.seed] {
            write_number(&mut bytes, number);
        }
        bytes.push(self.starts.len() as u8);
        for &Start { player, head, heading, length } in &self.starts {
            let player = Player::ALL.iter().take_while(|&&other| other != player).count();
            bytes.extend([player as u8, head.row, head.col, heading as u8, length]);
        }

        // Most cells are empty and most of the rest are blocks, so those two cost a bit each.
        let things: Vec<Thing> = self.cells.iter().flatten().copied().collect();
        write_flags(&mut bytes, self.cells.iter().map(Option::is_some).collect());
        write_flags(&mut bytes, things.iter().map(|&thing| thing == Thing::BLOCK).collect());
        bytes.extend(
            things.iter().filter(|&&thing| thing != Thing::BLOCK).map(|thing| thing.code()),
        );
        bytes
    }
}

/// Writes LEB128: seven bits to a byte, lowest first, and the top bit set while more follow.
fn write_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// Writes eight flags to a byte, lowest first.
fn write_flags(bytes: &mut Vec<u8>, flags: Vec<bool>) {
    let packed = |eight: &[bool]| eight.iter().rfold(0, |byte, &flag| byte << 1 | u8::from(flag));
    bytes.extend(flags.chunks(8).map(packed));
}

/// The bytes that are still to be read.
struct ByteReader<'a>(&'a [u8]);

impl ByteReader<'_> {
    fn sketch(mut self) -> Result<Sketch, BytesError> {
        match self.byte()? {
            VERSION => {}
            0 => return Err(Damaged),
            _ => return Err(TooNew),
        }
        let size = Size::new(self.byte()?, self.byte()?);
        let apples = self.byte()?;
        let goals: [fn(u16) -> Goal; 4] = [Goal::Apples, Goal::Exit, Goal::Steps, |_| Goal::Rivals];
        let goal = self.entry(&goals)?;
        let goal = goal(self.small_number()?);
        let speed = match self.small_number()? {
            0 => Speed::Manual,
            millis => Speed::Millis(millis),
        };
        let twists = Twists::from_bits(self.number()?).ok_or(TooNew)?;
        let seed = self.number()?;
        let starts = (0..self.byte()?).map(|_| self.start()).collect::<Result<_, _>>()?;
        let cells = self.cells(size)?;
        let title = str::from_utf8(self.0).map_err(|_| Damaged)?.to_owned();
        Ok(Sketch { title, size, speed, twists, apples, seed, goal, starts, cells })
    }

    fn start(&mut self) -> Result<Start, BytesError> {
        Ok(Start {
            player: self.entry(&Player::ALL)?,
            head: Cell::new(self.byte()?, self.byte()?),
            heading: *Direction::ALL.get(usize::from(self.byte()?)).ok_or(Damaged)?,
            length: self.byte()?,
        })
    }

    fn cells(&mut self, size: Size) -> Result<Vec<Option<Thing>>, BytesError> {
        let are_drawn = self.flags(size.area())?;
        let drawn = || (0..size.area()).filter(|&index| are_drawn[index]);
        let mut cells = vec![None; size.area()];
        for (index, is_block) in drawn().zip(self.flags(drawn().count())?) {
            let code = if is_block { Thing::BLOCK.code() } else { self.byte()? };
            cells[index] = Some(Thing::all().nth(code.into()).ok_or(TooNew)?);
        }
        Ok(cells)
    }

    fn byte(&mut self) -> Result<u8, BytesError> {
        self.0.split_off_first().copied().ok_or(Damaged)
    }

    /// Reads an index into a list that later releases may lengthen.
    fn entry<T: Copy>(&mut self, list: &[T]) -> Result<T, BytesError> {
        list.get(usize::from(self.byte()?)).copied().ok_or(TooNew)
    }

    fn number(&mut self) -> Result<u64, BytesError> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(Damaged)
    }

    fn small_number(&mut self) -> Result<u16, BytesError> {
        self.number()?.try_into().map_err(|_| Impossible)
    }

    fn flags(&mut self, count: usize) -> Result<Vec<bool>, BytesError> {
        let bytes = self.0.split_off(..count.div_ceil(8)).ok_or(Damaged)?;
        Ok((0..count).map(|index| bytes[index / 8] >> (index % 8) & 1 == 1).collect())
    }
}
