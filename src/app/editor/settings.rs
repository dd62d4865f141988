//! The title, the goal and the rules of a level.

use std::ops::RangeInclusive;

use engine::level::{Goal, Sketch};
use engine::{Setup, Size, Speed, Twist};
use leptos::prelude::*;
use play::editor::{Editor, Setting};
use words::{names, t};

use super::handle::EditorHandle;
use super::number_field::NumberField;
use crate::widgets::{Button, Field, Memo, Picker, Show, SpeedPicker, widened};

/// Each kind of goal, with the count that it starts from.
const DEFAULT_GOALS: [Goal; 4] = [Goal::Apples(5), Goal::Exit(0), Goal::Steps(200), Goal::Rivals];

#[component]
pub fn LevelSettings(editor: EditorHandle) -> impl IntoView {
    let committed = editor.committed;
    let speed = Memo::new(move |_| committed.read().speed);
    let has_cut_off_part = editor.watch(Editor::has_cut_off_part);
    let apples = move || match committed.read().apples {
        0 => t!(editor_apples_none),
        count => t!(editor_apples_some, count),
    };

    view! {
        <h2>{t!(editor_level)}</h2>
        <Field
            label=t!(editor_title)
            value=Memo::new(move |_| committed.read().title.clone())
            on_type=Callback::new(move |title| editor.set(Setting::Title(title)))
        />
        <SettingField
            editor
            label=t!(labels_rule_columns)
            range=widened(Size::SIDES)
            get=|sketch| sketch.size.cols.into()
            set=|sketch, cols| Setting::Size(Size::new(cols as u8, sketch.size.rows))
        />
        <SettingField
            editor
            label=t!(labels_rule_rows)
            range=widened(Size::SIDES)
            get=|sketch| sketch.size.rows.into()
            set=|sketch, rows| Setting::Size(Size::new(sketch.size.cols, rows as u8))
        />
        <p class="note" role="status">{move || has_cut_off_part.get().then(|| t!(editor_cut_off))}</p>
        <GoalSettings editor />
        <h2>{t!(editor_random_apples)}</h2>
        <SettingField
            editor
            label=t!(editor_apples_at_once)
            range=widened(0..=*Setup::APPLES.end())
            get=|sketch| sketch.apples.into()
            set=|_, apples| Setting::Apples(apples as u8)
        />
        <p class="note">{apples}</p>
        <SettingField
            editor
            label=t!(editor_seed)
            range=0..=u64::MAX
            get=|sketch| sketch.seed
            set=|_, seed| Setting::Seed(seed)
        />
        <p class="note">{t!(editor_seed_note)}</p>
        <h2>{t!(labels_rule_speed)}</h2>
        <SpeedPicker speed on_pick=Callback::new(move |speed| editor.set(Setting::Speed(speed))) />
        <Show when=move || speed.get() != Speed::Manual>
            <SettingField
                editor
                label=t!(editor_step_millis)
                range=widened(Speed::MILLIS)
                step=10
                get=|sketch| sketch.speed.millis().unwrap_or(0).into()
                set=|_, millis| Setting::Speed(Speed::Millis(millis as u16))
            />
        </Show>
        <TwistSettings editor />
    }
}

#[component]
fn SettingField(
    editor: EditorHandle,
    label: String,
    range: RangeInclusive<u64>,
    #[prop(default = 1)] step: u64,
    get: fn(&Sketch) -> u64,
    set: fn(&Sketch, u64) -> Setting,
) -> impl IntoView {
    let value = Memo::new(move |_| get(&editor.committed.read()));
    let on_set =
        Callback::new(move |value| editor.set(set(&editor.committed.get_untracked(), value)));
    view! { <NumberField label range step value on_set /> }
}

#[component]
fn GoalSettings(editor: EditorHandle) -> impl IntoView {
    let goal = Memo::new(move |_| editor.committed.read().goal);
    let kind = Memo::new(move |_| {
        let is_same_kind = |other: &Goal| other.counting(0) == goal.get().counting(0);
        DEFAULT_GOALS.into_iter().find(is_same_kind).unwrap_or(goal.get())
    });
    let pick = move |picked| match picked {
        _ if picked == kind.get_untracked() => {}
        Goal::Exit(_) => {
            let apples = editor.committed.read_untracked().drawn_apples_to_eat();
            editor.set(Setting::Goal(Goal::Exit(apples)));
        }
        _ => editor.set(Setting::Goal(picked)),
    };
    let count = move |kind: Goal, label: String, range: RangeInclusive<u64>| {
        let is_shown = Memo::new(move |_| goal.get().counting(0) == kind.counting(0));
        view! {
            <Show when=move || is_shown.get()>
                <SettingField
                    editor
                    label=label.clone()
                    range=range.clone()
                    get=|sketch| sketch.goal.count().into()
                    set=|sketch, count| Setting::Goal(sketch.goal.counting(count as u16))
                />
            </Show>
        }
    };
    let options = DEFAULT_GOALS.map(|goal| (names::goal_kind(goal), goal)).into();
    view! {
        <h2>{move || t!(editor_current_goal, goal = names::goal(goal.get()))}</h2>
        <Picker label=t!(editor_goals) options chosen=kind on_pick=Callback::new(pick) />
        {count(Goal::Apples(0), t!(editor_apples_to_eat), 1..=999)}
        {count(Goal::Exit(0), t!(editor_apples_before_exit), 0..=99)}
        {count(Goal::Steps(0), t!(editor_steps_to_last), 1..=9999)}
    }
}

#[component]
fn TwistSettings(editor: EditorHandle) -> impl IntoView {
    let committed = editor.committed;
    let buttons = Twist::all().map(|twist| {
        let pressed = Signal::derive(move || committed.read().twists.contains(twist));
        let on_press = Callback::new(move |()| {
            let twists = committed.read_untracked().twists;
            editor.set(Setting::Twists(twists.toggled(twist)));
        });
        view! { <Button label=names::twist(twist) pressed on_press /> }
    });
    let summaries = move || {
        let line = |twist: &Twist| {
            t!(
                editor_twist_summary,
                twist = names::twist(twist),
                summary = names::twist_summary(twist)
            )
        };
        Vec::from_iter(committed.read().twists.iter().map(line)).join("\n")
    };
    view! {
        <h2>{t!(labels_rule_twists)}</h2>
        <div class="picker" role="group" aria-label=t!(labels_rule_twists)>
            {buttons.collect_view()}
        </div>
        <p class="note">{summaries}</p>
    }
}
