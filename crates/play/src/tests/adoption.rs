//! The app arrives, and takes over a board that has been played by itself.

use super::lone_board::LoneBoard;
use super::*;

/// A game in play with two turns queued, which lead toward the middle of the board.
fn in_mid_turn() -> LoneBoard {
    let mut board = LoneBoard::new(7);
    board.eat(2);
    let (head, heading) = (board.state.game().board().head(), board.state.heading());
    let vertical = if head.row > 7 { Up } else { Down };
    let horizontal = if head.col > 7 { Left } else { Right };
    board.press(&if heading.is_vertical() {
        [horizontal, vertical]
    } else {
        [vertical, horizontal]
    });
    board
}

/// A board that is ready again after a game for each number of apples, with the games' scores.
fn after_games<const N: usize>(apples: [u32; N]) -> (LoneBoard, [u64; N]) {
    let mut board = LoneBoard::new(7);
    let scores = apples.map(|apples| {
        let score = board.play(apples);
        board.state.play_again(score);
        score
    });
    (board, scores)
}

#[test]
fn a_game_in_play_goes_on_step_for_step_with_its_queued_turns() {
    let (mut alone, mut tab) = (in_mid_turn(), in_mid_turn().hand_over());
    assert_eq!(tab.redraw_count(), alone.state.redraw_count());
    let mut headings = vec![tab.game().board().heading()];
    while !alone.state.status().has_ended() {
        assert_eq!((tab.status(), tab.tick_millis()), (Status::Playing, Some(150)));
        alone.tick();
        tab.tick();
        assert_eq!(tab.replay(), alone.state.replay());
        headings.push(tab.game().board().heading());
    }
    assert!(headings[0] != headings[1] && headings[1] != headings[2], "{headings:?}");
    assert_eq!((tab.status(), tab.score()), (Status::Over, alone.score()));
}

#[test]
fn a_game_in_play_is_saved_at_once() {
    let tab = in_mid_turn().hand_over();
    assert_eq!((tab.unfinished_scores(), tab.games_played()), (vec![tab.score()], 0));
    for other in [tab.duplicate(), tab.open_another("")] {
        assert_eq!((other.status(), other.code()), (Status::Paused, tab.code()));
    }
}

#[test]
fn a_game_in_play_is_recorded_whole_when_it_ends() {
    let mut tab = in_mid_turn().hand_over();
    tab.wait(2);
    tab.crash();
    assert_eq!((tab.best_scores(), tab.games_played()), (vec![tab.score()], 1));
    assert_eq!(tab.own_records().best_runs()[0].replay, tab.code());
    assert!(tab.unfinished_scores().is_empty());
}

#[test]
fn a_first_turn_that_has_not_had_its_step_is_kept() {
    let mut board = LoneBoard::new(7);
    board.press(&[Up]);
    assert_eq!(board.hand_over().next_steps(2), [Up, Up]);
}

#[test]
fn a_countdown_goes_on_from_where_it_was() {
    let mut board = LoneBoard::new(7);
    board.send(GameIntent::Proceed);
    board.tick();
    let mut tab = board.hand_over();
    assert_eq!(tab.countdown(), Some(2));
    tab.wait(3);
    assert_eq!(tab.steps(), 1);
}

#[test]
fn a_paused_game_stays_paused_and_is_saved() {
    let (mut board, mut alone) = (in_mid_turn(), in_mid_turn());
    board.state.pause();
    let mut tab = board.hand_over();
    assert_eq!((tab.status(), tab.tick_millis()), (Status::Paused, None));
    assert_eq!(tab.unfinished_scores(), [tab.score()]);

    tab.apply(GameIntent::Proceed);
    for _ in 0..2 {
        tab.tick();
        alone.tick();
    }
    assert_eq!(tab.replay(), alone.state.replay());
}

#[test]
fn a_ready_game_keeps_its_apples_and_leaves_nothing_until_it_is_played() {
    let board = LoneBoard::new(7);
    let apples = board.state.game().board().apples().to_vec();
    let mut tab = board.hand_over();
    assert_eq!((tab.status(), tab.game().board().apples()), (Status::Ready, &apples[..]));
    assert_eq!((tab.unfinished_scores(), tab.games_played(), tab.top_score()), (vec![], 0, 0));

    let score = tab.play_a_game(1);
    assert_eq!((tab.best_scores(), tab.games_played()), (vec![score], 1));
}

#[test]
fn games_that_ended_before_are_recorded_once_and_count_for_the_top_score() {
    let (board, [low, high, middle]) = after_games([1, 9, 5]);
    let tab = board.hand_over();
    for tab in [tab.duplicate(), tab] {
        assert_eq!((tab.best_scores(), tab.games_played()), (vec![high, middle, low], 3));
        assert_eq!((tab.status(), tab.top_score()), (Status::Ready, high));
        assert_eq!(tab.run().score_to_beat(), high);
    }
}

#[test]
fn games_that_ended_before_can_be_shared() {
    let (board, scores) = after_games([6, 1]);
    let codes = Vec::from_iter(board.ended.iter().map(|replay| replay.to_code().unwrap()));
    let records = board.hand_over().own_records();
    assert_eq!(Vec::from_iter(records.best_runs().iter().map(|run| run.replay.clone())), codes);
    for (code, score) in codes.iter().zip(scores) {
        let mut friend = Tab::open(&format!("#replay={code}"));
        friend.wait(1_000);
        assert_eq!((friend.status(), friend.score()), (Status::Over, score));
    }
}

#[test]
fn a_game_that_ended_before_has_the_record_that_the_app_would_have_given_it() {
    let (board, _) = after_games([26]);
    let mut twin = Tab::open("seed=7");
    twin.play_a_game(26);
    let entry = |tab: Tab| {
        let run = tab.own_records().best_runs()[0].clone();
        (run.score, run.steps, run.splits, run.replay, tab.parts.profile.overview().totals)
    };
    let adopted = entry(board.hand_over());
    assert_ne!(adopted.2, Splits::default());
    assert_eq!(adopted, entry(twin));
}

#[test]
fn a_game_on_its_end_dialog_stays_there_and_is_recorded_once() {
    let (mut board, [earlier]) = after_games([1]);
    let last = board.play(6);
    let code = board.state.replay().to_code().unwrap();
    let mut tab = board.hand_over();
    assert_eq!((tab.open_dialog(), tab.code()), (Some(OpenDialog::Result), code));
    assert_eq!((tab.top_score(), tab.is_new_record()), (last, true));
    assert_eq!(tab.run().score_to_beat(), earlier);

    tab.apply(GameIntent::Restart);
    assert_eq!((tab.best_scores(), tab.games_played()), (vec![last, earlier], 2));
    assert_eq!((tab.status(), tab.unfinished_scores()), (Status::Ready, vec![]));
}

#[test]
fn a_game_that_was_left_does_not_open_its_dialog_again() {
    let mut board = LoneBoard::new(7);
    let score = board.play(1);
    board.state.dismiss_result();
    let mut tab = board.hand_over();
    assert_eq!(tab.open_dialog(), None);
    tab.show(&[Screen::Menu]);
    assert_eq!((tab.best_scores(), tab.games_played()), (vec![score], 1));
}

#[test]
fn a_game_in_play_has_the_earlier_ones_to_beat() {
    let (mut board, [best]) = after_games([6]);
    board.eat(1);
    let mut tab = board.hand_over();
    assert_eq!((tab.top_score(), tab.is_new_record(), tab.games_played()), (best, false, 1));
    tab.eat((best - tab.score()) as u32 + 1);
    assert_eq!((tab.top_score(), tab.is_new_record()), (best + 1, true));
}

#[test]
fn a_link_that_opens_after_the_handover_keeps_the_game_for_later() {
    let mut tab = in_mid_turn().hand_over();
    let score = tab.score();
    tab.apply(PageIntent::Open { address: "?mode=chase".into(), state: None });
    assert_eq!((tab.address(), tab.status()), ("?mode=chase", Status::Ready));
    assert_eq!(tab.unfinished_scores(), [score]);
}
