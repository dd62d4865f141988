//! The second half of a double press does nothing that the player did not mean.

use super::*;

#[test]
fn the_second_half_of_a_double_click_does_nothing_to_what_the_first_brought_up() {
    for device in [Device::Mouse, Device::Finger] {
        for is_restart in [false, true] {
            let mut hands = Hands::on("");
            assert!(match is_restart {
                false => hands.click(device, SPOT, PickIntent::Today),
                true => hands.click(device, SPOT, GameIntent::Restart),
            });
            hands.wait(150.0);
            assert_eq!(hands.tap(device, SPOT, Target::Board), Response::Ignore);
            hands.tap(device, SPOT, Target::Arrow(Up));
            assert!(!hands.click(device, SPOT, GameIntent::Proceed));
            assert_eq!(hands.tab.status(), Status::Ready);

            assert!(matches!(hands.tap(device, FAR_AWAY, Target::Board), Response::PointAt(..)));
            hands.wait(400.0);
            assert!(hands.click(device, SPOT, GameIntent::Proceed));
        }
    }
}

#[test]
fn a_double_click_on_a_button_that_stays_is_two_presses() {
    let mut hands = Hands::on("");
    hands.tab.eat(1);
    for status in [Status::Paused, Status::Playing] {
        assert!(hands.click(Device::Finger, SPOT, GameIntent::Proceed));
        assert_eq!(hands.tab.status(), status);
    }
}

#[test]
fn a_double_click_never_answers_its_own_question() {
    let mut hands = Hands::on("");
    hands.tab.eat(1);
    assert!(hands.click(Device::Mouse, SPOT, GameIntent::Restart));
    assert!(!hands.click(Device::Mouse, SPOT, NavigationIntent::Confirm));
    assert_eq!(hands.tab.score(), 2);
}

#[test]
fn a_swipe_straight_after_a_button_still_steers() {
    let mut hands = Hands::on("");
    hands.click(Device::Finger, SPOT, GameIntent::Restart);
    let contact = Contact {
        id: 1,
        device: Device::Finger,
        corner: Corner::default(),
        is_first: true,
        at: SPOT,
        target: Target::Board,
    };
    hands.give(Input::Press(contact));
    hands.give(Input::Drag(Contact { at: (SPOT.0 - 50.0, SPOT.1), ..contact }));
    assert_eq!((hands.tab.status(), hands.tab.heading()), (Status::Playing, Left));
}

#[test]
fn enter_twice_on_play_again_leaves_the_snake_waiting() {
    let mut hands = Hands::on("");
    hands.crash();
    hands.wait(1_000.0);
    assert_eq!(hands.key("Enter", "Enter"), Response::Ignore);
    hands.tab.apply(GameIntent::Restart);
    hands.focus = Target::Elsewhere;
    hands.wait(120.0);
    assert_eq!(hands.key("Enter", "Enter"), Response::Swallow);
    assert_eq!(
        hands.key("ArrowUp", "ArrowUp"),
        Response::Send(DeviceIntent::Game(GameIntent::toward(Up)))
    );
}

#[test]
fn dismissing_a_notice_twice_does_not_tap_the_board_that_takes_its_place() {
    let mut hands = Hands::on("?apples=0");
    assert!(hands.click(Device::Mouse, SPOT, NoticeIntent::DismissAll));
    assert_eq!(hands.tap(Device::Mouse, SPOT, Target::Board), Response::Ignore);
}

#[test]
fn a_button_that_acts_once_takes_one_of_two_quick_presses_from_any_device() {
    let on_the_map = || {
        let mut hands = Hands::on("");
        hands.tab.show(&[Screen::Menu, Screen::Quest]);
        (hands.focus, hands.button) = (Target::Button, Target::Button);
        hands
    };
    let presses: [fn(&mut Hands) -> bool; 5] = [
        |hands| hands.click(Device::Mouse, SPOT, ProfileIntent::SkipLevel(1)),
        |hands| hands.click(Device::Finger, SPOT, ProfileIntent::SkipLevel(1)),
        |hands| hands.key("Enter", "Enter") == Response::Ignore,
        |hands| hands.key("Space", " ") == Response::Ignore,
        |hands| hands.accept() == Response::PressFocused,
    ];
    for press in presses {
        let mut hands = on_the_map();
        let passed = [0.0, 150.0, 400.0].map(|millis| {
            hands.wait(millis);
            press(&mut hands)
        });
        assert_eq!(passed, [true, false, true]);
    }

    let mut hands = on_the_map();
    hands.key("Enter", "Enter");
    hands.wait(900.0);
    assert_eq!(hands.held_key("Enter", "Enter"), Response::Swallow);
    hands.key("Tab", "Tab");
    assert_eq!(hands.key("Enter", "Enter"), Response::Ignore, "it is meant for another button");
}

#[test]
fn a_second_press_reaches_nothing_on_the_screen_that_the_first_opened() {
    for target in [Target::Elsewhere, Target::Slider, Target::TextField, Target::RepeatButton] {
        let mut hands = Hands::on("");
        hands.click(Device::Finger, SPOT, NavigationIntent::Show(Screen::Editor));
        assert_eq!(hands.give(Input::Press(finger_on(target))), Response::Swallow);
        hands.wait(500.0);
        assert_eq!(hands.give(Input::Press(finger_on(target))), Response::Ignore);
        assert_eq!(hands.give(Input::Press(finger_on(target))), Response::Ignore);
    }
}
