//! The games that the twists' gallery makes.

use engine::{Mode, Speed, Twist, Twists};

use super::*;
use crate::Mixer;

#[test]
fn surprises_have_two_or_three_twists_and_in_time_show_them_all() {
    let tab = Tab::open("");
    let (mixer, mut seen) = (Mixer::new(tab.run(), &tab.parts.profile), Twists::NONE);
    for seed in 0..300 {
        let twists = mixer.surprise(seed).rules().twists;
        assert!((2..=3).contains(&twists.iter().count()), "{twists:?}");
        seen = twists.iter().fold(seen, Twists::with);
    }
    assert_eq!(seen.iter().count(), Twist::all().count());
}

#[test]
fn only_a_speed_that_the_player_set_for_classic_carries_over() {
    for (address, speed) in [
        ("?speed=manual&size=9x9", Speed::Manual),
        ("?mode=arcade", Speed::Millis(150)),
        ("?daily=2026-01-15", Speed::Millis(150)),
    ] {
        let mut tab = Tab::open(address);
        tab.apply(DraftIntent::Surprise);
        assert_eq!((tab.source().rules().speed, tab.source().rules().size.area()), (speed, 225));
    }
}

#[test]
fn back_from_a_surprise_shows_it_in_the_gallery_even_after_a_reload() {
    let mut tab = Tab::open("");
    tab.show(&[Screen::Menu, Screen::Twists]);
    tab.apply(DraftIntent::Surprise);
    let mut tab = tab.reload();
    tab.traverse(-1);
    assert_eq!(
        (tab.screen(), tab.parts.drafts.mix()),
        (Screen::Twists, tab.source().rules().twists)
    );
}

#[test]
fn each_mode_remembers_its_chosen_speed_and_twists_take_that_of_classic() {
    let (stroll, mut tab) = (Speed::Millis(600), Tab::open(""));
    tab.apply(PickIntent::Speed(stroll));
    tab.apply(PickIntent::Mode(Mode::Chase));
    assert_eq!(tab.source(), Source::fresh(Mode::Chase.into()));
    tab.apply(PickIntent::Speed(Speed::Manual));

    let mut tab = tab.close_and_open("?quest=1");
    let twisted = Mixer::new(tab.run(), &tab.parts.profile).surprise(1);
    assert_eq!(twisted.rules().speed, stroll);
    for (mode, speed) in [(Mode::Classic, stroll), (Mode::Chase, Speed::Manual)] {
        tab.apply(PickIntent::Mode(mode));
        assert_eq!(tab.source().rules().speed, speed);
    }
    assert_eq!(tab.open_another("?mode=classic").source(), Source::default(), "a link is exact");
}
