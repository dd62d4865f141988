//! The turn queue, and the ways of steering that lead to it.

use super::*;

#[test]
fn the_head_faces_a_pressed_key_before_the_step() {
    let mut tab = Tab::open("");
    tab.go(&[Right]);
    tab.press(&[Up, Left]);
    assert_eq!((tab.heading(), tab.steps()), (Up, 1));
}

#[test]
fn a_turn_is_weighed_against_the_one_before_it() {
    let mut tab = Tab::open("mode=feast");
    tab.go(&[Right]);
    tab.press(&[Up, Up, Down, Right]);
    assert_eq!(tab.next_steps(3), [Up, Right, Right]);
}

#[test]
fn the_first_direction_may_be_any_but_into_the_neck() {
    for (mode, neck) in [("classic", None), ("feast", Some(Left)), ("arena", Some(Right))] {
        for way in Direction::ALL {
            let mut tab = Tab::open(&format!("mode={mode}"));
            tab.go(&[way]);
            assert_eq!(tab.steps(), u32::from(Some(way) != neck), "{mode} {way:?}");
        }
    }
}

#[test]
fn a_turn_into_a_body_that_starts_beside_the_head_is_never_recorded() {
    let mut tab = Tab::open("mode=arena");
    tab.apply(GameIntent::Proceed);
    tab.go(&[Up]);
    tab.crash();
    (0..3).for_each(|_| _ = tab.apply(RunIntent::Rewind));
    assert_eq!(tab.steps(), 0);
    tab.apply(GameIntent::Proceed);
    tab.press(&[Right]);
    assert_eq!(tab.heading(), Up);
    tab.crash();
    assert_eq!(tab.replay().play().unwrap().board(), tab.game().board());
}

#[test]
fn at_manual_speed_each_press_is_a_step_and_only_the_neck_is_refused() {
    let mut tab = Tab::open("mode=feast&speed=manual");
    tab.press(&[Right, Right, Left, Up]);
    assert_eq!((tab.head(), tab.steps(), tab.tick_millis()), (Cell::new(24, 27), 3, None));

    let mut neckless = Tab::open("speed=manual&seed=1");
    neckless.press(&[Right, Left]);
    assert_eq!((neckless.head(), neckless.steps()), (Cell::new(10, 10), 2));
}

/// Waiting in the top right corner, facing the right wall.
fn gentle_in_a_corner() -> Tab {
    let mut tab = Tab::open("mode=feast&size=8x8&twists=gentle&seed=1");
    tab.go(&[Up; 4]);
    tab.go(&[Right; 4]);
    tab
}

#[test]
fn a_gentle_wait_is_no_step_and_stops_the_clock() {
    let tab = gentle_in_a_corner();
    assert_eq!((tab.head(), tab.steps(), tab.replay().steps()), (Cell::new(0, 7), 7, 7));
    assert_eq!((tab.status(), tab.tick_millis()), (Status::Playing, None));
}

#[test]
fn a_turn_into_another_wall_leaves_the_gentle_snake_open_to_any_turn() {
    let mut tab = gentle_in_a_corner();
    tab.press(&[Left, Up]);
    assert_eq!((tab.heading(), tab.tick_millis()), (Up, None));
    tab.go(&[Down]);
    assert_eq!(tab.head(), Cell::new(1, 7));
}

#[test]
fn two_keys_turn_a_waiting_snake_from_the_way_that_it_faces() {
    let mut tab = gentle_in_a_corner();
    let facings = [
        GameIntent::Steer(Turn::Left),
        GameIntent::Steer(Turn::Right),
        GameIntent::Steer(Turn::Right),
    ]
    .map(|intent| {
        tab.apply(intent);
        tab.heading()
    });
    assert_eq!(facings, [Up, Right, Down]);
}

#[test]
fn half_a_u_turn_that_gentle_blocks_does_not_lead_into_the_neck() {
    let mut tab = Tab::open("mode=feast&size=8x8&twists=gentle&seed=1");
    tab.go(&[Up, Up, Up, Up, Right]);
    tab.press(&[Up, Left]);
    tab.wait(5);
    assert_eq!((tab.head(), tab.heading(), tab.run().is_blocked()), (Cell::new(0, 5), Up, true));
}

#[test]
fn twin_clears_the_queue_and_gives_time_to_find_the_new_head() {
    // Arcade's first apple is five cells up and five to the left.
    let mut tab = Tab::open("mode=arcade&twists=twin");
    tab.go(&[[Up; 5], [Left; 5]].concat()[..8]);
    tab.press(&[Down, Left, Up]);
    tab.wait(2);
    tab.go(&[Up]);
    tab.press(&[Left, Down, Right]);
    tab.wait(1);
    assert_eq!((tab.score(), tab.head(), tab.heading()), (1, Cell::new(10, 11), Right));

    let steps = tab.steps();
    tab.press(&[Up]);
    tab.wait(5);
    assert_eq!(tab.steps(), steps);
    assert_eq!(tab.next_steps(2), [Up, Up]);
}

#[test]
fn two_quick_turns_to_one_side_make_a_u_turn() {
    let mut tab = Tab::open("mode=feast");
    tab.go(&[Right]);
    tab.apply(GameIntent::Steer(Turn::Left));
    tab.apply(GameIntent::Steer(Turn::Left));
    assert_eq!(tab.next_steps(2), [Up, Left]);
}

/// The way that the snake faces after a step `way` and a click that far from its head.
fn after_click(speed: &str, way: Direction, rows: f32, cols: f32) -> Direction {
    let mut tab = Tab::open(&format!("speed={speed}&seed=1"));
    tab.go(&[way]);
    let (row, col) = (f32::from(tab.head().row) + 0.5, f32::from(tab.head().col) + 0.5);
    tab.apply(GameIntent::Point { row: row + rows, col: col + cols });
    tab.heading()
}

#[test]
fn a_click_turns_toward_its_side_however_far_ahead_or_behind() {
    assert_eq!(after_click("normal", Up, -8.0, 1.0), Right);
    assert_eq!(after_click("normal", Down, -8.0, -1.0), Left);
    assert_eq!(after_click("normal", Left, -1.0, 4.0), Up);
    assert_eq!(after_click("normal", Right, 1.0, 3.0), Down);
}

#[test]
fn a_click_in_line_with_the_head_goes_straight_on() {
    assert_eq!(after_click("normal", Up, -5.0, 0.3), Up);
}

#[test]
fn at_manual_speed_a_click_that_is_mostly_ahead_steps_ahead() {
    assert_eq!(after_click("manual", Up, -5.0, 2.0), Up);
    assert_eq!(after_click("manual", Up, -2.0, 4.0), Right);
}

fn turned(address: &str) -> Tab {
    let mut tab = Tab::open(address);
    tab.apply(PageIntent::Orient(engine::Orientation::Turned));
    tab
}

#[test]
fn on_a_turned_board_the_same_moves_on_screen_make_the_same_game() {
    let address = "?size=20x10&speed=manual&seed=1";
    let (mut upright, mut turned) = (Tab::open(address), turned(address));
    upright.press(&[Up, Up, Right, Down]);
    turned.press(&[Left, Left, Up, Right]);
    for tab in [&mut upright, &mut turned] {
        tab.apply(GameIntent::Steer(Turn::Left));
    }
    assert_eq!((turned.code(), turned.heading(), turned.steps()), (upright.code(), Right, 5));
}

#[test]
fn a_turned_board_is_told_as_it_is_seen() {
    let mut tab = turned("?mode=arcade&speed=manual");
    assert_eq!(tab.announcement(), "Apple 5 down, 5 left. Facing left, wall in 16.");
    tab.press(&[Left; 15]);
    tab.press(&[Down; 5]);
    assert_eq!(tab.announcement(), "Apple 10 right. Facing down, wall in 11. Blocked left.");
    tab.insist(RunIntent::ToggleHints);
    assert!(tab.announcement().contains("Hint: right"), "{}", tab.announcement());

    let tab = turned("?mode=versus&speed=manual&seed=1");
    assert!(tab.announcement().ends_with("Rex: 13 up, 11 right, facing down, length 4."));
}

#[test]
fn turning_the_board_pauses_only_a_snake_that_is_running() {
    let mut tab = turned("?size=20x10&seed=1");
    assert_eq!(tab.status(), Status::Ready);
    tab.go(&[Up, Up]);
    tab.apply(PageIntent::Orient(engine::Orientation::Turned));
    assert_eq!(tab.status(), Status::Playing);
    tab.apply(PageIntent::Orient(engine::Orientation::Upright));
    assert_eq!(
        (tab.status(), tab.announcement().as_str()),
        (Status::Paused, "Paused, facing right.")
    );
}

#[test]
fn left_and_right_step_through_a_replay_however_the_board_lies() {
    let mut played = Tab::open("?size=20x10&seed=1");
    played.crash();
    let mut tab = turned(&format!("#replay={}", played.code()));
    tab.press(&[Right, Right, Left]);
    assert_eq!(tab.steps(), 1);
}

#[test]
fn a_key_that_is_bound_by_its_position_is_labelled_with_what_is_printed_on_it() {
    let mut tab = Tab::open("");
    tab.apply(RebindIntent::Listen(Some(1)));
    tab.apply(RebindIntent::Bind { code: "Semicolon".into(), key: "ñ".into() });
    let bindings = &tab.parts.profile.settings().bindings;
    assert_eq!(bindings.0[1].label(), "ñ");
    assert!(bindings.positions().contains(&"Semicolon".into()));
}
