//! The input policy, driving a tab as the page does.

use engine::Direction::{self, Left, Up};

use super::*;
use crate::navigation::RunChange;
use crate::testing::OwnedParts;
use crate::tests::Tab;
use crate::*;

const SPOT: (f32, f32) = (100.0, 500.0);
const FAR_AWAY: (f32, f32) = (200.0, 100.0);

struct Hands {
    tab: Tab,
    policy: Policy,
    millis: f64,
    focus: Target,
    /// The kind of button that is clicked. Those round the board take every press.
    button: Target,
}

impl Hands {
    fn on(address: &str) -> Self {
        Self {
            tab: Tab::open(address),
            policy: Policy::default(),
            millis: 0.0,
            focus: Target::RepeatButton,
            button: Target::RepeatButton,
        }
    }

    fn wait(&mut self, millis: f64) {
        self.millis += millis;
    }

    fn give(&mut self, input: Input) -> Response {
        let Self { tab, policy, millis, .. } = self;
        let OwnedParts { notices, rebinding, profile, .. } = &tab.parts;
        let situation = Situation::of(
            tab,
            tab.screen(),
            tab.open_dialog(),
            notices,
            rebinding,
            profile.settings(),
        );
        if !policy.admits(&input, &situation, *millis) {
            return Response::Swallow;
        }
        let response = policy.respond(input, &situation, *millis);
        if let Response::Send(intent) | Response::SendAndPass(intent) = &response {
            tab.apply(intent.clone());
        }
        response
    }

    fn key(&mut self, code: &str, key: &str) -> Response {
        self.give(Input::Key(self.keydown(code, key)))
    }

    /// One repeat of a key that is held down.
    fn held_key(&mut self, code: &str, key: &str) -> Response {
        self.give(Input::Key(Key { is_repeat: true, ..self.keydown(code, key) }))
    }

    fn keydown(&self, code: &str, key: &str) -> Key {
        let (code, key) = (code.into(), key.into());
        Key { code, key, is_repeat: false, is_shortcut: false, target: self.focus }
    }

    fn accept(&mut self) -> Response {
        self.give(Input::Pad { input: PadInput::Accept, pad: 0, focus: self.focus })
    }

    /// Gives what the release comes to.
    fn tap(&mut self, device: Device, at: (f32, f32), target: Target) -> Response {
        let contact =
            Contact { id: 1, device, corner: Corner::default(), is_first: true, at, target };
        self.give(Input::Press(contact));
        self.give(Input::Release(contact))
    }

    /// Presses a button that sends `intent`, and says whether the press got through.
    fn click(&mut self, device: Device, at: (f32, f32), intent: impl Intent) -> bool {
        self.tap(device, at, self.button);
        let click = Input::Click { target: self.button, by_pointer: true };
        let passes = self.give(click) == Response::Ignore;
        if passes {
            self.tab.apply(intent);
        }
        passes
    }

    /// The snake runs on by itself for a while, and crashes.
    fn crash(&mut self) {
        self.tab.crash();
        self.wait(2_000.0);
        self.policy.note_result(self.millis);
    }
}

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

#[test]
fn r_again_confirms_and_h_again_takes_it_back() {
    let mut hands = Hands::on("");
    hands.tab.eat(1);
    hands.key("KeyH", "h");
    assert_eq!(
        hands.tab.open_dialog(),
        Some(OpenDialog::Question(Question::Run(RunChange::Hints)))
    );
    assert_eq!(hands.key("ArrowLeft", "ArrowLeft"), Response::Swallow);
    hands.key("KeyH", "h");
    assert_eq!((hands.tab.open_dialog(), hands.tab.run().counts()), (None, true));

    hands.key("KeyR", "r");
    hands.held_key("KeyR", "r");
    assert_eq!(hands.tab.score(), 2, "a held key is one press");
    hands.key("KeyR", "r");
    assert_eq!((hands.tab.status(), hands.tab.games_played()), (Status::Ready, 1));
}

#[test]
fn a_key_that_is_being_chosen_does_nothing_else() {
    let mut hands = Hands::on("");
    hands.tab.show(&[Screen::Settings]);
    for (code, key, bound) in
        [("KeyM", "m", "KeyW"), ("Escape", "Escape", "KeyW"), ("KeyI", "i", "i")]
    {
        hands.tab.apply(RebindIntent::Listen(Some(1)));
        hands.key(code, key);
        let settings = hands.tab.parts.profile.settings();
        assert_eq!((&*settings.bindings.0[1].key, settings.is_muted), (bound, false));
        assert_eq!(
            (hands.tab.screen(), hands.tab.parts.rebinding.slot()),
            (Screen::Settings, None)
        );
    }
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

fn steers(seat: usize, way: Direction) -> DeviceIntent {
    DeviceIntent::Game(GameIntent::SteerSeat(seat, Turn::Toward(way)))
}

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

fn finger_on(target: Target) -> Contact {
    let (device, corner) = (Device::Finger, Corner::default());
    Contact { id: 1, device, corner, is_first: true, at: SPOT, target }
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

#[test]
fn undo_repeats_while_it_is_held_on_any_layout() {
    for (code, key) in
        [("KeyZ", "z"), ("KeyZ", "я"), ("KeyU", "г"), ("KeyY", "z"), ("Backspace", "Backspace")]
    {
        let mut hands = Hands::on("?quest=18");
        while hands.tab.steps() < 3 {
            let is_safe = |way: &Direction| {
                let board = hands.tab.game().board();
                board.is_safe(*way) && !board.is_into_neck(*way)
            };
            let way = Direction::ALL.into_iter().find(is_safe).unwrap();
            hands.tab.press(&[way]);
        }
        hands.key(code, key);
        hands.held_key(code, key);
        assert_eq!(hands.tab.steps(), 1, "{key}");
        hands.give(Input::Key(Key { is_shortcut: true, ..hands.keydown("KeyZ", "я") }));
        assert_eq!(hands.tab.steps(), 0, "Ctrl+Z");
    }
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
