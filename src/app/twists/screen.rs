use engine::{Twist, Twists};
use gloo_timers::callback::Interval;
use leptos::prelude::*;
use play::{DraftIntent, Drafts, Mixer, PickIntent};
use words::{names, t};

use super::demo_loop::DemoLoop;
use super::mix_bar::MixBar;
use crate::app::handle::App;
use crate::app::screen_focus::ScreenFocus;
use crate::browser::dom::prefers_reduced_motion;
use crate::widgets::lifetime::keep;
use crate::widgets::{Memo, Picture, handler};

const FRAME_MILLIS: u32 = 220;

/// The tiles take these in turn. Their number is prime, so no column has one world throughout.
const WORLDS: [&str; 7] = ["meadow", "galaxy", "dunes", "marsh", "glacier", "volcano", "clouds"];

#[component]
pub fn TwistsScreen() -> impl IntoView {
    let app = App::get();
    let mixer = Mixer::new(app.game.read_untracked().run(), &app.profile.read_untracked());
    let mix = app.drafts.watch(Drafts::mix);
    let demos =
        Vec::from_iter(Twist::all().map(|twist| RwSignal::new(DemoLoop::new(twist.demo()))));
    let tiles = Twist::all()
        .zip(&demos)
        .zip(WORLDS.into_iter().cycle())
        .map(|((twist, &demo), world)| view! { <TwistTile twist demo world mixer mix /> })
        .collect_view();
    if !prefers_reduced_motion() {
        let advance = move || demos.iter().for_each(|demo| demo.write().advance());
        keep(Interval::new(FRAME_MILLIS, advance));
    }

    view! {
        <MixBar mixer mix />
        <ul class="gallery">{tiles}</ul>
    }
}

#[component]
fn TwistTile(
    twist: &'static Twist,
    demo: RwSignal<DemoLoop>,
    world: &'static str,
    mixer: Mixer,
    mix: Memo<Twists>,
) -> impl IntoView {
    let app = App::get();
    let source = mixer.with(Twists::NONE.with(twist)).expect("any one twist can be played");
    let best = app.profile.watch(move |profile| match profile.records(source).top_score {
        0 => t!(gallery_new),
        score => t!(gallery_best, score),
    });
    let is_mixed = Memo::new(move |_| mix.get().contains(twist));
    // Focus, and the scroll with it, comes back to the tile that was played.
    let is_on_board = app.game.read_untracked().source() == source;
    let card = if is_on_board { ScreenFocus::get().autofocus() } else { NodeRef::new() };

    view! {
        <li class:mixed=is_mixed>
            <button class="card" node_ref=card on:click=handler(move |_| app.send(PickIntent::Choose(source)))>
                <Picture svg=Signal::derive(move || demo.read().picture()) attr:data-world=world />
                <span>{names::twist(twist)}</span>
                <small>{names::twist_tagline(twist)}</small>
                <small class="best">{best}</small>
            </button>
            <button
                class="add"
                aria-label=t!(gallery_mix_twist, twist = names::twist(twist))
                aria-pressed=move || is_mixed.get().to_string()
                on:click=handler(move |_| app.send(DraftIntent::Mix(mix.get_untracked().toggled(twist))))
            >
                {t!(gallery_mix)}
            </button>
        </li>
    }
}
