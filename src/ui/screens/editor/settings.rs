//! The title, the goal and the rules of a level.

use leptos::prelude::*;

use super::Workshop;
use crate::editor::Setting;
use crate::game::level::{Goal, Sketch};
use crate::game::{Setup, Size, Speed, Twist};
use crate::play::input::Intent;
use crate::ui::widgets::{Button, Field, Picker, Slider, SpeedPicker};
use crate::ui::words::capitalised;

/// Each kind of goal, with the count that it starts from.
const GOALS: [(&str, Goal); 4] = [
    ("eat apples", Goal::Apples(5)),
    ("reach the exit", Goal::Exit(0)),
    ("last", Goal::Steps(200)),
    ("beat rivals", Goal::Rivals),
];

#[component]
pub fn Settings(shop: Workshop) -> impl IntoView {
    let settled = shop.settled;
    let text = |look: fn(&Sketch) -> String| Memo::new(move |_| look(&settled.read()));
    let speed = Memo::new(move |_| settled.read().speed);
    let (least, most) = (u32::from(*Size::SIDES.start()), u32::from(*Size::SIDES.end()));
    let (fastest, slowest) = Speed::MILLIS.into_inner();
    let type_seed = move |text: String| match text.trim().parse() {
        Ok(seed) => shop.set(Setting::Seed(seed)),
        Err(_) => refuse(shop, &text, format!("A seed is a whole number from 0 to {}.", u64::MAX)),
    };
    let twists = Twist::all().map(|twist| {
        let pressed = Signal::derive(move || settled.read().twists.contains(twist));
        let on_press = Callback::new(move |()| {
            let twists = settled.read_untracked().twists;
            shop.set(Setting::Twists(twists.toggled(twist)));
        });
        view! { <Button label=capitalised(twist.name()) pressed on_press /> }
    });
    let lessons = move || {
        let line = |twist: &Twist| format!("{}: {}", capitalised(twist.name()), twist.summary());
        Vec::from_iter(settled.read().twists.iter().map(line)).join("\n")
    };

    view! {
        <h2>"Level"</h2>
        <Field
            label="Title"
            value=text(|sketch| sketch.title.clone())
            on_type=Callback::new(move |title| shop.set(Setting::Title(title)))
        />
        <Number
            shop
            label="Columns"
            range=(least, most)
            get=|sketch| sketch.size.cols.into()
            set=|sketch, cols| Setting::Size(Size::new(cols as u8, sketch.size.rows))
        />
        <Number
            shop
            label="Rows"
            range=(least, most)
            get=|sketch| sketch.size.rows.into()
            set=|sketch, rows| Setting::Size(Size::new(sketch.size.cols, rows as u8))
        />
        <GoalSettings shop />
        <h2>"Apples that are kept out, besides the drawn ones"</h2>
        <Number
            shop
            label="Apples"
            range=(0, u32::from(*Setup::APPLES.end()))
            get=|sketch| sketch.apples.into()
            set=|_, apples| Setting::Apples(apples as u8)
        />
        <Field
            label="Seed"
            input_mode="numeric"
            value=text(|sketch| sketch.seed.to_string())
            on_type=Callback::new(type_seed)
        />
        <h2>"Speed"</h2>
        <SpeedPicker speed on_pick=Callback::new(move |speed| shop.set(Setting::Speed(speed))) />
        <Show when=move || speed.get() != Speed::Manual>
            <Number
                shop
                label="Step delay"
                range=(fastest.into(), slowest.into())
                get=|sketch| sketch.speed.millis().unwrap_or(0).into()
                set=|_, millis| Setting::Speed(Speed::Millis(millis as u16))
            />
        </Show>
        <h2>"Twists"</h2>
        <div class="picker" role="group" aria-label="Twists">
            {twists.collect_view()}
        </div>
        <p class="lessons">{lessons}</p>
    }
}

/// A field that has been emptied is on its way to another number.
fn refuse(shop: Workshop, typed: &str, reason: String) {
    if !typed.trim().is_empty() {
        shop.app.send(Intent::Report(reason));
    }
}

#[component]
fn Number(
    shop: Workshop,
    label: &'static str,
    range: (u32, u32),
    get: fn(&Sketch) -> u32,
    set: fn(&Sketch, u32) -> Setting,
) -> impl IntoView {
    let value = Memo::new(move |_| get(&shop.settled.read()));
    let on_slide = Callback::new(move |value| shop.set(set(&shop.settled.get_untracked(), value)));
    view! { <Slider label min=range.0 max=range.1 value on_slide /> }
}

#[component]
fn GoalSettings(shop: Workshop) -> impl IntoView {
    let goal = Memo::new(move |_| shop.settled.read().goal);
    let kind = Memo::new(move |_| {
        let is_like = |usual: &Goal| usual.counting(0) == goal.get().counting(0);
        GOALS.map(|(_, usual)| usual).into_iter().find(is_like).unwrap_or(goal.get())
    });
    let pick = move |picked| {
        if picked != kind.get_untracked() {
            shop.set(Setting::Goal(picked));
        }
    };
    let count = Memo::new(move |_| goal.get().count().to_string());
    let type_count = Callback::new(move |text: String| match text.trim().parse::<u64>() {
        Ok(count) => {
            let count = count.try_into().unwrap_or(u16::MAX);
            shop.set(Setting::Goal(goal.get_untracked().counting(count)));
        }
        Err(_) => refuse(shop, &text, "A goal counts in whole numbers.".into()),
    });
    view! {
        <h2>"Goal: " {move || goal.get().to_string()}</h2>
        <Picker label="Goal" options=GOALS.into() chosen=kind on_pick=Callback::new(pick) />
        <ShowLet some=move || counted(kind.get()) let:label>
            <Field label input_mode="numeric" value=count on_type=type_count />
        </ShowLet>
    }
}

fn counted(goal: Goal) -> Option<&'static str> {
    match goal {
        Goal::Apples(_) => Some("To eat"),
        Goal::Exit(_) => Some("To eat first"),
        Goal::Steps(_) => Some("Steps"),
        Goal::Rivals => None,
    }
}
