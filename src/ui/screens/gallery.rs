//! A tile for each twist, to play it or to mix it with others.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::reel::Reel;
use crate::browser::dom::wants_stillness;
use crate::game::{Twist, Twists};
use crate::play::input::{Intent, ScreenIntent};
use crate::play::{Mixer, Navigation};
use crate::ui::app::App;
use crate::ui::lifetime::keep;
use crate::ui::sharing::{Sharing, SharingStatus};
use crate::ui::widgets::Button;
use crate::ui::words::capitalised;

const BEAT_MILLIS: u32 = 220;

#[component]
pub fn Gallery() -> impl IntoView {
    let app = App::get();
    let mixer = Mixer::beside(app.stage.read_untracked().run());
    let mix = app.navigation.watch(Navigation::mix);
    let beat = RwSignal::new(0_u32);
    if !wants_stillness() {
        keep(Interval::new(BEAT_MILLIS, move || *beat.write() += 1));
    }
    let tiles = Twist::all().map(|twist| view! { <Tile twist mixer mix beat=beat.read_only() /> });

    view! {
        <MixBar mixer mix />
        <ul class="gallery">{tiles.collect_view()}</ul>
    }
}

/// What is picked and what to do with it, or the reason why it cannot be played.
#[component]
fn MixBar(mixer: Mixer, mix: Memo<Twists>) -> impl IntoView {
    let app = App::get();
    let sharing = Sharing::default();
    let is_empty = Memo::new(move |_| mix.get() == Twists::NONE);
    let choice = Memo::new(move |_| mixer.with(mix.get()));
    let disabled = Memo::new(move |_| is_empty.get() || choice.read().is_err());
    let words = move || match choice.get() {
        _ if is_empty.get() => "Press a twist to play it, or Mix to put several together.".into(),
        Ok(_) => Vec::from_iter(mix.get().iter().map(|it| capitalised(it.name()))).join(" + "),
        Err(refusal) => refusal.to_string(),
    };
    let play = Callback::new(move |()| {
        if let Ok(choice) = choice.get_untracked() {
            app.send(Intent::Choose(choice));
        }
    });
    let share = Callback::new(move |()| {
        if let Ok(choice) = choice.get_untracked() {
            sharing.pass_on_rules(choice);
        }
    });

    view! {
        <section class="panel mix" aria-label="Your mix">
            <p aria-live="polite" tabindex="0" class:refused=move || choice.read().is_err()>
                {words}
            </p>
            <div class="row">
                <Button label="Play mix" class="primary" disabled on_press=play />
                <Button label="Share" disabled on_press=share />
                <Button label="Clear" disabled=is_empty on_press=app.sends(ScreenIntent::Mix(Twists::NONE)) />
                <Button label="Surprise me" class="surprise" on_press=app.sends(ScreenIntent::Surprise) />
            </div>
            <SharingStatus sharing />
        </section>
    }
}

#[component]
fn Tile(
    twist: &'static Twist,
    mixer: Mixer,
    mix: Memo<Twists>,
    beat: ReadSignal<u32>,
) -> impl IntoView {
    let app = App::get();
    let name = capitalised(twist.name());
    let choice = mixer.with(Twists::NONE.with(twist)).expect("any one twist can be played");
    let best = app.profile.watch(move |profile| match profile.records(choice).top_score {
        0 => "New".to_owned(),
        score => format!("Best {score}"),
    });
    let is_mixed = Memo::new(move |_| mix.get().contains(twist));
    // Focus, and the scroll with it, comes back to the tile that was played.
    let is_on_board = app.stage.read_untracked().choice() == choice;
    let mut reel = Reel::new(twist.demo());
    let frame = move || {
        if beat.get() > 0 {
            reel.advance();
        }
        reel.picture()
    };

    view! {
        <li class:mixed=is_mixed>
            <button class="card" class:first=is_on_board on:click=move |_| app.send(Intent::Choose(choice))>
                <i inner_html=frame></i>
                <span>{name.clone()}</span>
                <small>{twist.summary()}</small>
                <small class="best">{best}</small>
            </button>
            <button
                class="add"
                aria-label=format!("Mix {name}")
                aria-pressed=move || is_mixed.get().to_string()
                on:click=move |_| app.send(ScreenIntent::Mix(mix.get_untracked().toggled(twist)))
            >
                "Mix"
            </button>
        </li>
    }
}
