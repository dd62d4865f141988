use super::PointerInput::{Cancel, Down, Drag, Hover, Leave, SpaceDown, SpaceUp, Up};
use super::Purpose::UseTool;
use super::{Cell, Contact, Device, Edit, Editor, Point, PointerInput, Pointers, Purpose};
use super::{Tool, ViewChange, blank, brush};

const EMPTY: &str = "..... ..... ..... ..... .....";
const TOP_ROW: &str = "##### ..... ..... ..... .....";

/// A board of five cells a side, each 20 pixels wide, and whatever is pointing at it.
struct Desk {
    editor: Editor,
    pointers: Pointers,
    millis: f64,
}

impl Desk {
    fn new() -> Self {
        let mut editor = blank();
        editor.does([Edit::View(ViewChange::Frame((100.0, 100.0)))]);
        Self { editor, pointers: Pointers::default(), millis: 0.0 }
    }

    fn gets(&mut self, inputs: impl IntoIterator<Item = PointerInput>) -> &mut Self {
        for input in inputs {
            let edits = self.pointers.respond(input, &self.editor, self.millis);
            self.editor.does(edits);
        }
        self
    }

    fn waits(&mut self, millis: f64) -> &mut Self {
        self.millis += millis;
        self
    }

    fn picture(&self) -> String {
        assert!(!self.editor.is_in_stroke());
        self.editor.picture()
    }

    /// The board's corner and the side of a cell, in whole pixels.
    fn view(&self) -> [f32; 3] {
        let placement = self.editor.placement();
        [placement.corner.0, placement.corner.1, placement.cell_side].map(f32::round)
    }
}

fn contact(id: i32, device: Device, x: i32, y: i32) -> Contact {
    Contact { id, device, at: (x as f32, y as f32), width: 20.0 }
}

fn mouse(x: i32, y: i32) -> Contact {
    contact(1, Device::Mouse, x, y)
}

fn pen(x: i32, y: i32) -> Contact {
    contact(2, Device::Pen, x, y)
}

fn finger(x: i32, y: i32) -> Contact {
    contact(3, Device::Finger, x, y)
}

fn thumb(x: i32, y: i32) -> Contact {
    contact(4, Device::Finger, x, y)
}

fn tap(contact: Contact) -> [PointerInput; 2] {
    [Down(contact, UseTool), Up(contact)]
}

fn wheel(at: Point, scrolled: Point) -> PointerInput {
    PointerInput::Wheel { at, scrolled, is_pinch: false }
}

#[test]
fn a_palm_paints_nothing_whether_it_lands_before_the_pen_or_after() {
    let (pen_down, palm_down) = (Down(pen(10, 10), UseTool), Down(finger(90, 90), UseTool));
    for landing in [[pen_down, palm_down], [palm_down, pen_down]] {
        let mut desk = Desk::new();
        desk.gets(landing).gets([Drag(pen(50, 10)), Drag(finger(50, 90)), Cancel(finger(50, 90))]);
        desk.waits(5000.0).gets(tap(thumb(70, 70))).gets([Drag(pen(90, 10)), Up(pen(90, 10))]);
        assert_eq!(desk.picture(), TOP_ROW);
    }
}

#[test]
fn a_finger_paints_only_once_the_pen_is_away() {
    let mut desk = Desk::new();
    desk.gets([Down(thumb(90, 90), UseTool), Hover(pen(50, 50)), Up(thumb(90, 90))]);
    assert_eq!(desk.gets(tap(finger(10, 10))).picture(), EMPTY);
    assert_ne!(desk.waits(1000.0).gets(tap(finger(10, 10))).picture(), EMPTY);
}

#[test]
fn a_touch_that_is_or_grows_too_wide_for_a_finger_is_dropped() {
    let palm = Contact { width: 200.0, ..finger(50, 50) };
    assert_eq!(Desk::new().gets(tap(palm)).picture(), EMPTY);
    let spreading = [Down(finger(10, 10), UseTool), Drag(palm), Up(palm)];
    assert_eq!(Desk::new().gets(spreading).picture(), EMPTY);
}

#[test]
fn a_stroke_that_the_browser_cancels_is_rolled_back() {
    let mut desk = Desk::new();
    desk.gets([Down(finger(10, 10), UseTool), Drag(finger(90, 10)), Cancel(finger(90, 10))]);
    assert_eq!((desk.picture().as_str(), desk.editor.can_undo()), (EMPTY, false));
}

#[test]
fn a_stroke_ends_where_its_button_came_up_unseen() {
    let inputs = [Down(mouse(10, 10), UseTool), Drag(mouse(90, 10)), Hover(mouse(50, 90))];
    assert_eq!(Desk::new().gets(inputs).picture(), TOP_ROW);
}

#[test]
fn two_fingers_zoom_about_their_middle_and_paint_nothing() {
    let mut desk = Desk::new();
    desk.gets([Down(finger(40, 50), UseTool), Down(thumb(60, 50), UseTool)]);
    assert_eq!(desk.gets([Drag(finger(30, 50)), Drag(thumb(70, 50))]).view(), [-50.0, -50.0, 40.0]);
    desk.gets([Up(finger(30, 50)), Drag(thumb(80, 30)), Up(thumb(80, 30))]);
    assert_eq!((desk.view(), desk.picture().as_str()), ([-40.0, -70.0, 40.0], EMPTY));
    assert_eq!(desk.gets(tap(finger(10, 5))).picture(), "..... .#... ..... ..... .....");
}

#[test]
fn a_second_finger_does_not_cost_a_stroke_that_is_under_way() {
    let mut desk = Desk::new();
    desk.gets([Down(finger(10, 10), UseTool), Drag(finger(50, 10))]).waits(500.0);
    desk.gets(tap(thumb(90, 90))).gets([Drag(finger(90, 10)), Up(finger(90, 10))]);
    assert_eq!(desk.picture(), TOP_ROW);
}

#[test]
fn the_other_buttons_erase_and_pick_up_whatever_the_tool() {
    let mut desk = Desk::new();
    desk.gets([Down(mouse(10, 10), UseTool), Drag(mouse(90, 10)), Up(mouse(90, 10))]);
    desk.editor.does([brush('o'), Edit::PickTool(Tool::Hand)]);
    desk.gets([Down(pen(30, 10), Purpose::Erase), Drag(pen(50, 10)), Up(pen(50, 10))]);
    assert_eq!(desk.picture(), "#..## ..... ..... ..... .....");
    assert_eq!(Edit::PickBrush(desk.editor.brush()), brush('o'));
    desk.gets([Down(mouse(10, 10), Purpose::PickUp), Up(mouse(10, 10))]);
    assert_eq!((Edit::PickBrush(desk.editor.brush()), desk.editor.tool()), (brush('#'), Tool::Pen));
}

#[test]
fn space_pans_when_it_is_held_and_paints_when_it_is_tapped() {
    let mut desk = Desk::new();
    let space = SpaceDown { is_repeat: false };
    assert!(!desk.pointers.takes_space());
    desk.editor.does([Edit::View(ViewChange::Zoom(2.0, (0.0, 0.0)))]);
    desk.gets([Hover(mouse(50, 50)), space, Down(mouse(50, 50), UseTool), Drag(mouse(30, 10))]);
    desk.gets([Up(mouse(30, 10)), SpaceUp, space, SpaceDown { is_repeat: true }, SpaceUp]);
    assert_eq!((desk.view(), desk.picture().as_str()), ([-20.0, -40.0, 40.0], EMPTY));
    assert_eq!(desk.gets([space, SpaceUp]).picture(), "..... .#... ..... ..... .....");
    assert!(!desk.gets([Leave(mouse(0, 0))]).pointers.takes_space());
}

#[test]
fn the_wheel_zooms_about_the_pointer_within_limits() {
    let mut desk = Desk::new();
    assert_eq!(desk.pointers.respond(wheel((0.0, 0.0), (0.0, 100.0)), &desk.editor, 0.0), []);
    assert_eq!(desk.gets([wheel((100.0, 0.0), (0.0, -100.0))]).view(), [-25.0, 0.0, 25.0]);
    assert_eq!(desk.gets([wheel((0.0, 0.0), (-500.0, 0.0))]).view(), [0.0, 0.0, 25.0]);
    assert_eq!(desk.gets([wheel((0.0, 0.0), (0.0, -9000.0)); 20]).view(), [0.0, 0.0, 96.0]);
    assert_eq!(desk.gets([wheel((50.0, 50.0), (0.0, 9000.0)); 20]).view(), [0.0, 0.0, 20.0]);
}

#[test]
fn nothing_is_painted_from_beside_the_board_or_out_of_sight() {
    let mut desk = Desk::new();
    desk.editor.does([Edit::View(ViewChange::Frame((200.0, 100.0)))]);
    assert_eq!(desk.gets(tap(mouse(10, 10))).picture(), EMPTY);
    desk.editor.does([Edit::View(ViewChange::Zoom(4.0, (50.0, 0.0)))]);
    desk.gets([Down(mouse(10, 10), UseTool), Drag(mouse(900, 10)), Up(mouse(900, 10))]);
    assert_eq!(desk.picture(), "###.. ..... ..... ..... .....");
}

#[test]
fn the_view_follows_the_keyboard_but_not_the_mouse() {
    let mut desk = Desk::new();
    desk.editor.does([Edit::View(ViewChange::Zoom(2.0, (0.0, 0.0)))]);
    assert_eq!(desk.gets([Hover(mouse(99, 99))]).view(), [0.0, 0.0, 40.0]);
    desk.editor.types("ArrowRight,ArrowRight,ArrowDown,ArrowDown");
    assert_eq!((desk.editor.cursor(), desk.view()), (Cell::new(4, 4), [-100.0, -100.0, 40.0]));
}
