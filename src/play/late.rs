//! What the board can do without at first. It is reached only through [`LATE`], so that a page can
//! load its code after the rest.

use super::Session;
use super::input::ScreenIntent;
use crate::game::{Board, Direction, Skill};
use crate::rival::Rival;

/// The move of a rival of this skill, with this seed, in this seat.
pub type RivalMove = fn(Skill, u64, &Board, usize) -> Direction;

/// The rivals' moves, and the screens' intents.
pub struct Late {
    pub(super) rival_move: RivalMove,
    pub(super) carry_out: fn(&mut Session<'_>, ScreenIntent),
}

pub const LATE: &Late = &Late {
    rival_move: |skill, seed, board, seat| Rival::new(skill, seed).choose(board, seat),
    carry_out: |session, intent| session.carry_out_on_screen(intent),
};
