//! When a prize is shown, and how long it is new.

use art::wardrobe::Category;

use super::*;

#[test]
fn a_prize_is_new_until_it_is_worn_or_seen_in_any_tab() {
    let mut tab = Tab::open(SMALL);
    tab.play_a_game(9);
    let mut tab = tab.reload();
    assert_eq!(tab.new_prizes(), ["strawberry", "frost"]);
    tab.apply(ProfileIntent::Wear(Category::Dragons, "frost"));
    assert_eq!(tab.new_prizes(), ["strawberry"]);
    tab.open_another("").apply(ProfileIntent::SeePrizes);
    assert_eq!(tab.reload().new_prizes(), [""; 0]);
}

#[test]
fn looking_at_the_wardrobe_does_not_use_up_a_later_prize() {
    let mut tab = Tab::open(SMALL);
    tab.apply(ProfileIntent::SeePrizes);
    tab.apply(ProfileIntent::Wear(Category::Foods, "strawberry"));
    tab.play_a_game(4);
    assert_eq!(tab.new_prizes(), ["strawberry"]);
}

#[test]
fn the_prize_of_a_run_that_was_cut_short_is_shown_at_the_next_end() {
    let mut tab = Tab::open(SMALL);
    tab.eat_to(5);
    tab.give_up();
    for prizes in [vec!["strawberry"], vec![]] {
        tab.crash();
        assert_eq!(tab.prizes(), prizes);
        tab.apply(GameIntent::Restart);
    }
}

#[test]
fn a_visit_to_the_menu_in_mid_run_does_not_hide_the_prize() {
    let mut tab = Tab::open(SMALL);
    tab.eat_to(5);
    tab.show(&[Screen::Menu, Screen::Feats, Screen::Board]);
    tab.apply(GameIntent::Proceed);
    tab.crash();
    assert_eq!(tab.prizes(), ["strawberry"]);
}

#[test]
fn practice_does_no_feat_of_any_kind() {
    let mut tab = Tab::open("?twists=keys&size=8x8&speed=manual&seed=1");
    tab.apply(RunIntent::ToggleHints);
    tab.play_a_game(10);
    tab.show(&[Screen::Feats]);
    assert_eq!(*tab.parts.profile.feats(), Default::default());
}
