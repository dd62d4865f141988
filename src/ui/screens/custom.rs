use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::pictures;
use crate::game::{Maze, Mode, Rules, Setup, Size, Speed, Twist};
use crate::play::Choice;
use crate::ui::app::App;
use crate::ui::widgets::{Button, Keyed, Picker, Slider, SpeedPicker, When};
use crate::ui::words;

/// Every rule, with a preview that follows along.
#[component]
pub fn Custom() -> impl IntoView {
    let app = App::get();
    let setup = RwSignal::new(*app.session.read_untracked().choice().rules);

    let mode = Callback::new(move |()| Some(setup.read().mode as usize));
    let set_mode = Callback::new(move |place: usize| setup.set(Mode::ALL[place].setup()));
    let maze = Callback::new(move |()| Some(setup.read().maze as usize));
    let set_maze = Callback::new(move |place: usize| setup.write().maze = Maze::ALL[place]);
    let twists = Twist::all().map(|twist| view! { <TwistSwitch setup twist /> });

    view! {
        <div class="custom">
            <Preview setup />
            <div>
                <h2>"Start from"</h2>
                <Picker
                    label="Mode"
                    names=Mode::ALL.map(Mode::name).into()
                    chosen=mode
                    on_pick=set_mode
                />
                <h2>"Board"</h2>
                {count("Columns", Size::SIDES, setup, |setup| &mut setup.size.cols)}
                {count("Rows", Size::SIDES, setup, |setup| &mut setup.size.rows)}
                {count("Apples", Setup::APPLES, setup, |setup| &mut setup.apples)}
                <h2>"Speed"</h2>
                <SpeedFields setup />
                <h2>"Maze"</h2>
                <Picker
                    label="Maze"
                    names=Maze::ALL.map(Maze::name).into()
                    chosen=maze
                    on_pick=set_maze
                />
                <h2>"Twists"</h2>
                {twists.collect_view()}
            </div>
        </div>
    }
}

/// A slider for one small number of the setup.
fn count(
    label: &'static str,
    range: RangeInclusive<u8>,
    setup: RwSignal<Setup>,
    field: fn(&mut Setup) -> &mut u8,
) -> impl IntoView {
    let range = u32::from(*range.start())..=u32::from(*range.end());
    let value = Memo::new(move |_| u32::from(*field(&mut setup.get())));
    let on_slide = Callback::new(move |value| *field(&mut setup.write()) = value as u8);
    view! { <Slider label range value on_slide /> }
}

#[component]
fn SpeedFields(setup: RwSignal<Setup>) -> impl IntoView {
    let set = move |speed| setup.write().speed = speed;
    let millis = Memo::new(move |_| u32::from(setup.read().speed.millis().unwrap_or(0)));
    let (fastest, slowest) = Speed::MILLIS.into_inner();
    view! {
        <SpeedPicker
            current=Callback::new(move |()| setup.read().speed)
            on_pick=Callback::new(set)
        />
        <When is=Memo::new(move |_| millis.get() > 0)>
            <Slider
                label="ms a step"
                range=fastest.into()..=slowest.into()
                value=millis
                on_slide=Callback::new(move |millis| set(Speed::Millis(millis as u16)))
            />
        </When>
    }
}

#[component]
fn TwistSwitch(setup: RwSignal<Setup>, twist: &'static Twist) -> impl IntoView {
    let pressed = Memo::new(move |_| setup.read().twists.contains(twist));
    let on_press = Callback::new(move |()| {
        let twists = &mut setup.write().twists;
        *twists = if twists.contains(twist) { twists.without(twist) } else { twists.with(twist) };
    });
    let label = words::capitalised(twist.name());
    view! { <Button label class="switch" detail=twist.summary() pressed on_press /> }
}

/// The board and the Play button, or the reason why these rules cannot be played.
#[component]
fn Preview(setup: RwSignal<Setup>) -> impl IntoView {
    let app = App::get();
    let key = Memo::new(move |_| match Rules::new(setup.get()) {
        Ok(rules) => Choice::fresh(rules).query(),
        Err(refusal) => refusal.to_string(),
    });
    let content = move || match Rules::new(setup.get_untracked()) {
        Ok(rules) => {
            let on_press = app.does(move |session| session.choose(Choice::fresh(rules)));
            view! {
                <div role="img" aria-label="Preview" inner_html=pictures::of_rules(rules)></div>
                <p>{words::rules(rules)}</p>
                <Button label="Play" class="primary" on_press />
            }
            .into_any()
        }
        Err(refusal) => view! { <p role="alert">{refusal.to_string()}</p> }.into_any(),
    };
    view! {
        <div class="preview panel">
            <Keyed by=key>{content()}</Keyed>
        </div>
    }
}
