//! The tools, the brushes, and the settings of the snake whose brush is picked.

use art::pictures;
use engine::level::{Player, Thing};
use engine::{Direction, Seats, Size};
use leptos::prelude::*;
use play::editor::{Brush, Edit, Editor, Setting, Symmetry, Tool};
use words::{names, t};

use super::handle::EditorHandle;
use crate::widgets::{Button, Icon, IconPicture, Picker, Picture, Show, Slider};

#[component]
pub fn Palette(editor: EditorHandle) -> impl IntoView {
    let current = editor.watch(Editor::brush);
    let snake_count = Memo::new(move |_| editor.committed.read().starts.len());
    // A gate is painted whole, so one of its lanes stands for both.
    let things = Thing::all().filter(|thing| !thing.is_second_lane()).map(Brush::Thing);
    let brushes = [Brush::Floor].into_iter().chain((0..Seats::MAX).map(Brush::Snake)).chain(things);
    let seat = Memo::new(move |_| match current.get() {
        Brush::Snake(seat) if seat < snake_count.get() => Some(seat),
        _ => None,
    });

    view! {
        <Picker
            label=t!(editor_tools)
            is_compact=true
            options=Tool::ALL.map(|tool| (tool.label(), tool)).into()
            chosen=editor.watch(Editor::tool)
            on_pick=Callback::new(move |tool| editor.send(Edit::PickTool(tool)))
        />
        <Picker
            label=t!(editor_symmetries)
            is_compact=true
            options=Symmetry::ALL.map(|symmetry| (symmetry.label(), symmetry)).into()
            chosen=editor.watch(Editor::symmetry)
            on_pick=Callback::new(move |symmetry| editor.send(Edit::PickSymmetry(symmetry)))
        />
        <h2>{move || t!(editor_current_brush, brush = current.get().description())}</h2>
        <div class="palette" role="group" aria-label=t!(editor_brushes) data-world=editor.outfit.world.item.name>
            {brushes.map(|brush| view! { <BrushButton editor brush current snake_count /> }).collect_view()}
        </div>
        {move || seat.get().map(|seat| view! { <SnakeSettings editor seat /> })}
    }
}

#[component]
fn BrushButton(
    editor: EditorHandle,
    brush: Brush,
    current: Memo<Brush>,
    snake_count: Memo<usize>,
) -> impl IntoView {
    let outfit = editor.outfit;
    let label = brush.label();
    let svg = match brush {
        Brush::Floor => None,
        Brush::Thing(thing) => Some(pictures::thing(thing, outfit)),
        Brush::Snake(seat) => Some(pictures::portrait(outfit.dragon_of(seat))),
    };
    let picture = match svg {
        Some(svg) => view! { <Picture svg /> }.into_any(),
        None => view! { <IconPicture icon=Icon::ERASER /> }.into_any(),
    };
    // A snake can be drawn only after those of the earlier seats.
    let is_out_of_order = move || matches!(brush, Brush::Snake(seat) if seat > snake_count.get());
    view! {
        <Button
            label
            class="swatch"
            has_tooltip=true
            pressed=Signal::derive(move || current.get() == brush)
            disabled=Signal::derive(is_out_of_order)
            on_press=editor.sends(Edit::PickBrush(brush))
        >
            {picture}
        </Button>
    }
}

#[component]
fn SnakeSettings(editor: EditorHandle, seat: usize) -> impl IntoView {
    let start = Memo::new(move |_| editor.committed.read().starts.get(seat).copied());
    let options = Direction::ALL.map(|direction| (facing_label(direction), direction));
    view! {
        <h2>{t!(editor_facing)}</h2>
        <Picker
            label=t!(editor_facing)
            options=options.into()
            chosen=Memo::new(move |_| start.get().map_or(Direction::Right, |start| start.heading))
            on_pick=Callback::new(move |direction| editor.set(Setting::Heading(seat, direction)))
        />
        <Show when=move || seat != 0>
            <h2>{t!(editor_steered_by)}</h2>
            <Picker
                label=t!(editor_steered_by)
                options=Player::ALL.map(|player| (names::player(player), player)).into()
                chosen=Memo::new(move |_| start.get().map_or(Player::ALL[0], |start| start.player))
                on_pick=Callback::new(move |player| editor.set(Setting::Player(seat, player)))
            />
        </Show>
        <Slider
            label=t!(editor_length)
            min=1
            max=u32::from(*Size::SIDES.end())
            value=Memo::new(move |_| start.get().map_or(1, |start| start.length.into()))
            on_slide=Callback::new(move |length| editor.set(Setting::Length(seat, length as u8)))
        />
    }
}

fn facing_label(direction: Direction) -> String {
    match direction {
        Direction::Up => t!(editor_facing_up),
        Direction::Right => t!(editor_facing_right),
        Direction::Down => t!(editor_facing_down),
        Direction::Left => t!(editor_facing_left),
    }
}
