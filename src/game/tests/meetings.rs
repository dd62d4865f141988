//! The pairs of twists whose meeting needs a rule. `docs/rules.md` lists them.

use crate::game::testing::{check, feed, game_with, places_of, play};
use crate::game::twists::*;
use crate::game::*;

#[test]
fn a_statue_has_the_gaps_of_the_body() {
    statue::tests::legend().check(
        "statue,gaps",
        "RDLLLL",
        "
        o : o H A   →   S . S . o
        . . . . .       H o : o :",
    );
}

#[test]
fn a_statue_is_cast_after_the_ends_swap() {
    statue::tests::legend().check(
        "statue,twin",
        "RLLL",
        "
        . . . o o H A   →   H o o o S S S
        . . . . . . .       . . . . . . .",
    );
}

#[test]
fn a_statue_stays_in_the_world_that_the_body_was_in() {
    let legend = statue::tests::legend().and(phase::tests::legend());
    let game = legend.check("statue,phase", "RR", "o H P . p   →   . : o H P");
    assert_eq!(game.board().terrain().get(Cell::new(0, 0)).map(|it| it.is_faint), Some(true));
}

#[test]
fn fire_burns_stones_and_passes_spikes_shields_and_blasts() {
    let legend = fire::tests::legend().and(statue::tests::legend()).and(shields::tests::legend());
    legend.check("fire,statue", "RRRR", "H C S . .   →   S . . o H");
    legend.check("fire,shields", "RR", "H C [ .   →   o o H .");
    legend.check(
        "fire,spikes",
        "DLL",
        "
        o o o o H   →   . . o o o
        . . . . C       . . H o o",
    );
    legend.and(mines::tests::legend()).check(
        "fire,mines",
        "RRRRD",
        "
        H C . . .   →   . . . . o
        . . . M .       . . . ! H",
    );
}

#[test]
fn fire_leaves_a_lock_as_it_is() {
    let legend = fire::tests::legend().and(keys::tests::legend());
    legend.check("fire,keys", "RRRR", "H C & . . k   →   . . & o H k");
}

#[test]
fn fire_does_not_cut_a_body_that_is_only_crossed() {
    let legend = fire::tests::legend().and(bridges::tests::legend());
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
    let game = mines::tests::legend().check(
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
    let game = arrows::tests::legend().check(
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
    bridges::tests::legend().check(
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
    let legend = poison::tests::legend().and(arrows::tests::legend());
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
        keys::tests::legend().check(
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
    let guise = |game: &Game| game.board().apples()[0].guise().map(|guise| guise.kind);
    assert_eq!(guise(&game), Some(&keys::LOCK));
    let key = places_of(&game, &keys::KEY)[0];
    let way = if key.col == 0 { Direction::Left } else { Direction::Right };
    game.state.board.relocate_head(0, key.shifted(way.opposite().offset()));
    game.step(Some(way));
    assert_eq!(guise(&game), Some(&crates::CRATE));
}

#[test]
fn a_portal_opens_a_lock_from_inside_and_its_key_goes_too() {
    keys::tests::legend().check(
        "portal,keys",
        "R",
        "
        & . . k   →   H . . .
        . H A .       . o . .",
    );
}

#[test]
fn the_ends_of_a_portal_share_a_number_a_world_and_a_flavour() {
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
fn the_last_apples_of_a_throw_come_over_to_this_world() {
    let mut game = phase::tests::legend().check("phase,dice", "R", "H P . P . .   →   : H . P . .");
    play(&mut game, "RR");
    assert_eq!(game.apples_eaten(), 2);
}

#[test]
fn zen_passes_over_a_crate_that_cannot_move() {
    crates::tests::legend().check("zen,crates", "RRR", "H = # . x   →   . = # H x");
}
