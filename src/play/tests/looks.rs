//! The wardrobe, and the view that a player left the game in.

use super::*;
use crate::perspective::{Camera, CameraMove};
use crate::wardrobe::{Feats, Shelf};

const SMALL: &str = "?size=8x8&speed=manual&seed=1";

fn dragon(tab: &Tab) -> &str {
    tab.profile.wardrobe().picks.of(Shelf::Dragons)
}

fn earned(tab: &Tab) -> Vec<&str> {
    tab.earnings().iter().map(|(_, tag)| tag.name).collect()
}

#[test]
fn a_score_earns_things_once_and_they_can_then_be_worn() {
    let mut tab = Tab::open(SMALL);
    tab.apply(ScreenIntent::Wear(Shelf::Dragons, "frost"));
    assert_eq!(dragon(&tab), "");
    for wanted in [vec!["frost", "strawberry"], vec![]] {
        tab.eat(9);
        tab.crash();
        assert_eq!(earned(&tab), wanted);
        tab.apply(Intent::Restart);
    }
    tab.apply(ScreenIntent::Wear(Shelf::Dragons, "frost"));
    assert_eq!(dragon(&tab.open_another("")), "frost");
}

#[test]
fn practice_earns_nothing() {
    let mut tab = Tab::open(SMALL);
    tab.apply(Intent::ToggleHints);
    tab.play_a_game(9);
    tab.show(&[Screen::Wardrobe]);
    assert_eq!(tab.profile.wardrobe().feats, Feats::default());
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
    assert_eq!((tab.streak(), tab.profile.wardrobe().feats.streak), (0, 3));
}

#[test]
fn a_backup_brings_what_was_earned_and_leaves_own_picks_alone() {
    let mut old = Tab::open(SMALL);
    old.play_a_game(9);
    old.apply(ScreenIntent::Wear(Shelf::Dragons, "frost"));
    old.apply(ScreenIntent::Wear(Shelf::Worlds, "meadow"));
    let mut new = Tab::open("");
    new.apply(ScreenIntent::Wear(Shelf::Dragons, "ember"));
    new.import(&old.export());
    let wardrobe = new.profile.wardrobe();
    assert_eq!((dragon(&new), wardrobe.picks.of(Shelf::Worlds)), ("ember", "meadow"));
    assert_eq!(wardrobe.feats, old.profile.wardrobe().feats);
}

#[test]
fn the_bare_address_opens_in_the_last_view_and_a_link_in_its_own() {
    let mut tab = Tab::open("");
    tab.apply(Intent::ToggleView);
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
    tab.apply(Intent::KeepCamera(camera));
    assert_eq!(tab.open_another("").profile.viewpoint().camera.to_numbers(), [850, 1700, 2000]);
}
