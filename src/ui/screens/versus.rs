//! The Versus screen: matches that start with one press, and the rules of any other.

use leptos::prelude::*;

use super::pictures;
use super::preview::Preview;
use super::seats::SeatCards;
use crate::game::{Maze, Mode, Rules, Seats, Setup, Size, Skill, Speed, Twist};
use crate::play::Choice;
use crate::play::input::ScreenIntent;
use crate::ui::app::App;
use crate::ui::widgets::{Button, Picker};
use crate::ui::words;
use crate::wardrobe::Outfit;

/// With their players and their rivals.
const QUICK_MATCHES: [(&str, &str, usize, usize); 3] = [
    ("Two players", "Share the keyboard, or the screen.", 2, 0),
    ("One rival", "You against the computer.", 1, 1),
    ("Three rivals", "Four snakes, and one left alive.", 1, 3),
];

const SIZES: [(&str, Size); 5] = [
    ("small", Size::new(16, 12)),
    ("normal", Size::new(24, 18)),
    ("large", Size::new(32, 24)),
    ("vast", Size::new(48, 36)),
    ("tall", Size::new(16, 24)),
];

/// The match that is being set up.
#[derive(Clone, Copy)]
pub struct Lineup {
    app: App,
    pub choice: Memo<Choice>,
    pub outfit: Memo<Outfit>,
}

impl Lineup {
    fn new(app: App) -> Self {
        let last = Some(app.stage.read_untracked().run().choice).filter(|it| it.is_match());
        let first = last.and_then(|last| Choice::seated(last.rules, last.seats).ok());
        let first = first.unwrap_or(Choice::fresh(Mode::Versus.into()));
        Self {
            app,
            choice: app.navigation.watch(move |navigation| navigation.lineup().unwrap_or(first)),
            outfit: app.profile.watch(|it| Outfit::new(&it.wardrobe().picks, Mode::Versus)),
        }
    }

    pub fn watch<T>(self, look: impl Fn(Choice) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.app.navigation.watch(move |_| look(self.choice.get()))
    }

    pub fn seat(self, players: usize, rivals: usize, skill: Skill) {
        if let Ok(seats) = Seats::new(players, rivals, skill) {
            self.app.send(ScreenIntent::DraftMatch(*self.choice.get_untracked().rules, seats));
        }
    }

    fn on_pick<T: 'static>(self, change: fn(&mut Setup, T)) -> Callback<T> {
        Callback::new(move |picked| {
            let Choice { rules, seats, .. } = self.choice.get_untracked();
            let mut setup = *rules;
            change(&mut setup, picked);
            self.app.send(ScreenIntent::DraftMatch(setup, seats));
        })
    }

    /// Keeps the rules and the skill, unless these seats cannot play by them.
    fn start_with(self, players: usize, rivals: usize) {
        let Choice { rules, seats, .. } = self.choice.get_untracked();
        let choice = Seats::new(players, rivals, seats.skill()).and_then(|seats| {
            Choice::seated(rules, seats).or(Choice::seated(Mode::Versus.into(), seats))
        });
        if let Ok(choice) = choice {
            self.app.send(ScreenIntent::StartMatch(choice));
        }
    }
}

#[component]
pub fn Versus() -> impl IntoView {
    let lineup = Lineup::new(App::get());
    let quick_matches = QUICK_MATCHES.map(|(label, detail, players, rivals)| {
        let on_press = Callback::new(move |()| lineup.start_with(players, rivals));
        let picture = pictures::of_seats(players + rivals, lineup.outfit.get_untracked());
        let class = if players == 2 { "quick first" } else { "quick" };
        view! { <Button label detail class picture on_press /> }
    });
    let own_speed = Mode::Versus.setup().speed;
    let mut speeds = Vec::from(Speed::NAMED);
    let slower = speeds.iter().filter(|(_, speed)| speed.millis() > own_speed.millis()).count();
    speeds.insert(slower, ("brisk", own_speed));
    let twists = Twist::all().map(|twist| view! { <TwistChip lineup twist /> });
    let summaries = lineup
        .watch(|choice| Vec::from_iter(choice.rules.twists.iter().map(Twist::summary)).join(" "));

    view! {
        <div class="quick-matches">{quick_matches.collect_view()}</div>
        <div class="custom lineup">
            <LineupPreview lineup />
            <div>
                <SeatCards lineup />
                <h2>"Board"</h2>
                <Picker
                    label="Size"
                    options=SIZES.into()
                    chosen=lineup.watch(|choice| choice.rules.size)
                    on_pick=lineup.on_pick(|setup, size| setup.size = size)
                />
                <h2>"Speed"</h2>
                <Picker
                    label="Speed"
                    options=speeds
                    chosen=lineup.watch(|choice| choice.rules.speed)
                    on_pick=lineup.on_pick(|setup, speed| setup.speed = speed)
                />
                <h2>"Apples"</h2>
                <Picker
                    label="Apples"
                    options=vec![("1", 1), ("3", 3), ("5", 5), ("10", 10)]
                    chosen=lineup.watch(|choice| choice.rules.apples)
                    on_pick=lineup.on_pick(|setup, apples| setup.apples = apples)
                />
                <h2>"Maze"</h2>
                <Picker
                    label="Maze"
                    options=Maze::ALL.map(|maze| (maze.name(), maze)).into()
                    chosen=lineup.watch(|choice| choice.rules.maze)
                    on_pick=lineup.on_pick(|setup, maze| setup.maze = maze)
                />
                <h2>"Twists"</h2>
                <div class="picker" role="group" aria-label="Twists">
                    {twists.collect_view()}
                </div>
                <p class="summaries">{summaries}</p>
            </div>
        </div>
    }
}

/// One that no match can have is struck through, and a press on it gives the reason.
#[component]
fn TwistChip(lineup: Lineup, twist: &'static Twist) -> impl IntoView {
    let mut alone = Mode::Versus.setup();
    alone.twists = alone.twists.with(twist);
    let class = if Rules::new(alone).is_ok() { "" } else { "refused" };
    let toggle = lineup.on_pick(|setup, twist: &Twist| setup.twists = setup.twists.toggled(twist));
    view! {
        <Button
            label=words::capitalised(twist.name())
            class
            pressed=lineup.watch(move |choice| choice.rules.twists.contains(twist))
            on_press=Callback::new(move |()| toggle.run(twist))
        />
    }
}

#[component]
fn LineupPreview(lineup: Lineup) -> impl IntoView {
    let Lineup { app, choice, outfit } = lineup;
    let summary = |it: Choice| format!("{} · {}", words::seats(it.seats), words::rules(it.rules));
    view! {
        <div class="preview panel">
            <Preview
                choice
                picture=Signal::derive(move || pictures::of_start(choice.get(), outfit.get()))
                summary=lineup.watch(summary)
                on_play=Callback::new(move |choice| app.send(ScreenIntent::StartMatch(choice)))
            />
        </div>
    }
}
