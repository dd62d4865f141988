use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::{Apple, Entry, Event, Interest, Kind, Twist};

pub static TWIST: Twist = Twist::new("keys", &Keys);

/// A lock's value is the lowest that no other has, so that it and its key can look like a pair.
pub static LOCK: Kind = Kind { entry: Entry::Solid, covers_apple: true, ..Kind::new("lock") };

pub static KEY: Kind = Kind { interest: Interest::Required, ..Kind::new("key") };

pub(crate) static UNLOCKED: Event = Event::spoken("apple_unlocked");

/// Only a drawn level has more locks than this, and its pairs repeat.
const PAIRS: u8 = 30;

struct Keys;

impl Hooks for Keys {
    fn after_moving(&self, context: &mut HookContext) {
        while let Some(key) = context.pick_up(&KEY) {
            let owner = context.board.apples().iter().find(|apple| Some(apple.number) == key.owner);
            if let Some(&apple) = owner {
                unlock(context, apple);
            }
            context.report(&UNLOCKED);
        }
    }

    fn shape_apple(&self, context: &HookContext, apple: &mut Apple) {
        let latest = context.board.apples().iter().rev().take(PAIRS.into());
        let taken =
            latest.filter_map(|other| other.mark(&LOCK)).fold(0u32, |all, it| all | 1 << it.value);
        apple.add_mark(LOCK.piece().with_value(taken.trailing_ones() as u8));
    }

    fn after_placing(&self, context: &mut HookContext, apple: &Apple) {
        // Another twist may have marked the apple since it was placed.
        let apple = *context.board.apple_at(apple.cell).unwrap_or(apple);
        match apple.mark(&LOCK).and_then(|_| context.random_reachable_cell("keys", apple.number)) {
            Some(cell) => context.board.set_item(cell, Some(KEY.piece().owned_by(apple.number))),
            None => unlock(context, apple),
        }
    }
}

fn unlock(context: &mut HookContext, mut apple: Apple) {
    apple.remove_marks(|mark| mark.is(&LOCK));
    context.board.update_apple(apple);
    context.needs_reach_check = true;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Tile;
    use crate::testing::legends::keys as legend;
    use crate::testing::{cells_with, game_with};

    #[test]
    fn the_key_turns_the_lock_into_the_apple() {
        legend().check(
            "keys",
            "R",
            "
            o H k . & .   →   . o H . A .
            . . . . . .       . . . . . .",
        );
    }

    #[test]
    fn the_lock_is_solid() {
        let game = legend().check("keys", "R", "o H & . k   →   o X & . k");
        assert_eq!(game.crash().unwrap().kind, &LOCK);
    }

    #[test]
    fn a_game_starts_with_a_lock_and_a_key() {
        let game = game_with("keys");
        assert_eq!(game.board().tile(game.board().apples()[0].cell), Tile::Block);
        assert_eq!(cells_with(&game, &KEY).len(), 1);
    }
}
