use art::{Svg, pictures};
use leptos::prelude::*;
use play::GameState;
use play::quest::{Chapter, StarTarget};
use words::{names, t};

use super::texts::stars;
use crate::app::game::twist_lines::twist_lines;
use crate::app::handle::App;
use crate::widgets::Memo;
use crate::widgets::Picture;

const MAX_EXPLAINED_TWISTS: usize = 2;

/// A line of the card is a few words in bold, and then the rest.
type Line = (String, String);

/// All that the card says, which stays the same through a run.
#[derive(Clone, PartialEq)]
struct CardText {
    goal: String,
    tip: String,
    lessons: Vec<Line>,
    targets: Vec<Line>,
}

impl CardText {
    fn of(state: &GameState, star_targets: &[Line]) -> Option<Self> {
        let run = state.live_run()?;
        let level = run.level()?;
        let ghost = run.ghost().map(|ghost| {
            let (steps, score) = (ghost.replay().steps(), ghost.final_score());
            let owner = run.friend_name().map(|name| t!(friends_ghost, name));
            (owner.unwrap_or_else(|| t!(level_ghost)), t!(level_ghost_result, steps, score))
        });
        let pace = run.is_puzzle().then(|| (t!(level_turn_based), t!(level_turn_based_detail)));
        let twists = twist_lines(&Vec::from_iter(level.twists.iter()), MAX_EXPLAINED_TWISTS);
        let slow_target = run.is_slow().then(|| [(stars(1), t!(level_target_slow))]);
        let star_targets = slow_target.as_ref().map_or(star_targets, |only| only);
        Some(Self {
            goal: names::goal(level.goal),
            tip: run.source().quest_level().map(|level| level.tip()).unwrap_or_default(),
            lessons: pace.into_iter().chain(twists).collect(),
            targets: star_targets.iter().cloned().chain(ghost).collect(),
        })
    }
}

/// Shows the goal, the idea of the level, and what there is to beat. It never lies on the board,
/// and it stays through the run, so that the board keeps its size.
#[component]
pub fn LevelCard() -> impl IntoView {
    let app = App::get();
    let source = app.watch_steady(GameState::source);
    let star_targets = Memo::new(move |_| {
        let targets = source.get().quest_level().into_iter().flat_map(|level| level.star_targets());
        // Any win earns the first star, so the targets start with the second.
        Vec::from_iter(targets.zip(2..).map(|(target, count)| (stars(count), target_text(target))))
    });
    let text = app.watch_steady(move |state| CardText::of(state, &star_targets.read()));
    let list = |class: &'static str, lines: Vec<Line>| {
        let line = |(start, rest): Line| view! { <p><b>{start}</b> " " {rest}</p> };
        view! { <div class=class>{lines.into_iter().map(line).collect_view()}</div> }
    };

    move || {
        let CardText { goal, tip, lessons, targets } = text.get()?;
        let chapter = source.get().quest_number().and_then(Chapter::ending_with);
        let faces: Svg = chapter.iter().flat_map(|it| it.bosses).map(pictures::portrait).collect();
        let boss = chapter.map(|it| t!(level_boss, names = it.boss_names())).unwrap_or_default();
        Some(view! {
            <section class="board-card level-card" aria-label=t!(level_card_label)>
                <div>
                    <Picture class="boss-faces" svg=faces />
                    <h2>{goal}</h2>
                    <p><b>{boss}</b> " " {tip}</p>
                    {list("lessons", lessons)}
                    {list("targets", targets)}
                </div>
            </section>
        })
    }
}

fn target_text(target: StarTarget) -> String {
    match target {
        StarTarget::WithinSteps(steps) => t!(level_target_steps, steps),
        StarTarget::Score(score) => t!(level_target_score, score),
    }
}
