use super::*;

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
fn keys_pick_up_a_brush_and_swap_it_with_the_eraser() {
    let mut editor = of_text("goal: eat 1/...../...../..o../...../.....");
    editor.types("l,i,Enter");
    assert_eq!((Edit::PickBrush(editor.brush()), editor.tool()), (brush('o'), Tool::Line));
    assert_eq!(editor.types("e").brush(), Brush::Floor);
    assert_eq!(Edit::PickBrush(editor.types("e").brush()), brush('o'));
}

#[test]
fn a_shortcut_goes_by_its_letter_or_else_by_its_position() {
    let control = |key, code| {
        let key = Keystroke { key, code, is_shortcut: true, ..Keystroke::default() };
        key.edit(&blank(), Focus::Elsewhere)
    };
    // These are from Russian, Greek, German and French layouts, and from an input method.
    assert_eq!(control("я", "KeyZ"), Some(Edit::Undo));
    assert_eq!(control("υ", "KeyY"), Some(Edit::Redo));
    assert_eq!(control("z", "KeyY"), Some(Edit::Undo));
    assert_eq!(control("w", "KeyZ"), None);
    assert_eq!(control("Process", "KeyZ"), Some(Edit::Undo));
    let line = Keystroke { key: "д", code: "KeyL", ..Keystroke::default() };
    assert_eq!(line.edit(&blank(), Focus::Elsewhere), Some(Edit::PickTool(Tool::Line)));
}

#[test]
fn keys_that_type_or_belong_to_the_browser_are_left_alone() {
    let editor = blank();
    let key = |key| Keystroke { key, code: "KeyZ", ..Keystroke::default() };
    let undo = Keystroke { is_shortcut: true, ..key("z") };
    assert_eq!(undo.edit(&editor, Focus::Number), Some(Edit::Undo));
    for (key, focus) in [
        (undo, Focus::Text),
        (Keystroke { key: "ż", has_alt: true, ..undo }, Focus::Drawing),
        (Keystroke { key: "+", ..undo }, Focus::Drawing),
        (key("0"), Focus::Number),
        (key(" "), Focus::Elsewhere),
        (key("Escape"), Focus::Drawing),
        (Keystroke { is_repeat: true, ..key("Enter") }, Focus::Drawing),
    ] {
        assert_eq!(key.edit(&editor, focus), None, "{} with {focus:?}", key.key);
    }
}
