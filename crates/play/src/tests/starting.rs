//! Setting off: the countdown after Start, and a tap on a waiting board.

use super::*;

fn started(link: &str) -> Tab {
    let mut tab = Tab::open(link);
    tab.apply(GameIntent::Proceed);
    tab
}

#[test]
fn start_counts_down_and_then_takes_the_way_that_the_snake_faces() {
    let mut tab = started("mode=arena");
    for count in [3, 2, 1] {
        assert_eq!((tab.status(), tab.countdown(), tab.steps()), (Status::Playing, Some(count), 0));
        tab.wait(1);
    }
    assert_eq!((tab.countdown(), tab.tick_millis()), (None, Some(200)));
    tab.wait(1);
    assert_eq!(tab.head(), Cell::new(9, 10));
}

#[test]
fn any_direction_ends_the_count_and_is_the_first_step() {
    for (way, head) in [(Left, (10, 9)), (Up, (9, 10)), (Right, (10, 11))] {
        let mut tab = started("");
        tab.go(&[way]);
        assert_eq!((tab.countdown(), tab.head()), (None, Cell::new(head.0, head.1)));
    }
    let mut tab = started("mode=feast");
    tab.go(&[Left]);
    assert_eq!((tab.countdown(), tab.head()), (None, Cell::new(25, 26)), "into the neck");
}

#[test]
fn a_pause_holds_the_count() {
    let mut tab = started("");
    tab.wait(1);
    tab.apply(GameIntent::Proceed);
    assert_eq!((tab.status(), tab.tick_millis()), (Status::Paused, None));
    tab.apply(GameIntent::Proceed);
    assert_eq!(tab.countdown(), Some(2));
}

#[test]
fn the_count_comes_again_until_the_player_has_steered() {
    let mut tab = started("");
    tab.wait(20);
    for wanted in [Some(3), None] {
        tab.apply(GameIntent::Restart);
        tab.apply(GameIntent::Proceed);
        assert_eq!(tab.countdown(), wanted);
        tab.crash();
    }
    assert_eq!(started("speed=manual").countdown(), None);
}

#[test]
fn a_tap_on_the_side_of_the_neck_starts_the_snake_straight_on() {
    let mut tab = Tab::open("mode=arena");
    tab.apply(GameIntent::Point { row: 6.5, col: 11.6 });
    assert_eq!((tab.status(), tab.heading()), (Status::Playing, Up));
}
