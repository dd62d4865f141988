use leptos::prelude::*;

use super::{demand, stars};
use crate::play::{Phase, Stage};
use crate::ui::app::App;
use crate::ui::words::{self, capitalised};

/// The lines of more twists would hide the board, so those are only named.
const MOST_EXPLAINED: usize = 2;

/// All that the card says, which stays the same through a run.
#[derive(Clone, PartialEq)]
struct Brief {
    goal: String,
    tip: &'static str,
    /// Each line starts with a few words in bold.
    twists: Vec<(String, String)>,
    targets: Vec<(String, String)>,
}

impl Brief {
    fn of(stage: &Stage, quest_targets: &[(String, String)]) -> Option<Self> {
        let run = stage.live_run()?;
        let level = run.level()?;
        let is_explained = level.twists.iter().count() <= MOST_EXPLAINED;
        let twists = level.twists.iter().map(|twist| {
            (capitalised(twist.name()), if is_explained { twist.summary() } else { "" }.into())
        });
        let ghost = run.ghost().map(|ghost| {
            let steps = words::count(ghost.replay().steps().into(), "step");
            ("Ghost".into(), format!("{steps}, score {}", ghost.final_score()))
        });
        Some(Self {
            goal: level.goal.to_string(),
            tip: run.choice.quest_level().map_or("", |level| level.tip),
            twists: twists.collect(),
            targets: quest_targets.iter().cloned().chain(ghost).collect(),
        })
    }
}

/// The goal, the idea of the level, and what there is to beat. Where the page has no room beside
/// or above the board, it shows only until the start.
#[component]
pub fn LevelCard() -> impl IntoView {
    let stage = App::get().stage;
    let choice = stage.watch(Stage::choice);
    let quest_targets = Memo::new(move |_| {
        let targets = choice.get().quest_level().into_iter().flat_map(|level| level.star_targets());
        Vec::from_iter(targets.zip(2..).map(|(target, count)| (stars(count), demand(target))))
    });
    let brief = stage.watch(move |stage| Brief::of(stage, &quest_targets.read()));
    let has_started = stage.watch(|stage| stage.phase() != Phase::Ready);
    let list = |class: &'static str, lines: Vec<(String, String)>| {
        let line = |(start, rest): (String, String)| view! { <p><b>{start}</b> " " {rest}</p> };
        view! { <div class=class>{lines.into_iter().map(line).collect_view()}</div> }
    };

    move || {
        let Brief { goal, tip, twists, targets } = brief.get()?;
        Some(view! {
            <section class="level-card" class:started=has_started aria-label="Level">
                <h2>{goal}</h2>
                <p>{tip}</p>
                {list("lessons", twists)}
                {list("targets", targets)}
            </section>
        })
    }
}
