//! The wardrobe, and the view that a player left the game in.

use art::perspective::{Camera, CameraMove};
use art::wardrobe::Category;

use super::*;
use crate::feats::{FeatProgress, Measure};

const SMALL: &str = "?size=8x8&speed=manual&seed=1";

fn dragon(tab: &Tab) -> &str {
    tab.parts.profile.wardrobe().picks.of(Category::Dragons)
}

fn earned(tab: &Tab) -> Vec<&str> {
    tab.earned_feats().iter().map(|feat| feat.prize).collect()
}

#[test]
fn a_score_earns_things_once_and_they_can_then_be_worn() {
    let mut tab = Tab::open(SMALL);
    tab.apply(ProfileIntent::Wear(Category::Dragons, "frost"));
    assert_eq!(dragon(&tab), "");
    for wanted in [vec!["strawberry", "frost"], vec![]] {
        tab.eat(9);
        tab.crash();
        assert_eq!(earned(&tab), wanted);
        tab.apply(GameIntent::Restart);
    }
    tab.apply(ProfileIntent::Wear(Category::Dragons, "frost"));
    assert_eq!(dragon(&tab.open_another("")), "frost");
}

#[test]
fn practice_earns_nothing() {
    let mut tab = Tab::open(SMALL);
    tab.apply(RunIntent::ToggleHints);
    tab.play_a_game(9);
    tab.show(&[Screen::Wardrobe]);
    assert_eq!(*tab.parts.profile.feats(), FeatProgress::default());
}

#[test]
fn a_streak_that_is_over_still_counts() {
    let tab = Tab::open("");
    for _ in 0..3 {
        tab.open_another("?daily=today").go(&[Right]);
        pass_days(1);
    }
    pass_days(5);
    let mut tab = tab.open_another("");
    tab.show(&[Screen::Wardrobe]);
    assert_eq!((tab.streak(), tab.parts.profile.feats().best(Measure::Streak)), (0, 3));
}

#[test]
fn a_backup_brings_what_was_earned_and_leaves_own_picks_alone() {
    let mut old = Tab::open(SMALL);
    old.play_a_game(9);
    old.apply(ProfileIntent::Wear(Category::Dragons, "frost"));
    old.apply(ProfileIntent::Wear(Category::Worlds, "meadow"));
    let mut new = Tab::open("");
    new.apply(ProfileIntent::Wear(Category::Dragons, "ember"));
    new.import(&old.export());
    let wardrobe = new.parts.profile.wardrobe();
    assert_eq!((dragon(&new), wardrobe.picks.of(Category::Worlds)), ("ember", "meadow"));
    assert_eq!(new.parts.profile.feats(), old.parts.profile.feats());
}

#[test]
fn the_bare_address_opens_in_the_last_view_and_a_link_in_its_own() {
    let mut tab = Tab::open("");
    tab.apply(NavigationIntent::ToggleView);
    assert_eq!(tab.open_another("").view(), View::Perspective);
    assert_eq!(tab.open_another("?mode=classic").view(), View::Flat);

    tab.open_another("?mode=arena&view=2d").go(&[Up]);
    assert_eq!(tab.open_another("").view(), View::Flat);
    tab.open_another("?mode=arena&speed=100").go(&[Up]);
    assert_eq!(tab.open_another("").view(), View::Perspective);
}

#[test]
fn the_camera_is_kept() {
    let (mut tab, mut camera) = (Tab::open(""), Camera::default());
    camera.nudge(CameraMove::Left.into());
    tab.apply(ProfileIntent::KeepCamera(camera));
    assert_eq!(
        tab.open_another("").parts.profile.view_settings().camera.to_numbers(),
        [850, 1700, 2000]
    );
}
