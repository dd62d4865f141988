mod keys;
mod mending;
mod pointers;
mod resizing;

use engine::Direction::{Down, Left, Right, Up};
use engine::level::{Flaw, Goal, Level, Player, Sketch, Thing};
use engine::{Cell, RandomStream, Size, Skill, Speed, Twist, Twists};

use super::*;

fn blank() -> Editor {
    Editor::new(Sketch::blank(Size::new(5, 5)))
}

fn of_text(settings_and_picture: &str) -> Editor {
    let text = format!("Dragon Snake level 1\n{}", settings_and_picture.replace('/', "\n"));
    Editor::new(Sketch::from_text(&text).unwrap())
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
            let key = key.rsplit('+').next().unwrap();
            let key = Keystroke { key, has_shift, is_shortcut, ..Keystroke::default() };
            let edit = key.edit(self, Focus::Drawing);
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
fn a_stroke_is_undone_whole_and_a_new_one_ends_redoing() {
    let mut editor = blank();
    editor.drags(&[(0, 0), (0, 2)]).drags(&[(0, 1)]).drags(&[(4, 4)]).does([Edit::Undo]);
    assert_eq!(editor.picture(), "###.. ..... ..... ..... .....");
    editor.does([Edit::Undo]);
    assert_eq!((editor.can_undo(), editor.can_redo()), (false, true));
    assert!(!editor.drags(&[(2, 2)]).can_redo());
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
fn an_exit_waits_for_the_drawn_apples_in_whatever_order_they_are_drawn() {
    for glyphs in ["k@E", "Ek@", "@Ek"] {
        let mut editor = Editor::default();
        for (glyph, col) in glyphs.chars().zip(0..) {
            editor.does([brush(glyph)]).drags(&[(0, col * 2)]);
        }
        assert_eq!(Level::new(editor.sketch().clone()).unwrap().goal, Goal::Exit(1), "{glyphs}");
    }
}

#[test]
fn an_exit_follows_the_apples_until_the_author_sets_another_number() {
    let mut editor = Editor::default();
    editor.does([brush('E')]).drags(&[(0, 0)]).does([brush('@')]).drags(&[(14, 0), (14, 3)]);
    let mut goal_after = |edits: &[Edit]| editor.does(edits.to_vec()).sketch().goal;
    assert_eq!(goal_after(&[Edit::Erase]), Goal::Exit(3));
    assert_eq!(goal_after(&[Edit::Set(Setting::Size(Size::new(15, 14)))]), Goal::Exit(0));
    assert_eq!(goal_after(&[Edit::Undo]), Goal::Exit(3));
    let add_apple = [Edit::Press(Cell::new(3, 3)), Edit::Release];
    goal_after(&[Edit::Set(Setting::Goal(Goal::Exit(1)))]);
    assert_eq!(goal_after(&add_apple), Goal::Exit(1));
}

#[test]
fn the_bucket_fills_up_to_the_walls_on_each_side_of_a_mirror() {
    let mut editor = of_text("goal: eat 1/.#.#./.#.#./##.#./...##/.....");
    editor.does([
        Edit::PickTool(Tool::Bucket),
        Edit::PickSymmetry(Symmetry::LeftRight),
        brush('o'),
    ]);
    assert_eq!(editor.drags(&[(0, 0)]).picture(), "o#.#o o#.#o ##.#o ...## .....");
    editor.does([Edit::PressEraser(Cell::new(0, 1)), Edit::Release]);
    assert_eq!(editor.picture(), "o...o o...o ....o ..... .....");
}

#[test]
fn the_lanes_of_a_gate_come_and_go_together() {
    let mut editor = blank();
    editor.does([brush('[')]).drags(&[(0, 0)]).drags(&[(2, 0)]).drags(&[(4, 0)]);
    editor.does([Edit::Erase, brush('#')]).drags(&[(2, 1)]);
    assert_eq!(editor.picture(), "[]... ..... .#... ..... .....");
    editor.does([Edit::MoveTo(Cell::new(0, 1)), Edit::PickUp]);
    assert_eq!(Edit::PickBrush(editor.brush()), brush('['));
}

#[test]
fn the_preview_shows_a_press_and_its_mirror_image_and_changes_nothing() {
    let mut editor = blank();
    assert_eq!(editor.preview(), None);
    editor.does([Edit::PickSymmetry(Symmetry::LeftRight), Edit::MoveTo(Cell::new(1, 0))]);
    assert_eq!(Editor::new(editor.preview().unwrap()).picture(), "..... #...# ..... ..... .....");
    assert_eq!((editor.sketch(), editor.can_undo()), (blank().sketch(), false));
    assert_eq!(editor.does([Edit::PickTool(Tool::Hand)]).preview(), None);
}

#[test]
fn a_file_is_named_after_its_title_in_any_script() {
    for (title, name) in [
        ("The Back Door", "the-back-door.txt"),
        ("Змейка 2", "Змейка-2.txt"),
        ("साँप की राह", "साँप-की-राह.txt"),
        ("蛇\u{3000}🐍", "蛇-🐍.txt"),
        ("../a\\b: <c>?", "a-b-c.txt"),
        ("***", "level.txt"),
    ] {
        assert_eq!(file_name(title), name);
    }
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
        3 => Edit::PickTool(Tool::ALL[below(Tool::ALL.len())]),
        4 => Edit::PickSymmetry(Symmetry::ALL[below(5)]),
        5 | 6 => Edit::Press(cell),
        7 => [Edit::PressEraser(cell), Edit::PickUp, Edit::ToggleEraser][below(3)].clone(),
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
            let text = editor.sketch().to_text();
            assert_eq!(Sketch::from_text(&text).as_ref(), Ok(editor.sketch()), "{seed}: {text}");
            if let Some(uncut) = editor.committed_drawing().uncut {
                assert_eq!(Sketch::from_text(&uncut.to_text()), Ok(uncut), "{seed}");
            }
            let flaw = Level::new(editor.sketch().clone()).err().map(|error| error.flaw);
            assert!(flaw.is_none_or(|flaw| how_to_mend(flaw).is_some()), "{seed}: {flaw:?}");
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
