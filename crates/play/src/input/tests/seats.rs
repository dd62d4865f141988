//! Which keys, gamepads and fingers steer which seat.

use super::*;

#[test]
fn each_player_has_a_set_of_keys_and_a_lone_one_has_the_arrows_and_wasd() {
    let presses = [("ArrowUp", "ArrowUp"), ("KeyW", "w"), ("KeyI", "i"), ("Numpad8", "8")];
    let mut hands = Hands::on("?mode=versus&players=4");
    let sent = presses.map(|(code, key)| hands.key(code, key));
    assert_eq!(sent, [0, 1, 2, 3].map(|seat| Response::Send(steers(seat, Up))));

    let mut hands = Hands::on("?mode=versus");
    let sent = presses.map(|(code, key)| {
        hands.key(code, key) == Response::Send(DeviceIntent::Game(GameIntent::toward(Up)))
    });
    assert_eq!(sent, [true, true, false, true]);

    let mut hands = Hands::on("?mode=versus&players=4");
    assert_eq!(hands.key("Numpad2", "ArrowDown"), Response::Ignore, "a slip by the fourth player");
}

#[test]
fn keys_of_the_first_release_carry_over_to_the_seats_and_later_ones_can_be_rebound() {
    let mut hands = Hands::on("?mode=versus&players=3");
    let rebind = |hands: &mut Hands, seat, code, key| {
        let slot = hands.tab.parts.profile.settings().bindings.slot_of(seat, Up);
        hands.tab.apply(RebindIntent::Listen(slot));
        hands.key(code, key);
        (slot.unwrap(), hands.tab.stored()["dragon-snake:settings"].clone())
    };
    assert!(rebind(&mut hands, 1, "KeyI", "i").1.starts_with(r#"{"version":1,"#));
    assert_eq!(hands.key("KeyI", "i"), Response::Send(steers(1, Up)));

    let (slot, _) = rebind(&mut hands, 2, "Numpad8", "8");
    assert!(hands.tab.parts.rebinding.conflict().contains("used for up for player 4"));
    assert_eq!(hands.tab.parts.profile.settings().bindings.label(slot), None);
    assert!(rebind(&mut hands, 2, "KeyU", "u").1.starts_with(r#"{"version":2,"#));
    hands.tab = hands.tab.duplicate();
    assert_eq!(hands.key("KeyU", "u"), Response::Send(steers(2, Up)));
}

#[test]
fn gamepads_take_the_seats_in_turn_from_the_chosen_one() {
    let mut hands = Hands::on("?mode=versus&players=2");
    let up = |hands: &mut Hands, pad| {
        hands.give(Input::Pad { input: PadInput::Toward(Up), pad, focus: Target::Board })
    };
    assert_eq!(up(&mut hands, 1), Response::Send(steers(1, Up)));
    hands.tab.apply(ProfileIntent::SeatFirstPad(1));
    assert_eq!(
        [0, 1].map(|pad| up(&mut hands, pad)),
        [1, 0].map(|seat| Response::Send(steers(seat, Up)))
    );
}

#[test]
fn two_fingers_at_once_each_steer_the_side_that_they_came_down_on() {
    let mut hands = Hands::on("?mode=versus&players=2");
    let finger = |id: i32| Contact {
        id,
        device: Device::Finger,
        is_first: id == 0,
        at: SPOT,
        corner: Corner { is_right: id == 1, is_low: false },
        target: Target::Board,
    };
    [0, 1].into_iter().for_each(|id| _ = hands.give(Input::Press(finger(id))));
    let sent = [(1, -50.0), (0, 50.0)].map(|(id, down)| {
        hands.give(Input::Drag(Contact { at: (SPOT.0, SPOT.1 + down), ..finger(id) }))
    });
    assert_eq!(sent, [steers(1, Up), steers(0, Direction::Down)].map(Response::SendAndPass));
}

#[test]
fn the_third_player_steers_on_a_layout_that_has_a_shortcut_under_their_fingers() {
    let mut hands = Hands::on("?mode=versus&players=3");
    assert_eq!(hands.key("KeyJ", "h"), Response::Send(steers(2, Left)), "Dvorak");
    assert_eq!(hands.key("KeyK", "r"), Response::Send(steers(2, Direction::Down)), "Neo");

    let mut hands = Hands::on("?mode=versus&players=2");
    assert_eq!(hands.key("KeyK", "r"), Response::Send(DeviceIntent::Game(GameIntent::Restart)));
}

#[test]
fn a_player_whose_keys_were_taken_gets_those_that_were_given_up() {
    for (taker, freed, key) in
        [(0, "↑ ← ↓ →", ("ArrowUp", "ArrowUp")), (1, "W A S D", ("KeyW", "w"))]
    {
        let mut hands = Hands::on("?mode=versus&players=3");
        let bindings = |hands: &Hands| hands.tab.parts.profile.settings().bindings.clone();
        for (way, letter) in WAYS.into_iter().zip(["i", "j", "k", "l"]) {
            hands.tab.apply(RebindIntent::Listen(bindings(&hands).slot_of(taker, way)));
            hands.key(&format!("Key{}", letter.to_uppercase()), letter);
        }
        let seats = hands.tab.run().seats();
        assert_eq!(bindings(&hands).player_without_keys(seats), Some(2));
        assert_eq!(bindings(&hands).player_without_keys(engine::Seats::SOLO), None);

        hands.tab.apply(RebindIntent::GiveFreeKeys(2));
        hands.tab = hands.tab.duplicate();
        assert_eq!(bindings(&hands).player_without_keys(seats), None);
        assert_eq!(bindings(&hands).keys_of_seat(2), freed);
        assert_eq!(hands.key(key.0, key.1), Response::Send(steers(2, Up)));
        assert_eq!(hands.key("KeyI", "i"), Response::Send(steers(taker, Up)));
    }
}

#[test]
fn a_finger_on_the_scene_is_kept_from_the_camera_only_among_several_players() {
    for (address, response) in
        [("?mode=versus", Response::Ignore), ("?mode=versus&players=2", Response::Swallow)]
    {
        let (mut hands, finger) = (Hands::on(address), finger_on(Target::Scene));
        assert_eq!(hands.give(Input::Press(finger)), response);
        hands.give(Input::Drag(Contact { at: (SPOT.0, SPOT.1 - 50.0), ..finger }));
        assert_eq!(hands.tab.heading(), Up);
        let mouse = Contact { device: Device::Mouse, ..finger };
        assert_eq!(hands.give(Input::Press(mouse)), Response::Ignore);
    }
}

#[test]
fn enter_and_a_skip_a_round_only_for_a_player_who_is_out() {
    let skip = Response::Send(DeviceIntent::Game(GameIntent::SkipRound));
    for press in [|hands: &mut Hands| hands.key("Enter", "Enter"), Hands::accept] {
        let mut hands = Hands::on("?mode=versus&rivals=3&seed=1");
        hands.focus = Target::Elsewhere;
        while !hands.tab.can_skip_round() {
            hands.tab.go(&[Up]);
        }
        assert_eq!(press(&mut hands), skip);
        assert_ne!(press(&mut hands), skip);
    }
}
