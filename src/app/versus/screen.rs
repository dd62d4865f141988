//! The Versus screen: matches that start with one press, and the rules of any other.

use art::{Svg, pictures};
use engine::{Maze, Mode, Rules, Size, Twist};
use leptos::prelude::*;
use play::{PickIntent, Source};
use words::{list, names, t};

use super::draft::MatchDraft;
use super::seats::SeatCards;
use crate::app::custom::{GamePreview, maze_picture};
use crate::app::handle::App;
use crate::app::labels;
use crate::app::screen_focus::ScreenFocus;
use crate::widgets::{Button, Picker, Picture, SpeedPicker};

const APPLE_COUNTS: [u8; 4] = [1, 3, 5, 10];

#[component]
pub fn VersusScreen() -> impl IntoView {
    let draft = MatchDraft::new(App::get());
    let twists = Twist::all().map(|twist| view! { <TwistToggle draft twist /> });
    let summaries = draft
        .watch(|source| list::sentences(source.rules().twists.iter().map(names::twist_summary)));

    view! {
        <QuickMatches draft />
        <div class="custom match-setup">
            <DraftPreview draft />
            <div>
                <SeatCards draft />
                <h2>{t!(labels_rule_board)}</h2>
                <Picker
                    label=t!(versus_size)
                    options=size_options()
                    chosen=draft.watch(|source| source.rules().size)
                    on_pick=draft.on_pick(|setup, size| setup.size = size)
                />
                <h2>{t!(labels_rule_speed)}</h2>
                <SpeedChoice draft />
                <h2>{t!(labels_rule_apples)}</h2>
                <Picker
                    label=t!(labels_rule_apples)
                    options=APPLE_COUNTS.map(|count| (count.to_string(), count)).into()
                    chosen=draft.watch(|source| source.rules().apples)
                    on_pick=draft.on_pick(|setup, apples| setup.apples = apples)
                />
                <h2>{t!(labels_rule_maze)}</h2>
                <Picker
                    label=t!(labels_rule_maze)
                    options=Maze::ALL.map(|maze| (names::maze(maze), maze)).into()
                    chosen=draft.watch(|source| source.rules().maze)
                    on_pick=draft.on_pick(|setup, maze| setup.maze = maze)
                    picture=maze_picture
                />
                <h2>{t!(labels_rule_twists)}</h2>
                <div class="picker" role="group" aria-label=t!(labels_rule_twists)>
                    {twists.collect_view()}
                </div>
                <p class="summaries">{summaries}</p>
            </div>
        </div>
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
fn SpeedChoice(draft: MatchDraft) -> impl IntoView {
    let default = Mode::Versus.setup().speed;
    let speed = draft.watch(|source| source.rules().speed);
    let on_pick = draft.on_pick(|setup, speed| setup.speed = speed);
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

#[component]
fn QuickMatches(draft: MatchDraft) -> impl IntoView {
    let outfit = draft.outfit.get_untracked().without_emoji();
    let button =
        move |label: String, detail: Signal<String>, players: usize, rivals: usize, node_ref| {
            let on_press = Callback::new(move |()| draft.start_with(players, rivals));
            let portrait = |seat| pictures::portrait(outfit.dragon_of(seat));
            let svg = Svg::from_iter((0..players + rivals).map(portrait));
            view! {
                <Button label detail class="quick" node_ref on_press>
                    <Picture svg />
                </Button>
            }
        };
    let autofocus = ScreenFocus::get().autofocus();
    let two_players_detail = draft.watch(|source| match source.rules().speed.millis() {
        Some(_) => t!(versus_two_players_detail),
        None => t!(versus_two_players_timed),
    });
    view! {
        <div class="quick-matches">
            {button(t!(versus_two_players), two_players_detail.into(), 2, 0, autofocus)}
            {button(t!(versus_one_rival), t!(versus_one_rival_detail).into(), 1, 1, NodeRef::new())}
            {button(t!(versus_three_rivals), t!(versus_three_rivals_detail).into(), 1, 3, NodeRef::new())}
        </div>
    }
}

/// A twist that no match can have is struck through, and a press on it gives the reason.
#[component]
fn TwistToggle(draft: MatchDraft, twist: &'static Twist) -> impl IntoView {
    let mut alone = Mode::Versus.setup();
    alone.twists = alone.twists.with(twist);
    let class = if Rules::new(alone).is_ok() { "" } else { "refused" };
    let toggle = draft.on_pick(|setup, twist: &Twist| setup.twists = setup.twists.toggled(twist));
    view! {
        <Button
            label=names::twist(twist)
            class
            pressed=draft.watch(move |source| source.rules().twists.contains(twist))
            on_press=Callback::new(move |()| toggle.run(twist))
        />
    }
}

#[component]
fn DraftPreview(draft: MatchDraft) -> impl IntoView {
    let app = App::get();
    let summary = |source: Source| {
        list::details([labels::seats(source.seats()), labels::rules(source.rules())])
    };
    view! {
        <div class="preview panel">
            <GamePreview
                source=draft.source
                outfit=draft.outfit
                summary=draft.watch(summary)
                on_play=Callback::new(move |source| app.send(PickIntent::Start(source)))
            />
        </div>
    }
}
