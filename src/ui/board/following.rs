use leptos::html::Div;
use leptos::prelude::*;

use crate::browser::dom::SizeWatch;
use crate::drawing::{Viewport, picture};
use crate::ui::app::App;
use crate::ui::lifetime::keep;

/// Holds the board. Where that is too large for a phone, it follows the head and points to food.
#[component]
pub fn Following(children: Children) -> impl IntoView {
    let app = App::get();
    let (element, window) = (NodeRef::<Div>::new(), RwSignal::new(Viewport::default()));
    Effect::new(move || {
        let Some(element) = element.get() else { return };
        let measured = element.clone();
        keep(SizeWatch::new(&element, move || {
            let (width, height) = (measured.client_width() as f32, measured.client_height() as f32);
            window.try_set(Viewport { width, height });
        }));
    });

    let follows = app.stage.watch(move |stage| window.get().follows(stage.game().board()));
    let scroll = app.stage.watch(move |stage| match follows.get() {
        true => {
            let ((x, y), millis) =
                (window.get().corner(stage.game().board()), stage.glide_millis());
            let (x, y, millis) = (x as i32, y as i32, millis.unwrap_or(0));
            format!(
                "--least:{}px;transform:translate({x}px,{y}px);transition-duration:{millis}ms",
                Viewport::CELL as u8
            )
        }
        // The stylesheet lifts a crash clear of the end dialog.
        false if stage.has_result() => {
            let board = stage.game().board();
            format!("--depth:calc({}/{})", board.head().row + 1, board.size().rows)
        }
        false => String::new(),
    });
    let pointer = app.stage.watch(move |stage| {
        let pointer =
            follows.get().then(|| window.get().food_badge(stage.game().board())).flatten();
        pointer.map_or("display:none".into(), |it| {
            let ((x, y), (right, down)) = (it.at, it.toward);
            format!("translate:{}px {}px;--dx:{right};--dy:{down}", x as i32, y as i32)
        })
    });
    let outfit = app.outfit();

    view! {
        <div class="window" class:follows=follows node_ref=element>
            <div class="scrolled" style=scroll>{children()}</div>
            <i class="pointer" style=pointer inner_html=move || picture::of_food(outfit.get().food)></i>
        </div>
    }
}
