//! The pairs of twists that need a rule for how they combine. `docs/rules.md` lists them.

use crate::testing::{cells_with, check, feed, game_with, legends, play};
use crate::twists::{crates, keys, portal};
use crate::{Apple, Cell, Direction, Game, Outcome, Piece};

#[test]
fn a_statue_has_the_gaps_of_the_body() {
    legends::statue().check(
        "statue,gaps",
        "RDLLLL",
        "
        o : o H A   →   S . S . o
        . . . . .       H o : o :",
    );
}

#[test]
fn a_statue_is_cast_after_the_ends_swap() {
    legends::statue().check(
        "statue,twin",
        "RLLL",
        "
        . . . o o H A   →   H o o o S S S
        . . . . . . .       . . . . . . .",
    );
}

#[test]
fn a_statue_stays_in_the_context_that_the_body_was_in() {
    let legend = legends::statue().and(legends::phase());
    let game = legend.check("statue,phase", "RR", "o H P . p   →   . : o H P");
    assert_eq!(game.board().terrain().get(Cell::new(0, 0)).map(|piece| piece.is_faint), Some(true));
}

#[test]
fn fire_burns_stones_and_passes_spikes_shields_and_blasts() {
    let legend = legends::fire().and(legends::statue()).and(legends::shields());
    legend.check("fire,statue", "RRRR", "H C S . .   →   S . . o H");
    legend.check("fire,shields", "RR", "H C [ .   →   o o H .");
    legend.check(
        "fire,spikes",
        "DLL",
        "
        o o o o H   →   . . o o o
        . . . . C       . . H o o",
    );
    legend.and(legends::mines()).check(
        "fire,mines",
        "RRRRD",
        "
        H C . . .   →   . . . . o
        . . . M .       . . . ! H",
    );
}

#[test]
fn fire_leaves_a_lock_as_it_is() {
    let legend = legends::fire().and(legends::keys());
    legend.check("fire,keys", "RRRR", "H C & . . k   →   . . & o H k");
}

#[test]
fn fire_does_not_cut_a_body_that_is_only_crossed() {
    let legend = legends::fire().and(legends::bridges());
    let game = legend.check(
        "fire,bridges",
        "RRDLUU",
        "
        . . . . . . . .   →   . . . . . . H .
        o o o o o H % C       . . . . . o o o
        . . . . . . . .       . . . . . . o o",
    );
    assert_eq!(game.board().snake().len(), 7);
}

#[test]
fn a_gentle_snake_waits_rather_than_stay_in_a_blast() {
    let game = legends::mines().check(
        "gentle,mines",
        "RRRDDR",
        "
        H . . . .   →   . . . . H
        . . M . .       . . ! . .",
    );
    assert_eq!(game.steps(), 4);
}

#[test]
fn a_gentle_snake_that_an_arrow_sends_into_a_block_is_trapped() {
    let game = legends::arrows().check(
        "gentle,arrows",
        "R",
        "
        H v .   →   . X .
        . # .       . # .",
    );
    assert_eq!(game.outcome(), Some(Outcome::Trapped));
}

#[test]
fn what_steers_one_snake_of_a_mirror_steers_both() {
    legends::bridges().check(
        "mirror,bridges",
        "RD",
        "
        o H . . . .   →   . . o H . .
        . . . . . .       . . . . . .
        . . . . . .       . . . . . .
        . . . % h o       . . h o . .",
    );
}

#[test]
fn both_snakes_of_a_mirror_swap_ends() {
    check(
        "mirror,twin",
        "R",
        "
        . o H A . .   →   . H o o . .
        . . . h o .       . . o o h .",
    );
}

#[test]
fn terrain_overrules_a_stagger() {
    let legend = legends::poison().and(legends::arrows());
    legend.check(
        "poison,arrows",
        "R..",
        "
        o H ? v .   →   . . . o .
        # # # . .       # # # H .",
    );
}

#[test]
fn an_apple_stays_put_while_it_can_be_crashed_into() {
    for twists in ["keys,flying", "keys,magnet"] {
        legends::keys().check(
            twists,
            "RR",
            "
            H . . . . k   →   . . H . . k
            . . . . & .       . . . . & .
            . . . . . .       . . . . . .",
        );
    }
}

#[test]
fn a_locked_crate_needs_its_key_first() {
    let mut game = game_with("crates,keys");
    let covering_mark = |game: &Game| {
        game.board().apples()[0].covering_mark().map(|covering_mark| covering_mark.kind)
    };
    assert_eq!(covering_mark(&game), Some(&keys::LOCK));
    let key = cells_with(&game, &keys::KEY)[0];
    let direction = if key.col == 0 { Direction::Left } else { Direction::Right };
    game.context.board.relocate_head(0, key.shifted(direction.opposite().offset()));
    game.step(Some(direction));
    assert_eq!(covering_mark(&game), Some(&crates::CRATE));
}

#[test]
fn a_portal_opens_a_lock_from_inside_and_its_key_goes_too() {
    legends::keys().check(
        "portal,keys",
        "R",
        "
        & . . k   →   H . . .
        . H A .       . o . .",
    );
}

#[test]
fn the_ends_of_a_portal_share_a_number_a_context_and_a_flavour() {
    let marks = |apple: &Apple| -> Vec<Piece> {
        apple.marks().filter(|mark| !mark.is(&portal::RING)).copied().collect()
    };
    for twists in ["portal,tally", "portal,phase", "portal,fire"] {
        let mut game = game_with(twists);
        feed(&mut game, 3);
        assert!(!marks(&game.board().apples()[0]).is_empty(), "{twists}");
        for pair in game.board().apples().chunks(2) {
            assert_eq!(marks(&pair[0]), marks(&pair[1]), "{twists}");
        }
    }
}

#[test]
fn the_last_apples_of_a_throw_come_over_to_this_context() {
    let mut game = legends::phase().check("phase,dice", "R", "H P . P . .   →   : H . P . .");
    play(&mut game, "RR");
    assert_eq!(game.apples_eaten(), 2);
}

#[test]
fn zen_passes_over_a_crate_that_cannot_move() {
    legends::crates().check("zen,crates", "RRR", "H = # . x   →   . = # H x");
}
