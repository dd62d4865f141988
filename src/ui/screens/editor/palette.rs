//! What to paint, and how.

use leptos::prelude::*;

use super::{Workshop, watch_editor};
use crate::drawing::{picture, sketch};
use crate::editor::{Brush, Edit, Editor, Setting, Symmetry, Tool};
use crate::game::level::{Player, Thing};
use crate::game::{Direction, Seats, Size};
use crate::ui::widgets::{Button, Icon, Picker, Slider};
use crate::ui::words::capitalised;

#[component]
pub fn Palette(shop: Workshop) -> impl IntoView {
    let Workshop { app, outfit, settled, .. } = shop;
    let held = watch_editor(app, Editor::brush);
    let snakes = Memo::new(move |_| settled.read().starts.len());
    let button = move |brush: Brush| {
        let (label, picture) = match brush {
            Brush::Floor => ("eraser".into(), Icon::ERASER.svg()),
            Brush::Thing(thing) => (brush.to_string(), sketch::swatch(thing, outfit)),
            Brush::Snake(seat) => (brush.to_string(), picture::portrait(outfit.dragon_of(seat))),
        };
        // Snakes are drawn in their order.
        let is_ahead = move || matches!(brush, Brush::Snake(seat) if seat > snakes.get());
        view! {
            <Button
                label=capitalised(&label)
                class="swatch"
                picture
                pressed=Signal::derive(move || held.get() == brush)
                disabled=Signal::derive(is_ahead)
                on_press=shop.edits(Edit::PickBrush(brush))
            />
        }
    };
    // A gate is painted whole, so one of its lanes stands for both.
    let things = Thing::all().filter(|thing| !thing.is_second_lane()).map(Brush::Thing);
    let brushes =
        [Brush::Floor].into_iter().chain((0..Seats::MOST).map(Brush::Snake)).chain(things);
    let seat = Memo::new(move |_| match held.get() {
        Brush::Snake(seat) if seat < snakes.get() => Some(seat),
        _ => None,
    });

    view! {
        <Picker
            label="Tool"
            options=Tool::ALL.map(|tool| (tool.name(), tool)).into()
            chosen=watch_editor(app, Editor::tool)
            on_pick=Callback::new(move |tool| shop.edit(Edit::PickTool(tool)))
        />
        <Picker
            label="Symmetry"
            options=Symmetry::ALL.map(|symmetry| (symmetry.name(), symmetry)).into()
            chosen=watch_editor(app, Editor::symmetry)
            on_pick=Callback::new(move |symmetry| shop.edit(Edit::PickSymmetry(symmetry)))
        />
        <h2>"Brush: " {move || held.get().to_string()}</h2>
        <div class="palette" role="group" aria-label="Brush" data-world=outfit.world.tag.name>
            {brushes.map(button).collect_view()}
        </div>
        {move || seat.get().map(|seat| view! { <SnakeSettings shop seat /> })}
    }
}

#[component]
fn SnakeSettings(shop: Workshop, seat: usize) -> impl IntoView {
    let start = Memo::new(move |_| shop.settled.read().starts.get(seat).copied());
    let options = Direction::ALL.map(|way| (way.name(), way));
    view! {
        <h2>"Facing"</h2>
        <Picker
            label="Facing"
            options=options.into()
            chosen=Memo::new(move |_| start.get().map_or(Direction::Right, |it| it.heading))
            on_pick=Callback::new(move |way| shop.set(Setting::Heading(seat, way)))
        />
        <Show when=move || seat != 0>
            <h2>"Steered by"</h2>
            <Picker
                label="Steered by"
                options=Player::ALL.map(|player| (player.name(), player)).into()
                chosen=Memo::new(move |_| start.get().map_or(Player::ALL[0], |it| it.player))
                on_pick=Callback::new(move |player| shop.set(Setting::Player(seat, player)))
            />
        </Show>
        <Slider
            label="Length"
            min=1
            max=u32::from(*Size::SIDES.end())
            value=Memo::new(move |_| start.get().map_or(1, |it| it.length.into()))
            on_slide=Callback::new(move |length| shop.set(Setting::Length(seat, length as u8)))
        />
    }
}
