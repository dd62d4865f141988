//! The brushes, the mirrors, and the settings of the snake whose brush is picked.

use art::pictures;
use engine::level::{Player, Thing};
use engine::{Direction, Seats, Size};
use leptos::prelude::*;
use play::editor::{Brush, Edit, Editor, Setting, Symmetry};
use words::{names, t};

use super::handle::EditorHandle;
use super::number_field::NumberField;
use super::tool_button::ToolButton;
use crate::widgets::{Button, Icon, Memo, Picker, Picture, Show, widened};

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
        <h2>{move || t!(editor_current_brush, brush = current.get().description())}</h2>
        <div class="palette" role="group" aria-label=t!(editor_brushes) data-world=editor.outfit.world.item.name>
            {brushes.map(|brush| view! { <BrushButton editor brush current snake_count /> }).collect_view()}
        </div>
        {move || seat.get().map(|seat| view! { <SnakeSettings editor seat /> })}
        <Mirrors editor />
    }
}

#[component]
fn Mirrors(editor: EditorHandle) -> impl IntoView {
    let current = editor.watch(Editor::symmetry);
    let heading = move || match current.get() {
        Symmetry::None => t!(editor_no_symmetry),
        symmetry => t!(editor_current_symmetry, symmetry = symmetry.label()),
    };
    let button = move |symmetry: Symmetry| {
        view! {
            <ToolButton
                label=symmetry.label()
                icon=icon_of(symmetry)
                pressed=Signal::derive(move || current.get() == symmetry)
                on_press=editor.sends(Edit::PickSymmetry(symmetry))
            />
        }
    };
    view! {
        <h2>{heading}</h2>
        <div class="mirrors" role="group" aria-label=t!(editor_symmetries)>
            {Vec::from(Symmetry::ALL.map(button))}
        </div>
    }
}

fn icon_of(symmetry: Symmetry) -> Icon {
    Icon::new(match symmetry {
        Symmetry::None => "m9 7 6 5-6 5z",
        Symmetry::LeftRight => "M12 3v18M2 8l5 4-5 4zm20 0-5 4 5 4z",
        Symmetry::TopBottom => "M3 12h18M8 2l4 5 4-5zm0 20 4-5 4 5z",
        Symmetry::FourWay => "M12 2v20M2 12h20M4 7h3V4m10 0v3h3m0 10h-3v3M7 20v-3H4",
        Symmetry::HalfTurn => "M3 10V3h7zm18 4v7h-7zm-9-2v0",
    })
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
    let pressed = Signal::derive(move || current.get() == brush);
    let on_press = editor.sends(Edit::PickBrush(brush));
    let Some(svg) = svg else {
        return view! { <ToolButton label icon=Icon::ERASER keys="E" pressed on_press /> }
            .into_any();
    };
    // A snake can be drawn only after those of the earlier seats.
    let is_out_of_order = move || matches!(brush, Brush::Snake(seat) if seat > snake_count.get());
    view! {
        <Button
            label
            class="swatch"
            has_tooltip=true
            pressed
            disabled=Signal::derive(is_out_of_order)
            on_press
        >
            <Picture svg />
        </Button>
    }
    .into_any()
}

#[component]
fn SnakeSettings(editor: EditorHandle, seat: usize) -> impl IntoView {
    let start = Memo::new(move |_| editor.committed.read().starts.get(seat).copied());
    let player = Memo::new(move |_| start.get().map_or(Player::Person, |start| start.player));
    let options = Direction::ALL.map(|direction| (facing_label(direction), direction));
    view! {
        <h2>{t!(editor_facing)}</h2>
        <Picker
            label=t!(editor_facing)
            options=options.into()
            chosen=Memo::new(move |_| start.get().map_or(Direction::Right, |start| start.heading))
            on_pick=Callback::new(move |direction| editor.set(Setting::Heading(seat, direction)))
        />
        // The first snake is always a person's, unless an imported text has said otherwise.
        <Show when=move || seat != 0 || player.get() != Player::Person>
            <h2>{t!(editor_steered_by)}</h2>
            <Picker
                label=t!(editor_steered_by)
                options=Player::ALL.map(|player| (names::player(player), player)).into()
                chosen=player
                on_pick=Callback::new(move |player| editor.set(Setting::Player(seat, player)))
            />
        </Show>
        <NumberField
            label=t!(editor_length)
            range=widened(1..=*Size::SIDES.end())
            value=Memo::new(move |_| start.get().map_or(1, |start| start.length.into()))
            on_set=Callback::new(move |length| editor.set(Setting::Length(seat, length as u8)))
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
