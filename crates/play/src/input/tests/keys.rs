//! Keys that answer, repeat or are being chosen.

use super::*;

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
