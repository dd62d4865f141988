use super::*;

#[test]
fn each_manual_step_says_where_the_apple_is_and_what_lies_ahead() {
    let mut tab = Tab::open("?mode=arcade&speed=manual");
    assert_eq!(tab.announcement(), "Apple 5 up, 5 left. Facing up, wall in 16.");
    tab.press(&[Up; 15]);
    assert_eq!(tab.announcement(), "Apple 10 down, 5 left. Facing up, wall in 1.");
    tab.press(&[Left; 5]);
    assert_eq!(tab.announcement(), "Apple 10 down. Facing left, wall in 11. Blocked up.");
}

#[test]
fn the_score_and_a_swap_come_first_and_only_on_their_step() {
    let mut tab = Tab::open("?speed=manual&twists=twin&seed=1");
    tab.eat(1);
    assert!(tab.announcement().starts_with("Score 2. Head and tail swapped. Apple"));
    tab.press(&[tab.heading()]);
    assert!(tab.announcement().starts_with("Apple"));
}

#[test]
fn blocks_the_body_and_an_open_edge_are_told_apart() {
    for (address, turns, ahead) in [
        ("?maze=box", &[Right][..], "block in 3."),
        ("?mode=feast&size=8x8&twists=wrap", &[Right], "body in 5."),
        ("?twists=wrap", &[Up], "clear."),
    ] {
        let mut tab = Tab::open(&format!("{address}&speed=manual&seed=1"));
        tab.press(turns);
        assert!(tab.announcement().ends_with(ahead), "{}", tab.announcement());
    }
}

#[test]
fn timed_play_announces_only_what_matters() {
    let mut tab = Tab::open("?twists=levels&seed=1");
    tab.eat(4);
    assert_eq!(tab.announcement(), "");
    tab.eat(1);
    assert_eq!(tab.announcement(), "Level up!");
    tab.apply(GameIntent::TogglePause);
    assert_eq!(tab.announcement(), format!("Paused, facing {}.", tab.heading().name()));
}

#[test]
fn the_end_gives_its_cause_and_the_score() {
    for (address, turns, words) in [
        ("?mode=classic", &[Right; 5][..], "You hit the wall. Score 1."),
        ("?maze=box", &[Right; 4], "You hit a block. Score 1."),
        ("?mode=arena", &[Up, Right, Down], "You ran into yourself. Score 0."),
    ] {
        let mut tab = Tab::open(&format!("{address}&seed=1"));
        tab.go(turns);
        assert_eq!(tab.announcement(), words);
    }
}

#[test]
fn a_hint_a_turn_into_the_neck_and_focus_are_each_spoken_every_time() {
    let mut tab = Tab::open("?mode=feast&speed=manual&seed=1");
    for (intent, start) in [
        (DeviceIntent::Game(GameIntent::toward(Left)), "Your neck is in the way."),
        (DeviceIntent::Game(GameIntent::toward(Left)), "Your neck is in the way."),
        (DeviceIntent::Page(PageIntent::Describe), "Apple"),
        (DeviceIntent::Page(PageIntent::Describe), "Apple"),
        (DeviceIntent::Run(RunIntent::ToggleHints), "Hint: "),
    ] {
        let before = tab.announcement();
        tab.apply(intent);
        let now = tab.announcement();
        assert!(now != before && now.starts_with(start), "{now}");
    }
}

/// One seat and several, all at Manual speed with the neck to the left.
const LINEUPS: [&str; 3] = [
    "?mode=feast&speed=manual&seed=1",
    "?mode=versus&speed=manual&seed=1",
    "?mode=versus&speed=manual&rivals=3&seed=1",
];

#[test]
fn any_number_of_seats_hears_of_the_neck_the_position_and_the_pause() {
    for address in LINEUPS {
        let mut tab = Tab::open(address);
        assert!(tab.announcement().contains("Facing right"), "{address}");
        for steps in [0, 0, 1] {
            if steps == 1 {
                tab.press(&[Right]);
            }
            let before = tab.announcement();
            tab.press(&[Left]);
            let now = tab.announcement();
            assert!(now != before && now.starts_with("Your neck is in the way."), "{now}");
            assert_eq!(tab.steps(), steps);
        }
        let before = tab.announcement();
        tab.apply(PageIntent::Describe);
        assert!(tab.announcement() != before && tab.announcement().contains("Apple"));
        tab.apply(GameIntent::TogglePause);
        assert!(tab.announcement().starts_with("Paused"), "{address}");
    }
}

#[test]
fn any_number_of_seats_ends_on_a_result_with_its_cause() {
    for address in &LINEUPS[..2] {
        let mut tab = Tab::open(address);
        while !tab.status().has_ended() {
            tab.go(&[Up]);
        }
        assert_eq!((tab.status(), tab.open_dialog()), (Status::Over, Some(OpenDialog::Result)));
        assert!(tab.announcement().starts_with("You hit the wall. "), "{}", tab.announcement());
        assert_eq!(
            (tab.game().crash_cell().map(|cell| cell.row), tab.games_played()),
            (Some(0), 1)
        );
    }
}

#[test]
fn a_level_says_its_goal_first_with_rivals_too() {
    for number in [1, 8] {
        let tab = Tab::open(&format!("?quest={number}"));
        let goal = words::names::goal(tab.game().scenario().goal().unwrap());
        assert_eq!(tab.game().board().seats() > 1, number == 8);
        assert!(tab.announcement().starts_with(&goal), "{}", tab.announcement());
    }
}

fn guide(tab: &Tab) -> input::Guide {
    input::Guide::of(tab, tab.parts.profile.settings())
}

#[test]
fn help_has_the_tips_that_suit_the_rules() {
    for (address, said, unsaid) in [
        ("", &["a wall", "Fill the board"][..], &["Finish", "bigger", "until you do"][..]),
        ("?twists=wrap&speed=manual", &["yourself", "until you do"], &["wall"]),
        ("?twists=gentle", &["stuck"], &["Do not hit"]),
        ("?twists=zen", &["cannot crash", "Finish"], &["Do not", "Fill"]),
        ("?quest=1", &["Do not"], &["Fill"]),
        ("?quest=8", &["bigger"], &["close in", "Fill"]),
        ("?mode=versus", &["bigger", "close in"], &["Fill"]),
    ] {
        let tips = guide(&Tab::open(address)).tips.join(" ");
        assert!(said.iter().all(|words| tips.contains(words)), "{address}: {tips}");
        assert!(!unsaid.iter().any(|words| tips.contains(words)), "{address}: {tips}");
    }
}

#[test]
fn help_has_the_controls_of_every_player_and_only_the_keys_that_work() {
    let summary = |tab: &Tab| {
        let guide = guide(tab);
        let keys = guide.players.iter().map(|player| player.key_groups.concat().concat());
        let labels = guide.shortcuts.iter().map(|shortcut| shortcut.label.clone());
        let special = labels.skip(2).take(guide.shortcuts.len() - 5);
        [Vec::from_iter(keys).join(" "), Vec::from_iter(special).join(", ")]
    };
    for (address, expected) in [
        ("", ["↑←↓→WASD", "Hint"]),
        ("?quest=18", ["↑←↓→WASD", "Undo, Hint"]),
        ("?mode=versus", ["↑←↓→WASD", ""]),
        ("?mode=versus&rivals=2", ["↑←↓→WASD", "Skip to next round"]),
        ("?mode=versus&players=3", ["↑←↓→ WASD IJKL", ""]),
    ] {
        assert_eq!(summary(&Tab::open(address)), expected, "{address}");
    }
    let mut played = Tab::open("?seed=1");
    played.crash();
    let viewer = Tab::open(&format!("#replay={}", played.code()));
    assert_eq!(summary(&viewer), ["", "Step back, Step on, Faster"]);
}
