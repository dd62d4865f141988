//! The pickers for the rules of a match, here or in a room.

use engine::{Maze, Mode, Rules, Setup, Size, Speed, Twist};
use leptos::prelude::*;
use words::{list, names, t};

use crate::app::pictures::maze_picture;
use crate::widgets::{Button, Memo, Picker, SpeedPicker};

const APPLE_COUNTS: [u8; 4] = [1, 3, 5, 10];

#[derive(Clone, Copy)]
struct Editing {
    rules: Memo<Rules>,
    on_change: Callback<Setup>,
}

impl Editing {
    /// A picker's action that changes the rules.
    fn on_pick<T: 'static>(self, change: fn(&mut Setup, T)) -> Callback<T> {
        Callback::new(move |picked| {
            let mut setup = *self.rules.get_untracked();
            change(&mut setup, picked);
            self.on_change.run(setup);
        })
    }
}

/// `on_change` gets rules that have not been checked.
#[component]
pub fn RulePickers(rules: Memo<Rules>, on_change: Callback<Setup>) -> impl IntoView {
    let editing = Editing { rules, on_change };
    let twists = Twist::all().map(|twist| view! { <TwistToggle editing twist /> });
    let summaries = move || list::sentences(rules.get().twists.iter().map(names::twist_summary));
    view! {
        <h2>{t!(labels_rule_board)}</h2>
        <Picker
            label=t!(versus_size)
            options=size_options()
            chosen=Memo::new(move |_| rules.get().size)
            on_pick=editing.on_pick(|setup, size| setup.size = size)
        />
        <h2>{t!(labels_rule_speed)}</h2>
        <SpeedChoice
            speed=Memo::new(move |_| rules.get().speed)
            on_pick=editing.on_pick(|setup, speed| setup.speed = speed)
        />
        <h2>{t!(labels_rule_apples)}</h2>
        <Picker
            label=t!(labels_rule_apples)
            options=APPLE_COUNTS.map(|count| (count.to_string(), count)).into()
            chosen=Memo::new(move |_| rules.get().apples)
            on_pick=editing.on_pick(|setup, apples| setup.apples = apples)
        />
        <h2>{t!(labels_rule_maze)}</h2>
        <Picker
            label=t!(labels_rule_maze)
            options=Maze::ALL.map(|maze| (names::maze(maze), maze)).into()
            chosen=Memo::new(move |_| rules.get().maze)
            on_pick=editing.on_pick(|setup, maze| setup.maze = maze)
            picture=maze_picture
        />
        <h2>{t!(labels_rule_twists)}</h2>
        <div class="picker" role="group" aria-label=t!(labels_rule_twists)>
            {twists.collect_view()}
        </div>
        <p class="summaries">{summaries}</p>
    }
}

fn size_options() -> Vec<(String, Size)> {
    vec![
        (t!(versus_size_small), Size::new(16, 12)),
        (t!(versus_size_normal), Size::new(24, 18)),
        (t!(versus_size_large), Size::new(32, 24)),
        (t!(versus_size_vast), Size::new(48, 36)),
        (t!(versus_size_tall), Size::new(16, 24)),
    ]
}

/// The named speeds, and the default speed of a match, which lies between two of them.
#[component]
fn SpeedChoice(speed: Memo<Speed>, on_pick: Callback<Speed>) -> impl IntoView {
    let default = Mode::Versus.setup().speed;
    view! {
        <div class="row">
            <SpeedPicker speed on_pick />
            <Button
                label=t!(versus_speed_default)
                pressed=Signal::derive(move || speed.get() == default)
                on_press=Callback::new(move |()| on_pick.run(default))
            />
        </div>
    }
}

/// A twist that no match can have is struck through, and a press on it gives the reason.
#[component]
fn TwistToggle(editing: Editing, twist: &'static Twist) -> impl IntoView {
    let mut alone = Mode::Versus.setup();
    alone.twists = alone.twists.with(twist);
    let class = if Rules::new(alone).is_ok() { "" } else { "refused" };
    let toggle = editing.on_pick(|setup, twist: &Twist| setup.twists = setup.twists.toggled(twist));
    view! {
        <Button
            label=names::twist(twist)
            class
            pressed=Signal::derive(move || editing.rules.get().twists.contains(twist))
            on_press=Callback::new(move |()| toggle.run(twist))
        />
    }
}
