//! The game state by itself, which is all that a `SnakeBoard` with no host has.

use engine::{Game, Mode};

use super::lone_board::LoneBoard;
use super::*;

#[test]
fn a_new_game_is_the_engines_own_and_waits_for_a_turn() {
    for mode in Mode::ALL {
        let (state, game) = (GameState::new(mode.into(), 7), Game::new(mode.into(), 7));
        assert_eq!(format!("{:?}", state.game()), format!("{game:?}"));
        assert_eq!((state.status(), state.tick_millis()), (Status::Ready, None), "{mode:?}");
        assert_eq!((state.top_score(), state.shows_end_dialog()), (0, false), "{mode:?}");
    }
}

#[test]
fn a_turn_starts_the_clock_and_quick_turns_wait_for_their_steps() {
    let mut board = LoneBoard::new(7);
    assert_eq!(board.send(GameIntent::toward(Up)), [GameEvent::Started]);
    assert_eq!(board.state.tick_millis(), Some(150));
    board.press(&[Left, Right, Down]);
    let heads = [(); 3].map(|()| {
        board.tick();
        board.state.game().board().head()
    });
    assert_eq!(heads, [Cell::new(9, 10), Cell::new(9, 9), Cell::new(10, 9)]);
}

#[test]
fn a_pause_stops_the_clock_until_it_is_resumed() {
    let mut board = LoneBoard::new(7);
    assert_eq!(board.state.pause(), None);
    board.press(&[Up]);
    assert_eq!(board.state.pause(), Some(GameEvent::Paused));
    assert_eq!((board.tick(), board.state.game().steps()), (Vec::new(), 0));
    assert_eq!(board.send(GameIntent::Proceed), [GameEvent::Started]);
    assert_eq!(board.tick(), [GameEvent::Progressed]);
}

#[test]
fn a_crash_ends_the_game_once_and_opens_the_dialog() {
    let mut board = LoneBoard::new(7);
    board.play(2);
    board.tick();
    assert_eq!((board.ended.len(), board.state.tick_millis()), (1, None));
    assert!(board.state.shows_end_dialog());
    board.state.dismiss_result();
    assert!(!board.state.shows_end_dialog());
    assert_eq!(board.send(GameIntent::Proceed), [GameEvent::NextWanted]);
    assert_eq!(board.send(GameIntent::Restart), [GameEvent::RestartWanted]);
}

#[test]
fn playing_again_keeps_the_rules_and_takes_the_new_seed() {
    let mut board = LoneBoard::new(0);
    board.state = GameState::new(Mode::Arcade.into(), 7);
    board.crash();
    board.state.dismiss_result();
    let redraws = board.state.redraw_count();
    board.state.play_again(8);

    let fresh = Game::new(Mode::Arcade.into(), 8);
    assert_eq!(format!("{:?}", board.state.game()), format!("{fresh:?}"));
    assert_eq!((board.state.status(), board.state.moment()), (Status::Ready, None));
    assert!(board.state.redraw_count() > redraws);
    board.crash();
    assert!(board.state.shows_end_dialog(), "the last game's Leave does not close this one's");
}

#[test]
fn the_top_score_is_the_best_of_the_earlier_games() {
    let mut board = LoneBoard::new(7);
    let best = board.play(4);
    board.state.play_again(8);
    assert!(board.play(1) < best && !board.state.is_new_record());
    board.state.play_again(9);
    assert_eq!(board.state.top_score(), best);

    let better = board.play(best as u32);
    assert!(board.state.is_new_record());
    board.state.play_again(10);
    assert_eq!(board.state.top_score(), better);
}
