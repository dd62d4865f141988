use std::ops::RangeInclusive;

use art::wardrobe::Outfit;
use engine::{Maze, Mode, Rules, Setup, Size, Speed, Twist};
use leptos::prelude::*;
use play::{PickIntent, Source};
use words::{errors, names, t};

use super::draft::RulesDraft;
use super::preview::GamePreview;
use crate::app::handle::App;
use crate::app::labels;
use crate::app::pictures::maze_picture;
use crate::app::settings::Advanced;
use crate::widgets::{Button, Memo, Picker, Show, Slider, SpeedPicker, widened};

#[component]
pub fn CustomScreen() -> impl IntoView {
    let draft = RulesDraft::new(App::get());
    let speed = draft.watch(|setup| setup.speed);
    let twists = Twist::all().map(|twist| view! { <TwistSwitch draft twist /> });

    view! {
        <div class="custom">
            <DraftPreview setup=draft.setup />
            <div>
                <h2>{t!(custom_start_from)}</h2>
                <Picker
                    label=t!(custom_mode)
                    options=Mode::SOLO.map(|mode| (names::mode(mode), mode)).into()
                    chosen=draft.watch(|setup| setup.mode)
                    on_pick=Callback::new(move |mode: Mode| draft.change(|setup| *setup = mode.setup()))
                />
                <h2>{t!(labels_rule_board)}</h2>
                <RuleSlider
                    draft
                    label=t!(labels_rule_columns)
                    range=widened(Size::SIDES)
                    get=|setup| setup.size.cols.into()
                    set=|setup, cols| setup.size.cols = cols as u8
                />
                <RuleSlider
                    draft
                    label=t!(labels_rule_rows)
                    range=widened(Size::SIDES)
                    get=|setup| setup.size.rows.into()
                    set=|setup, rows| setup.size.rows = rows as u8
                />
                <RuleSlider
                    draft
                    label=t!(labels_rule_apples)
                    range=widened(Setup::APPLES)
                    get=|setup| setup.apples.into()
                    set=|setup, apples| setup.apples = apples as u8
                />
                <h2>{t!(labels_rule_speed)}</h2>
                <SpeedPicker
                    speed
                    on_pick=Callback::new(move |speed| draft.change(|setup| setup.speed = speed))
                />
                <h2>{t!(labels_rule_maze)}</h2>
                <Picker
                    label=t!(labels_rule_maze)
                    options=Maze::ALL.map(|maze| (names::maze(maze), maze)).into()
                    chosen=draft.watch(|setup| setup.maze)
                    on_pick=Callback::new(move |maze| draft.change(|setup| setup.maze = maze))
                    picture=maze_picture
                />
                <h2>{t!(labels_rule_twists)}</h2>
                <div class="switches">{twists.collect_view()}</div>
                <Show when=move || speed.get() != Speed::Manual>
                    <Advanced>
                        <RuleSlider
                            draft
                            label=t!(labels_rule_step_delay)
                            range=widened(Speed::MILLIS)
                            get=|setup| setup.speed.millis().unwrap_or(0).into()
                            set=|setup, millis| setup.speed = Speed::Millis(millis as u16)
                        />
                    </Advanced>
                </Show>
            </div>
        </div>
    }
}

/// A slider for one number of the draft.
#[component]
fn RuleSlider(
    draft: RulesDraft,
    label: String,
    range: RangeInclusive<u32>,
    get: fn(Setup) -> u32,
    set: fn(&mut Setup, u32),
) -> impl IntoView {
    let (min, max) = range.into_inner();
    let on_slide = Callback::new(move |value| draft.preview_change(|setup| set(setup, value)));
    let on_release = Callback::new(move |()| draft.commit());
    view! { <Slider label min max value=draft.watch(get) on_slide on_release /> }
}

#[component]
fn TwistSwitch(draft: RulesDraft, twist: &'static Twist) -> impl IntoView {
    let pressed = Memo::new(move |_| draft.setup.read().twists.contains(twist));
    let on_press = Callback::new(move |()| {
        draft.change(|setup| setup.twists = setup.twists.toggled(twist));
    });
    let label = names::twist(twist);
    view! { <Button label class="switch" detail=names::twist_tagline(twist) pressed on_press /> }
}

/// The board and the Play button, or the reason why these rules cannot be played.
#[component]
fn DraftPreview(setup: Memo<Setup>) -> impl IntoView {
    let app = App::get();
    let rules = Memo::new(move |_| Rules::new(setup.get()));
    let error = move || rules.get().err().map(errors::rules);
    let source = Memo::new(move |_| rules.get().map(Source::fresh).unwrap_or_default());
    view! {
        <div class="preview panel">
            <Show
                when=move || rules.read().is_ok()
                fallback=move || view! { <p role="alert">{error}</p> }
            >
                <GamePreview
                    source
                    outfit=Signal::derive(move || Outfit::of_mode(source.get().rules().mode).without_emoji())
                    summary=Signal::derive(move || labels::rules(source.get().rules()))
                    on_play=Callback::new(move |source| app.send(PickIntent::Choose(source)))
                />
            </Show>
        </div>
    }
}
