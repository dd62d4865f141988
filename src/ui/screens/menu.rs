use leptos::prelude::*;

use super::unfinished::UnfinishedGames;
use super::{pictures, title};
use crate::drawing::picture::portrait;
use crate::game::{Mode, Setup, Twist};
use crate::play::input::{Intent, ScreenIntent};
use crate::play::{Choice, Date, Medal, Phase, Profile, Screen, Stage};
use crate::ui::app::App;
use crate::ui::controls::SpeedOfChoice;
use crate::ui::widgets::Button;
use crate::ui::{daily, words};
use crate::wardrobe::Outfit;

const OTHER_SCREENS: &[Screen] = &[
    Screen::Editor,
    Screen::Wardrobe,
    Screen::Calendar,
    Screen::Custom,
    Screen::Records,
    Screen::Settings,
];

fn summary(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "The dragon, an apple and four walls.",
        Mode::Arcade => "Faster with every level.",
        Mode::Feast => "A vast board, with big apples.",
        Mode::Arena => "A long snake in a 3D arena.",
        Mode::Chase => "The apples have wings.",
        Mode::Versus => "Up to four snakes: friends, rivals or both.",
    }
}

#[component]
pub fn Menu() -> impl IntoView {
    let app = App::get();
    let today = app.stage.watch(Stage::today);
    let has_speeds = app.stage.watch(|stage| stage.run().may_change_speed());
    let awaits_race = app.stage.watch(|it| it.ghost().is_some() && it.phase() == Phase::Ready);
    let picks = app.profile.read_untracked().wardrobe().picks.clone();
    let picture = move |setup: Setup| pictures::of_play(setup, Outfit::new(&picks, setup.mode));

    let cards = Mode::SOLO.map(|mode| {
        view! {
            <Button
                label=words::capitalised(mode.name())
                class="card"
                name=mode.name()
                picture=picture(mode.setup())
                detail=summary(mode)
                on_press=app.sends(Intent::Choose(Choice::fresh(mode.into())))
            />
        }
    });
    let screens = OTHER_SCREENS.iter().map(|&screen| {
        let on_press = app.sends(Intent::Show(screen));
        view! { <Button label=title(screen) name=screen.name() on_press /> }
    });

    view! {
        <section class="panel hero">
            <div class="row">
                <Button
                    label="Play"
                    class="primary first"
                    on_press=app.sends(Intent::Show(Screen::Board))
                />
                <Show when=move || has_speeds.get()>
                    <SpeedOfChoice />
                </Show>
                <Show when=move || awaits_race.get()>
                    <Button label="Leave the race" on_press=app.sends(ScreenIntent::LeaveRace) />
                </Show>
            </div>
            // Last, since a new speed can make it a line longer.
            <p>{app.stage.watch(on_the_board)}</p>
        </section>
        <div class="row wide">
            {screens.collect_view()}
            <Button label="Watch" on_press=app.sends(ScreenIntent::WatchAutopilot) />
        </div>
        <UnfinishedGames />
        <div class="cards">
            <Button
                label="Quest"
                class="card strip"
                name=Screen::Quest.name()
                picture=pictures::of_quest(Outfit::of_mode(Mode::Versus))
                detail=app.profile.watch(state_of_quest)
                on_press=app.sends(Intent::Show(Screen::Quest))
            />
            {cards.collect_view()}
            <Button
                label=Signal::derive(move || daily::name(today.get()))
                class="card"
                name="daily"
                picture=picture(Setup { apples: 3, ..Mode::Classic.setup() })
                detail=app.profile.watch(move |profile| state_of_daily(profile, today.get()))
                on_press=app.sends(Intent::ChooseToday)
            />
            <Button
                label="Versus"
                class="card strip"
                name=Screen::Versus.name()
                picture=pictures::of_matches(Outfit::new(&app.profile.read_untracked().wardrobe().picks, Mode::Versus))
                detail=summary(Mode::Versus)
                on_press=app.sends(Intent::Show(Screen::Versus))
            />
            <Button
                label="Twists"
                class="card strip"
                name=Screen::Twists.name()
                picture=pictures::of_twists()
                detail=format!("{} ways to bend the rules. Play one, or mix them.", Twist::all().count())
                on_press=app.sends(Intent::Show(Screen::Twists))
            />
        </div>
        <PastDaily today />
    }
}

/// The head of the player's dragon, beside the game's name.
#[component]
pub fn Logo() -> impl IntoView {
    let outfit = App::get().outfit();
    view! { <i class="logo" inner_html=move || portrait(outfit.get().drawn().dragon)></i> }
}

fn state_of_quest(profile: &Profile) -> String {
    format!("Forty levels in five worlds. Stars: {}.", profile.progress().total_stars())
}

fn state_of_daily(profile: &Profile, today: Date) -> String {
    let choice = Choice::daily(today);
    let score = profile.records(choice).top_score;
    let won = Medal::won_by(score, choice.rules).map_or("", Medal::emoji);
    let aim = match Medal::next_after(score, choice.rules) {
        Some(medal) => format!("{} at {}", medal.name(), medal.target(choice.rules)),
        None => daily::time_to_next(),
    };
    format!("{won} A new game each day. {aim}. Streak: {}.", profile.streak(today))
}

/// What Play leads to.
fn on_the_board(stage: &Stage) -> String {
    let game = words::game(stage.choice());
    match (stage.replay().scenario.goal(), stage.run().ghost()) {
        (Some(goal), _) => format!("{game} · {goal}"),
        (None, Some(ghost)) => format!("{game} · Race against {}", ghost.final_score()),
        (None, None) => format!("{game} · Top score {}", stage.top_score()),
    }
}

#[component]
fn PastDaily(today: Memo<Date>) -> impl IntoView {
    let app = App::get();
    let yesterday = today.get_untracked().previous().map(|date| date.to_string());
    let date = RwSignal::new(yesterday.unwrap_or_default());
    let open = Callback::new(move |()| app.send(ScreenIntent::ChooseDate(date.get_untracked())));
    view! {
        <div class="row">
            <label>
                "An earlier daily game "
                <input
                    type="date"
                    max=move || today.get().to_string()
                    value=date.get_untracked()
                    on:input=move |event| date.set(event_target_value(&event))
                />
            </label>
            <Button label="Open" on_press=open />
        </div>
    }
}
