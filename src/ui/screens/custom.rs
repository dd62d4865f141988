use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::pictures;
use super::preview::Preview;
use crate::game::{Maze, Mode, Rules, Setup, Size, Speed, Twist};
use crate::play::Choice;
use crate::play::input::{Intent, ScreenIntent};
use crate::ui::app::App;
use crate::ui::widgets::{Button, Picker, Slider, SpeedPicker};
use crate::ui::words;

/// The rules that are being made.
#[derive(Clone, Copy)]
struct Draft {
    app: App,
    setup: Memo<Setup>,
    /// A slider's changes wait here until it is let go, since each change of the draft is written
    /// to the history, and browsers allow only a few such writes a second.
    sliding: RwSignal<Option<Setup>>,
}

impl Draft {
    fn new(app: App) -> Self {
        let sliding = RwSignal::new(None);
        let chosen = *app.stage.read_untracked().choice().rules;
        let setup = app.navigation.watch(move |it| sliding.get().or(it.draft()).unwrap_or(chosen));
        Self { app, setup, sliding }
    }

    fn watch<T: PartialEq + Send + Sync + 'static>(self, look: fn(Setup) -> T) -> Memo<T> {
        Memo::new(move |_| look(self.setup.get()))
    }

    fn changed(self, change: impl FnOnce(&mut Setup)) -> Setup {
        let mut setup = self.setup.get_untracked();
        change(&mut setup);
        setup
    }

    fn change(self, change: impl FnOnce(&mut Setup)) {
        self.app.send(ScreenIntent::Draft(self.changed(change)));
        self.sliding.set(None);
    }
}

/// Every rule, with a preview that follows along.
#[component]
pub fn Custom() -> impl IntoView {
    let draft = Draft::new(App::get());
    let speed = draft.watch(|setup| setup.speed);
    let twists = Twist::all().map(|twist| view! { <TwistSwitch draft twist /> });

    view! {
        <div class="custom">
            <DraftPreview setup=draft.setup />
            <div>
                <h2>"Start from"</h2>
                <Picker
                    label="Mode"
                    options=Mode::SOLO.map(|mode| (mode.name(), mode)).into()
                    chosen=draft.watch(|setup| setup.mode)
                    on_pick=Callback::new(move |mode: Mode| draft.change(|it| *it = mode.setup()))
                />
                <h2>"Board"</h2>
                <Number
                    draft
                    label="Columns"
                    range=widened(Size::SIDES)
                    get=|setup| setup.size.cols.into()
                    set=|setup, cols| setup.size.cols = cols as u8
                />
                <Number
                    draft
                    label="Rows"
                    range=widened(Size::SIDES)
                    get=|setup| setup.size.rows.into()
                    set=|setup, rows| setup.size.rows = rows as u8
                />
                <Number
                    draft
                    label="Apples"
                    range=widened(Setup::APPLES)
                    get=|setup| setup.apples.into()
                    set=|setup, apples| setup.apples = apples as u8
                />
                <h2>"Speed"</h2>
                <SpeedPicker
                    speed
                    on_pick=Callback::new(move |speed| draft.change(|setup| setup.speed = speed))
                />
                <Show when=move || speed.get() != Speed::Manual>
                    <Number
                        draft
                        label="Step delay"
                        range=widened(Speed::MILLIS)
                        get=|setup| setup.speed.millis().unwrap_or(0).into()
                        set=|setup, millis| setup.speed = Speed::Millis(millis as u16)
                    />
                </Show>
                <h2>"Maze"</h2>
                <Picker
                    label="Maze"
                    options=Maze::ALL.map(|maze| (maze.name(), maze)).into()
                    chosen=draft.watch(|setup| setup.maze)
                    on_pick=Callback::new(move |maze| draft.change(|setup| setup.maze = maze))
                />
                <h2>"Twists"</h2>
                {twists.collect_view()}
            </div>
        </div>
    }
}

fn widened<T: Into<u32>>(range: RangeInclusive<T>) -> RangeInclusive<u32> {
    let (min, max) = range.into_inner();
    min.into()..=max.into()
}

/// A slider for one number of the draft.
#[component]
fn Number(
    draft: Draft,
    label: &'static str,
    range: RangeInclusive<u32>,
    get: fn(Setup) -> u32,
    set: fn(&mut Setup, u32),
) -> impl IntoView {
    let (min, max) = range.into_inner();
    let on_slide = Callback::new(move |value| {
        draft.sliding.set(Some(draft.changed(|setup| set(setup, value))));
    });
    let on_release = Callback::new(move |()| draft.change(|_| {}));
    view! { <Slider label min max value=draft.watch(get) on_slide on_release /> }
}

#[component]
fn TwistSwitch(draft: Draft, twist: &'static Twist) -> impl IntoView {
    let pressed = Memo::new(move |_| draft.setup.read().twists.contains(twist));
    let on_press = Callback::new(move |()| {
        draft.change(|setup| setup.twists = setup.twists.toggled(twist));
    });
    let label = words::capitalised(twist.name());
    view! { <Button label class="switch" detail=twist.summary() pressed on_press /> }
}

/// The board and the Play button, or the reason why these rules cannot be played.
#[component]
fn DraftPreview(setup: Memo<Setup>) -> impl IntoView {
    let app = App::get();
    let rules = Memo::new(move |_| Rules::new(setup.get()));
    let refusal = move || rules.get().err().map(|refusal| refusal.to_string());
    let choice = Memo::new(move |_| rules.get().map(Choice::fresh).unwrap_or_default());
    view! {
        <div class="preview panel">
            <Show
                when=move || rules.read().is_ok()
                fallback=move || view! { <p role="alert">{refusal}</p> }
            >
                <Preview
                    choice
                    picture=Signal::derive(move || pictures::of_rules(choice.get().rules))
                    summary=Signal::derive(move || words::rules(choice.get().rules))
                    on_play=Callback::new(move |choice| app.send(Intent::Choose(choice)))
                />
            </Show>
        </div>
    }
}
