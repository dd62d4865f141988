//! The title, the goal and the rules of a level.

use engine::level::{Goal, Sketch};
use engine::{Setup, Size, Speed, Twist};
use leptos::prelude::*;
use play::NoticeIntent;
use play::editor::Setting;
use words::{names, t};

use super::handle::EditorHandle;
use crate::widgets::{Button, Field, Picker, Show, Slider, SpeedPicker};

/// Each kind of goal, with the count that it starts from.
const DEFAULT_GOALS: [Goal; 4] = [Goal::Apples(5), Goal::Exit(0), Goal::Steps(200), Goal::Rivals];

#[component]
pub fn LevelSettings(editor: EditorHandle) -> impl IntoView {
    let committed = editor.committed;
    let text = |select: fn(&Sketch) -> String| Memo::new(move |_| select(&committed.read()));
    let speed = Memo::new(move |_| committed.read().speed);
    let (min_side, max_side) = (u32::from(*Size::SIDES.start()), u32::from(*Size::SIDES.end()));
    let (fastest, slowest) = Speed::MILLIS.into_inner();
    let type_seed = move |text: String| match text.trim().parse() {
        Ok(seed) => editor.set(Setting::Seed(seed)),
        Err(_) => report_bad_number(editor, &text, t!(editor_bad_seed, most = u64::MAX)),
    };
    let twists = Twist::all().map(|twist| {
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
        <h2>{t!(editor_level)}</h2>
        <Field
            label=t!(editor_title)
            value=text(|sketch| sketch.title.clone())
            on_type=Callback::new(move |title| editor.set(Setting::Title(title)))
        />
        <SettingSlider
            editor
            label=t!(labels_rule_columns)
            range=(min_side, max_side)
            get=|sketch| sketch.size.cols.into()
            set=|sketch, cols| Setting::Size(Size::new(cols as u8, sketch.size.rows))
        />
        <SettingSlider
            editor
            label=t!(labels_rule_rows)
            range=(min_side, max_side)
            get=|sketch| sketch.size.rows.into()
            set=|sketch, rows| Setting::Size(Size::new(sketch.size.cols, rows as u8))
        />
        <GoalSettings editor />
        <h2>{t!(editor_random_apples)}</h2>
        <SettingSlider
            editor
            label=t!(labels_rule_apples)
            range=(0, u32::from(*Setup::APPLES.end()))
            get=|sketch| sketch.apples.into()
            set=|_, apples| Setting::Apples(apples as u8)
        />
        <Field
            label=t!(editor_seed)
            input_mode="numeric"
            value=text(|sketch| sketch.seed.to_string())
            on_type=Callback::new(type_seed)
        />
        <h2>{t!(labels_rule_speed)}</h2>
        <SpeedPicker speed on_pick=Callback::new(move |speed| editor.set(Setting::Speed(speed))) />
        <Show when=move || speed.get() != Speed::Manual>
            <SettingSlider
                editor
                label=t!(labels_rule_step_delay)
                range=(fastest.into(), slowest.into())
                get=|sketch| sketch.speed.millis().unwrap_or(0).into()
                set=|_, millis| Setting::Speed(Speed::Millis(millis as u16))
            />
        </Show>
        <h2>{t!(labels_rule_twists)}</h2>
        <div class="picker" role="group" aria-label=t!(labels_rule_twists)>
            {twists.collect_view()}
        </div>
        <p class="summaries">{summaries}</p>
    }
}

/// An empty field is not reported, since the player is about to type another number.
fn report_bad_number(editor: EditorHandle, typed: &str, reason: String) {
    if !typed.trim().is_empty() {
        editor.app.send(NoticeIntent::Report(reason));
    }
}

#[component]
fn SettingSlider(
    editor: EditorHandle,
    label: String,
    range: (u32, u32),
    get: fn(&Sketch) -> u32,
    set: fn(&Sketch, u32) -> Setting,
) -> impl IntoView {
    let value = Memo::new(move |_| get(&editor.committed.read()));
    let on_slide =
        Callback::new(move |value| editor.set(set(&editor.committed.get_untracked(), value)));
    view! { <Slider label min=range.0 max=range.1 value on_slide /> }
}

#[component]
fn GoalSettings(editor: EditorHandle) -> impl IntoView {
    let goal = Memo::new(move |_| editor.committed.read().goal);
    let kind = Memo::new(move |_| {
        let is_same_kind = |other: &Goal| other.counting(0) == goal.get().counting(0);
        DEFAULT_GOALS.into_iter().find(is_same_kind).unwrap_or(goal.get())
    });
    let pick = move |picked| {
        if picked != kind.get_untracked() {
            editor.set(Setting::Goal(picked));
        }
    };
    let count = Memo::new(move |_| goal.get().count().to_string());
    let type_count = Callback::new(move |text: String| match text.trim().parse::<u64>() {
        Ok(count) => {
            let count = count.try_into().unwrap_or(u16::MAX);
            editor.set(Setting::Goal(goal.get_untracked().counting(count)));
        }
        Err(_) => report_bad_number(editor, &text, t!(editor_bad_goal_count)),
    });
    let options = DEFAULT_GOALS.map(|goal| (names::goal_kind(goal), goal)).into();
    view! {
        <h2>{move || t!(editor_current_goal, goal = names::goal(goal.get()))}</h2>
        <Picker label=t!(editor_goals) options chosen=kind on_pick=Callback::new(pick) />
        <ShowLet some=move || count_label(kind.get()) let:label>
            <Field label input_mode="numeric" value=count on_type=type_count />
        </ShowLet>
    }
}

/// The label of the field for a goal's count, if the goal has one.
fn count_label(goal: Goal) -> Option<String> {
    match goal {
        Goal::Apples(_) => Some(t!(editor_apples_to_eat)),
        Goal::Exit(_) => Some(t!(editor_apples_before_exit)),
        Goal::Steps(_) => Some(t!(editor_steps_to_last)),
        Goal::Rivals => None,
    }
}
