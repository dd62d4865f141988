//! The part of a replay code that says what was played.

use super::ReplayError::{self, Damaged, Impossible, TooNew};
use super::bits::{BitReader, BitWriter};
use crate::level::{BytesError, Level};
use crate::{Maze, Mode, Rules, Scenario, Seats, Size, Skill, Speed, Twists};

pub(super) fn write_rules(bits: &mut BitWriter, rules: Rules) {
    for number in [
        rules.mode as u64,
        rules.size.cols.into(),
        rules.size.rows.into(),
        rules.speed.millis().unwrap_or(0).into(),
        rules.apples.into(),
        rules.maze as u64,
        rules.twists.bits(),
    ] {
        bits.number(number);
    }
}

pub(super) fn write_scenario(bits: &mut BitWriter, scenario: &Scenario) {
    bits.number(scenario.level().is_some().into());
    if let Some(bytes) = scenario.level().map(Level::to_bytes) {
        bits.number(bytes.len() as u64);
        bytes.into_iter().for_each(|byte| bits.fixed(byte.into(), 8));
    } else {
        let seats = scenario.seats();
        write_rules(bits, scenario.rules());
        for number in [seats.players(), seats.rivals(), seats.skill() as usize] {
            bits.number(number as u64);
        }
    }
}

pub(super) fn read_scenario(bits: &mut BitReader) -> Result<Scenario, ReplayError> {
    let is_level = read_entry(bits, &[false, true])?;
    let scenario = if is_level {
        Scenario::of_level(read_level(bits)?)
    } else {
        Scenario::new(read_rules(bits, &Mode::ALL)?, read_seats(bits)?)
    };
    scenario.map_err(|_| Impossible)
}

fn read_level(bits: &mut BitReader) -> Result<Level, ReplayError> {
    let mut bytes = Vec::new();
    for _ in 0..read_small(bits)? {
        bytes.push(bits.fixed(8).ok_or(Damaged)? as u8);
    }
    Level::from_bytes(&bytes).map_err(|error| match error {
        BytesError::Damaged => Damaged,
        BytesError::TooNew => TooNew,
        BytesError::Impossible => Impossible,
    })
}

fn read_seats(bits: &mut BitReader) -> Result<Seats, ReplayError> {
    let (players, rivals) = (read_byte(bits)?.into(), read_byte(bits)?.into());
    Seats::at_least(1, players, rivals, read_entry(bits, &Skill::ALL)?).map_err(|_| Impossible)
}

fn read_small(bits: &mut BitReader) -> Result<u16, ReplayError> {
    bits.number().ok_or(Damaged)?.try_into().map_err(|_| Impossible)
}

fn read_byte(bits: &mut BitReader) -> Result<u8, ReplayError> {
    read_small(bits)?.try_into().map_err(|_| Impossible)
}

/// Reads an index into a list that later releases may lengthen.
pub(super) fn read_entry<T: Copy>(bits: &mut BitReader, list: &[T]) -> Result<T, ReplayError> {
    list.get(usize::from(read_small(bits)?)).copied().ok_or(TooNew)
}

pub(super) fn read_rules(bits: &mut BitReader, modes: &[Mode]) -> Result<Rules, ReplayError> {
    let mut setup = read_entry(bits, modes)?.setup();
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
