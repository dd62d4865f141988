use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::pictures;
use crate::game::{Maze, Mode, Rules, Setup, Size, Speed, Twist};
use crate::play::Choice;
use crate::ui::app::App;
use crate::ui::widgets::{Button, Keyed, Picker, Slider, SpeedPicker};
use crate::ui::words;

/// Every rule, with a preview that follows along.
#[component]
pub fn Custom() -> impl IntoView {
    let app = App::get();
    let setup = RwSignal::new(*app.session.read_untracked().choice().rules);

    let byte = |range: RangeInclusive<u8>| u32::from(*range.start())..=u32::from(*range.end());
    let slider = move |label, range, read: fn(&Setup) -> u32, write: fn(&mut Setup, u32)| {
        let value = Memo::new(move |_| read(&setup.read()));
        let on_slide = Callback::new(move |value| write(&mut setup.write(), value));
        view! { <Slider label range value on_slide /> }
    };
    let picker = move |label, names, read: fn(&Setup) -> usize, write: fn(&mut Setup, usize)| {
        let chosen = Callback::new(move |()| Some(read(&setup.read())));
        let on_pick = Callback::new(move |place| write(&mut setup.write(), place));
        view! { <h2>{label}</h2> <Picker label names chosen on_pick /> }
    };
    let twists = Twist::all().map(|twist| {
        let pressed = Memo::new(move |_| setup.read().twists.contains(twist));
        let toggle = move |()| {
            let twists = &mut setup.write().twists;
            *twists = if twists.contains(twist) { twists.without(twist) } else { twists.with(twist) };
        };
        let label = words::capitalised(twist.name());
        view! { <Button label class="switch" detail=twist.summary() pressed on_press=Callback::new(toggle) /> }
    });
    let millis = u32::from(*Speed::MILLIS.start())..=u32::from(*Speed::MILLIS.end());

    view! {
        <div class="custom">
            <Preview setup />
            <div>
                {picker("Start from", Mode::ALL.map(Mode::name).into(), |setup| setup.mode as usize, |setup, place| *setup = Mode::ALL[place].setup())}
                <h2>"Board"</h2>
                {slider("Columns", byte(Size::SIDES), |setup| setup.size.cols.into(), |setup, cols| setup.size.cols = cols as u8)}
                {slider("Rows", byte(Size::SIDES), |setup| setup.size.rows.into(), |setup, rows| setup.size.rows = rows as u8)}
                {slider("Apples", byte(Setup::APPLES), |setup| setup.apples.into(), |setup, apples| setup.apples = apples as u8)}
                <h2>"Speed"</h2>
                <SpeedPicker current=Signal::derive(move || setup.read().speed) on_pick=Callback::new(move |speed| setup.write().speed = speed) />
                {slider("ms a step", millis, |setup| setup.speed.millis().unwrap_or(0).into(), |setup, millis| setup.speed = Speed::Millis(millis as u16))}
                {picker("Maze", Maze::ALL.map(Maze::name).into(), |setup| setup.maze as usize, |setup, place| setup.maze = Maze::ALL[place])}
                <h2>"Twists"</h2>
                {twists.collect_view()}
            </div>
        </div>
    }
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
    view! { <div class="preview panel"><Keyed by=key>{content()}</Keyed></div> }
}
