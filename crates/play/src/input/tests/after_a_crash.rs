//! A press that was meant for the snake does not answer the end dialog.

use super::*;

#[test]
fn touches_wait_from_the_crash_and_not_from_the_last_touch() {
    let mut hands = Hands::on("");
    hands.tap(Device::Finger, SPOT, Target::Arrow(Up));
    hands.crash();
    for _ in 0..5 {
        hands.wait(300.0);
        assert!(!hands.click(Device::Finger, SPOT, RunIntent::Rewind));
    }
    hands.wait(400.0);
    assert!(hands.click(Device::Finger, SPOT, RunIntent::Rewind));
}

#[test]
fn a_mouse_waits_only_where_it_was_steering() {
    let mut hands = Hands::on("");
    hands.tap(Device::Mouse, SPOT, Target::Arrow(Up));
    hands.crash();
    assert!(!hands.click(Device::Mouse, SPOT, GameIntent::Restart));
    assert!(hands.click(Device::Mouse, FAR_AWAY, GameIntent::Restart));
}

#[test]
fn a_finger_that_came_down_before_the_crash_presses_nothing() {
    let mut hands = Hands::on("");
    hands.tap(Device::Finger, SPOT, Target::Arrow(Up));
    hands.crash();
    hands.wait(1_000.0);
    assert_eq!(
        hands.give(Input::Click { target: Target::Button, by_pointer: true }),
        Response::Swallow
    );
}

#[test]
fn keys_and_gamepads_wait_from_the_crash_too() {
    let mut hands = Hands::on("");
    hands.crash();
    assert_eq!(hands.key("Enter", "Enter"), Response::Swallow);
    assert_eq!(hands.accept(), Response::Swallow);
    hands.wait(400.0);
    assert_eq!(hands.key("Enter", "Enter"), Response::Ignore);
    assert_eq!(hands.accept(), Response::PressFocused);
}

#[test]
fn hammering_one_key_or_button_never_answers_the_dialog() {
    for press in [|hands: &mut Hands| hands.key("Enter", "Enter"), Hands::accept] {
        let mut hands = Hands::on("");
        hands.crash();
        hands.focus = Target::Button;
        for _ in 0..10 {
            hands.wait(300.0);
            assert_eq!(press(&mut hands), Response::Swallow);
        }
        hands.wait(500.0);
        assert_ne!(press(&mut hands), Response::Swallow);
    }
}
