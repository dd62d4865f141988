//! The games that the twists' gallery makes.

use engine::{Speed, Twist, Twists};

use super::*;
use crate::Mixer;

#[test]
fn surprises_have_two_or_three_twists_and_in_time_show_them_all() {
    let (mixer, mut seen) = (Mixer::at_speed_of(Tab::open("").run()), Twists::NONE);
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
