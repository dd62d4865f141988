use engine::Direction::{Down, Left, Right, Up};
use engine::level::{Flaw, Goal, Level, Player, Sketch, Thing};
use engine::{Cell, RandomStream, Size, Skill, Speed, Twist, Twists};

use super::*;

fn blank() -> Editor {
    Editor::new(Sketch::blank(Size::new(5, 5)))
}

fn brush(glyph: char) -> Edit {
    Edit::PickBrush(Brush::Thing(Thing::with_glyph(glyph).unwrap()))
}

fn twists(names: &[&str]) -> Twists {
    names.iter().fold(Twists::NONE, |set, name| set.with(Twist::named(name).unwrap()))
}

impl Editor {
    fn does(&mut self, edits: impl IntoIterator<Item = Edit>) -> &mut Self {
        edits.into_iter().for_each(|edit| self.apply(edit).unwrap());
        self
    }

    /// Makes one stroke through these rows and columns.
    fn drags(&mut self, path: &[(u8, u8)]) -> &mut Self {
        let cell = |&(row, col): &(u8, u8)| Cell::new(row, col);
        self.does([Edit::Press(cell(&path[0]))]);
        self.does(path.iter().map(cell).map(Edit::MoveTo)).does([Edit::Release])
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(',') {
            let (has_shift, is_shortcut) = (key.contains("Shift+"), key.contains("Control+"));
            let key = Keystroke { key: key.rsplit('+').next().unwrap(), has_shift, is_shortcut };
            let edit = key.global_edit().or(key.drawing_edit(self));
            self.does(edit);
        }
        self
    }

    /// The rows of the sketch, with a space between them.
    fn picture(&self) -> String {
        let text = self.sketch().to_text();
        text.split_once("\n\n").unwrap().1.replace(' ', "").trim().replace('\n', " ")
    }
}

#[test]
fn a_new_board_can_be_played_as_it_is() {
    assert!(Level::new(Editor::default().sketch().clone()).is_ok());
}

#[test]
fn the_pen_leaves_no_gap_and_a_shape_leaves_no_trace() {
    let drawn =
        |tool| blank().does([Edit::PickTool(tool)]).drags(&[(0, 0), (0, 4), (3, 3)]).picture();
    assert_eq!(drawn(Tool::Pen), "##### ....# ...#. ...#. .....");
    assert_eq!(drawn(Tool::Line), "#.... .#... ..#.. ...#. .....");
    assert_eq!(drawn(Tool::Rectangle), "####. #..#. #..#. ####. .....");
    assert_eq!(drawn(Tool::Filled), "####. ####. ####. ####. .....");
}

#[test]
fn a_stroke_that_leaves_the_board_keeps_to_its_edge() {
    assert_eq!(blank().drags(&[(4, 2), (200, 200)]).picture(), "..... ..... ..... ..... ..###");
}

#[test]
fn mirrors_repeat_a_stroke_and_turn_what_has_a_direction() {
    let drawn = |symmetry, glyph| {
        blank().does([Edit::PickSymmetry(symmetry), brush(glyph)]).drags(&[(1, 0)]).picture()
    };
    assert_eq!(drawn(Symmetry::LeftRight, '>'), "..... >...< ..... ..... .....");
    assert_eq!(drawn(Symmetry::TopBottom, 'u'), "..... u.... ..... n.... .....");
    assert_eq!(drawn(Symmetry::FourWay, '^'), "..... ^...^ ..... v...v .....");
    assert_eq!(drawn(Symmetry::HalfTurn, '['), "..... []... ..... ...[] .....");
    assert_eq!(drawn(Symmetry::TopBottom, '_'), "~.... _.... ..... ~.... _....");
}

#[test]
fn the_keyboard_draws_all_that_a_pointer_can() {
    let mut editor = blank();
    editor.types("ArrowUp,ArrowUp,ArrowUp, ,Shift+ArrowRight,Shift+ArrowRight,Delete");
    assert_eq!(editor.picture(), "..##. ..... ..... ..... .....");
    editor.types("r,ArrowDown,ArrowDown,Enter,ArrowDown,ArrowDown,ArrowLeft,ArrowLeft,Enter");
    assert_eq!(editor.picture(), "..##. ..... ..### ..#.# ..###");
    editor.types("l, ,ArrowLeft,ArrowLeft,Escape");
    assert_eq!(editor.picture(), "..##. ..... ..### ..#.# ..###");
    assert_eq!(editor.describe_cursor(), "Row 5, column 1: floor");
    assert_eq!(editor.types("Control+z").picture(), "..##. ..... ..... ..... .....");
    assert_eq!(editor.types("Control+Shift+Z").picture(), "..##. ..... ..### ..#.# ..###");
}

#[test]
fn a_stroke_is_undone_whole_and_a_new_one_ends_redoing() {
    let mut editor = blank();
    editor.drags(&[(0, 0), (0, 2)]).drags(&[(0, 1)]).drags(&[(4, 4)]).does([Edit::Undo]);
    assert_eq!(editor.picture(), "###.. ..... ..... ..... .....");
    editor.does([Edit::Undo]);
    assert_eq!((editor.can_undo(), editor.can_redo()), (false, true));
    assert!(!editor.drags(&[(2, 2)]).can_redo());
}

#[test]
fn a_board_that_is_shrunk_and_grown_again_loses_nothing() {
    let mut editor = Editor::default();
    let drawn = editor.drags(&[(14, 14)]).sketch().clone();
    let resize = |side| Edit::Set(Setting::Size(Size::new(side, side)));
    assert!(editor.does([resize(9), resize(5)]).sketch().starts.is_empty());
    assert_eq!(editor.does([resize(15)]).sketch(), &drawn);
    assert_eq!(editor.does([resize(20), resize(64), Edit::Undo]).sketch(), &drawn);
}

#[test]
fn snakes_clear_their_place_and_strokes_pass_under_them() {
    let mut editor = blank();
    editor.drags(&[(2, 0), (2, 4)]).does([Edit::PickBrush(Brush::Snake(0))]);
    assert_eq!(editor.drags(&[(2, 4), (2, 1)]).picture(), "..... ..... .A### ..... .....");
    editor.does([brush('o')]).drags(&[(2, 0), (2, 2)]);
    assert_eq!(editor.picture(), "..... ..... .Ao## ..... .....");
    editor.does([Edit::PickBrush(Brush::Floor)]).drags(&[(2, 1)]);
    assert!(editor.sketch().starts.is_empty());
}

#[test]
fn settings_follow_what_is_drawn() {
    let mut editor = Editor::default();
    editor.does([brush('k')]).drags(&[(0, 0)]).does([brush('E')]).drags(&[(0, 1)]);
    assert_eq!((editor.sketch().twists, editor.sketch().goal), (twists(&["keys"]), Goal::Exit(0)));

    let mut editor = Editor::default();
    for seat in 1..4 {
        editor.does([Edit::PickBrush(Brush::Snake(seat))]).drags(&[(seat as u8, 12)]);
    }
    let hard = Player::Rival(Skill::Hard);
    editor.does([Setting::Player(3, hard), Setting::Player(1, Player::Person)].map(Edit::Set));
    let players = Vec::from_iter(editor.sketch().starts.iter().map(|start| start.player));
    assert_eq!(players, [Player::Person, Player::Person, hard, hard]);
    assert_eq!(Level::new(editor.sketch().clone()).unwrap().goal, Goal::Rivals);
}

#[test]
fn a_setting_past_a_limit_or_at_odds_with_another_is_refused() {
    let mut editor = Editor::default();
    editor.does([Edit::Set(Setting::Twists(twists(&["zen"])))]);
    let before = editor.sketch().clone();
    let mut flaw = |setting| editor.apply(Edit::Set(setting)).unwrap_err().flaw;
    assert_eq!(flaw(Setting::Title("x".repeat(41))), Flaw::LongTitle);
    assert_eq!(flaw(Setting::Goal(Goal::Apples(0))), Flaw::GoalOutOfRange);
    assert!(matches!(flaw(Setting::Size(Size::new(65, 5))), Flaw::Rules(_)));
    assert!(matches!(flaw(Setting::Goal(Goal::Rivals)), Flaw::Rules(_)));
    assert_eq!(editor.sketch(), &before);
}

fn random_edit(random: &mut RandomStream) -> Edit {
    let mut below = |limit: usize| (random.next_u64() % limit as u64) as usize;
    let cell = Cell::new(below(12) as u8, below(12) as u8);
    let (direction, seat) = ([Up, Right, Down, Left][below(4)], below(4));
    match below(24) {
        0 | 1 => {
            Edit::PickBrush(Brush::Thing(Thing::all().nth(below(Thing::all().count())).unwrap()))
        }
        2 => Edit::PickBrush([Brush::Floor, Brush::Snake(seat), Brush::Snake(seat)][below(3)]),
        3 => Edit::PickTool(Tool::ALL[below(4)]),
        4 => Edit::PickSymmetry(Symmetry::ALL[below(5)]),
        5..=7 => Edit::Press(cell),
        8 | 9 => Edit::MoveTo(cell),
        10..=12 => Edit::Release,
        13 => [Edit::Paint, Edit::Erase, Edit::Cancel, Edit::MoveAndPaint(direction)][below(4)]
            .clone(),
        14 => Edit::Undo,
        15 => Edit::Redo,
        16 => Edit::Set(Setting::Size(Size::new(4 + below(8) as u8, 4 + below(8) as u8))),
        17 => Edit::Set(Setting::Heading(seat, direction)),
        18 => Edit::Set(Setting::Length(seat, below(256) as u8)),
        19 => Edit::Set(Setting::Player(seat, Player::ALL[below(4)])),
        20 => {
            Edit::Set(Setting::Title([" a: b ", "\u{feff}", "<b>\n\u{2028}", ""][below(4)].into()))
        }
        21 => Edit::Set(Setting::Speed([Speed::Manual, Speed::Millis(77)][below(2)])),
        22 => Edit::Set(Setting::Goal([Goal::Rivals, Goal::Steps(9), Goal::Exit(2)][below(3)])),
        _ => Edit::Set(Setting::Twists(
            Twists::NONE.with(Twist::all().nth(below(Twist::all().count())).unwrap()),
        )),
    }
}

#[test]
fn whatever_is_drawn_can_be_checked_stored_and_undone() {
    for seed in 0..60 {
        let (mut editor, mut random) = (Editor::default(), RandomStream::new(seed, "edits", 0));
        for _ in 0..120 {
            _ = editor.apply(random_edit(&mut random));
            _ = Level::new(editor.sketch().clone());
            let text = editor.sketch().to_text();
            assert_eq!(Sketch::from_text(&text).as_ref(), Ok(editor.sketch()), "{seed}: {text}");
        }
        editor.does(vec![Edit::Undo; 121]);
        assert_eq!(editor.sketch(), Editor::default().sketch(), "{seed}");
    }
}

#[test]
fn a_brush_has_a_label_for_its_button_and_a_description_for_sentences() {
    let arrow = Brush::Thing(Thing::with_glyph('^').unwrap());
    let brushes = [Brush::Floor, Brush::Snake(1), arrow];
    assert_eq!(brushes.map(Brush::label), ["Eraser", "Snake 2", "Arrow up"]);
    assert_eq!(brushes.map(Brush::description), ["floor", "snake 2", "arrow up"]);
}
