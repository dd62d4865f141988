use super::*;

const TWO_SNAKES: &str =
    "goal: rivals/A: person right 2/B: hard right 2/.B..../....../....../....../....../#...A.";

fn resize(cols: u8, rows: u8) -> Edit {
    Edit::Set(Setting::Size(Size::new(cols, rows)))
}

fn players(editor: &Editor) -> Vec<Player> {
    editor.sketch().starts.iter().map(|start| start.player).collect()
}

#[test]
fn a_board_that_is_shrunk_and_grown_again_loses_nothing() {
    let mut editor = Editor::default();
    let drawn = editor.drags(&[(14, 14)]).sketch().clone();
    assert!(editor.does([resize(9, 9), resize(5, 5)]).sketch().starts.is_empty());
    assert_eq!(editor.does([resize(15, 15)]).sketch(), &drawn);
    assert_eq!(editor.does([resize(20, 20), resize(64, 64), Edit::Undo]).sketch(), &drawn);
}

#[test]
fn what_was_cut_off_comes_back_round_what_was_drawn_since() {
    let mut editor = of_text("goal: eat 1/#....o/....../....../....../....../@....^");
    editor.does([resize(5, 6), Edit::MoveTo(Cell::new(0, 0)), Edit::Erase, resize(5, 5)]);
    assert!(editor.drags(&[(2, 2)]).has_cut_off_part());
    assert_eq!(editor.does([resize(7, 5)]).picture(), ".....o. ....... ..#.... ....... .......");
    editor.drags(&[(2, 6)]).does([resize(7, 6)]);
    assert_eq!(editor.picture(), ".....o. ....... ..#...# ....... ....... @....^.");
    assert!(!editor.has_cut_off_part());
}

#[test]
fn a_rival_takes_the_seat_of_a_snake_that_is_cut_off_and_gives_it_back() {
    let mut editor = of_text(TWO_SNAKES);
    let starts = editor.sketch().starts.clone();
    assert_eq!(players(editor.does([resize(6, 5)])), [Player::Person]);
    assert_eq!(editor.drags(&[(3, 3)]).does([resize(6, 6)]).sketch().starts, starts);
}

#[test]
fn a_snake_that_is_cut_off_comes_back_unless_another_was_drawn_for_it() {
    for (seat, head) in [(0, Cell::new(5, 4)), (1, Cell::new(3, 3))] {
        let mut editor = of_text(TWO_SNAKES);
        editor.does([resize(6, 5), Edit::PickBrush(Brush::Snake(seat))]).drags(&[(3, 3)]);
        let level = Level::new(editor.does([resize(6, 6)]).sketch().clone()).unwrap();
        assert_eq!((level.starts.len(), level.starts[1].head), (2, head));
    }
}
