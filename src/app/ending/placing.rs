//! Measures the page, and puts the end dialog where it does not hide the crash.

use art::drawing::{Area, DialogPlace};
use engine::Cell;
use leptos::html::Dialog;
use leptos::prelude::*;
use web_sys::{Element, HtmlElement};

use crate::app::handle::App;
use crate::browser::dom::{self, SizeWatch};
use crate::widgets::lifetime::{effect, keep};

/// So much stays in sight round a crash: this many cells across, within these limits in pixels.
const CELLS_IN_SIGHT: f64 = 3.4;
const PIXELS_IN_SIGHT: (f64, f64) = (76.0, 200.0);
/// The 3D view is searched for the crash at this many points each way.
const SAMPLES: u32 = 32;

/// Places `dialog` before it is first painted, and again whenever it or the game changes size.
///
/// What a press adds to the dialog does not move it, so that a second press finds the same button.
pub fn keep_clear_of_crash(dialog: NodeRef<Dialog>) {
    let app = App::get();
    effect(move || {
        let (Some(dialog), Some(area)) = (dialog.get(), app.board.area.get()) else { return };
        let is_pinned = StoredValue::new(false);
        let [pressed, grown, moved] = [(); 3].map(|()| dialog.clone());
        keep(dom::listen_capturing(&dialog, "click", move |_| {
            is_pinned.set_value(true);
            pin(&pressed);
        }));
        keep(SizeWatch::new(&dialog, move || {
            if is_pinned.try_get_value() == Some(false) {
                place(app, &grown);
            }
        }));
        keep(SizeWatch::new(&area, move || {
            is_pinned.set_value(false);
            place(app, &moved);
        }));
    });
    on_cleanup(move || _ = slide_game(app, None));
}

fn place(app: App, dialog: &HtmlElement) -> Option<()> {
    // The game is measured where it stands before any slide.
    slide_game(app, None);
    let space = match app.owns_page {
        true => area_of(&app.board.play.try_get_untracked()??.into()),
        false => window_area()?,
    };
    let middle = area_of(&app.board.area.try_get_untracked()??.into()).middle;
    let size = [dialog.offset_width(), dialog.offset_height()].map(f64::from);
    let crash = app.game.read_untracked().crash().and_then(|cell| area_round(app, cell));

    let DialogPlace { corner, slide } = DialogPlace::new(Area { middle, size }, space, crash);
    let [left, top] = corner.map(|pixels| pixels as i32);
    dialog.set_attribute("style", &format!("margin:0;inset:{top}px auto auto {left}px")).ok()?;
    slide_game(app, Some(slide).filter(|&slide| slide != [0.0; 2]))
}

/// The dialog scrolls where it would grow past the foot of the window.
fn pin(dialog: &HtmlElement) {
    let space_below = format!("calc(100% - {}px)", dialog.offset_top());
    _ = dialog.style().set_property("max-height", &space_below);
}

fn slide_game(app: App, slide: Option<[f64; 2]>) -> Option<()> {
    let play: HtmlElement = app.board.play.try_get_untracked()??.into();
    let value = slide.map(|[right, down]| format!("{}px {}px", right as i32, down as i32));
    play.toggle_attribute_with_force("data-slid", value.is_some()).ok()?;
    play.style().set_property("translate", &value.unwrap_or_default()).ok()
}

/// The part of the screen that shows `cell` and its neighbours.
fn area_round(app: App, cell: Cell) -> Option<Area> {
    let cols = u32::from(app.game.read_untracked().game().board().size().cols);
    let cells = app.board.grid.try_get_untracked()??.query_selector_all(".cell").ok()?;
    let element = cells.item(u32::from(cell.row) * cols + u32::from(cell.col))?;
    let flat = area_of(wasm_bindgen::JsCast::unchecked_ref(&element));
    let side = (flat.size[0] * CELLS_IN_SIGHT).clamp(PIXELS_IN_SIGHT.0, PIXELS_IN_SIGHT.1);
    Some(Area { middle: find_in_3d(app, cell).unwrap_or(flat.middle), size: [side; 2] })
}

/// The 3D view says only which cell is at a point, so this takes the point that comes closest.
fn find_in_3d(app: App, cell: Cell) -> Option<[f64; 2]> {
    let finder = app.cell_finder.try_read_value()?;
    let cell_at = finder.as_ref()?;
    let Area { middle, size } = area_of(&app.board.area.try_get_untracked()??.into());
    let miss_at = |sample: u32| {
        let offset = [sample % SAMPLES, sample / SAMPLES]
            .map(|part| f64::from(part) / f64::from(SAMPLES - 1) - 0.5);
        let point = [0, 1].map(|axis| middle[axis] + size[axis] * offset[axis]);
        let (row, col) = cell_at(point[0], point[1])?;
        let miss =
            (row - 0.5 - f32::from(cell.row)).abs() + (col - 0.5 - f32::from(cell.col)).abs();
        Some((miss, point))
    };
    let closest = (0..SAMPLES * SAMPLES).filter_map(miss_at).min_by(|a, b| a.0.total_cmp(&b.0));
    closest.map(|(_, point)| point)
}

fn area_of(element: &Element) -> Area {
    let bounds = element.get_bounding_client_rect();
    let size = [bounds.width(), bounds.height()];
    Area { middle: [bounds.left() + size[0] / 2.0, bounds.top() + size[1] / 2.0], size }
}

fn window_area() -> Option<Area> {
    let page = dom::document().document_element()?;
    let size = [page.client_width(), page.client_height()].map(f64::from);
    Some(Area { middle: size.map(|length| length / 2.0), size })
}
