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
