//! Three tabs on one storage and a fourth in another browser, doing anything at all.

use std::collections::{BTreeMap, BTreeSet};

use engine::RandomStream;
use engine::testing::random_turn;

use super::properties::INTENTS;
use super::*;
use crate::RunId;

const QUERIES: [&str; 4] = [
    "mode=classic&size=6x6&speed=manual",
    "mode=classic&size=6x6&speed=manual&seed=1",
    "mode=chase&size=7x7&apples=3",
    "daily=2026-01-15",
];
const SEEDS: u64 = 12;
const ACTIONS: u32 = 300;

struct World {
    random: RandomStream,
    /// The last is in a browser of its own.
    tabs: Vec<Tab>,
    backups: Vec<String>,
    /// Every run that has taken a step that counts.
    counted: BTreeSet<RunId>,
}

/// What one browser's storage holds.
#[derive(Default)]
struct Holdings {
    top_scores: Vec<u64>,
    games: u64,
    entered: BTreeSet<RunId>,
    /// The steps of each, or `None` for practice.
    unfinished: BTreeMap<RunId, Option<u64>>,
}

impl Holdings {
    fn of(tab: &Tab) -> Self {
        let mut holdings = Self::default();
        for table in tables().map(|source| tab.parts.profile.records(source)) {
            holdings.top_scores.push(table.top_score);
            holdings.games += table.totals().games;
            for run in table.recent_runs() {
                assert!(holdings.entered.insert(run.id), "a run is entered twice");
            }
        }
        let unfinished = tab.parts.profile.unfinished().into_iter();
        holdings.unfinished =
            unfinished.map(|run| (run.id, (!run.is_practice).then_some(run.steps))).collect();
        holdings
    }
}

fn tables() -> impl Iterator<Item = Source> {
    QUERIES.into_iter().map(|query| Source::from_query(query).unwrap())
}

impl World {
    fn new(seed: u64) -> Self {
        let first = Tab::open(QUERIES[0]);
        let others = [first.open_another(QUERIES[0]), first.open_another(QUERIES[1])];
        let tabs = [first].into_iter().chain(others).chain([Tab::open(QUERIES[0])]).collect();
        Self {
            random: RandomStream::new(seed, "tabs", 0),
            tabs,
            backups: Vec::new(),
            counted: BTreeSet::new(),
        }
    }

    fn act(&mut self, place: usize) {
        let Self { random, tabs, backups, counted } = self;
        let (tab, query) = (&mut tabs[place], random.pick(&QUERIES));
        let unfinished = tab.parts.profile.unfinished();
        let listed = unfinished.get(random.below(unfinished.len() + 1));
        match (random.below(24), listed) {
            (0, _) => *tab = tab.duplicate(),
            (1, _) => *tab = tab.open_another(query),
            (2 | 3, _) => {
                tab.apply(PageIntent::Suspend);
                *tab = if random.below(2) == 0 { tab.duplicate() } else { tab.open_another(query) };
            }
            (4, _) => tab.choose(query),
            (5, _) => _ = tab.apply(PageIntent::Refresh),
            (6, _) => _ = tab.traverse(random.pick(&[-1, 1])),
            (7, _) => backups.push(tab.export()),
            (8, _) if !backups.is_empty() => tab.import(&backups[random.below(backups.len())]),
            (9 | 10, Some(run)) => _ = tab.apply(PickIntent::Continue(run.id, run.source)),
            (11, Some(run)) => {
                tab.insist(NavigationIntent::Ask(Question::Discard(run.id, run.source)))
            }
            (12..16, _) => tab.insist(INTENTS[random.below(INTENTS.len())].clone()),
            _ => {
                if tab.status() != Status::Playing {
                    tab.show(&[Screen::Board]);
                    tab.apply(GameIntent::Proceed);
                }
                for _ in 0..random.below(15) {
                    counted.extend(tab.run().counts().then_some(tab.run().id()));
                    tab.go(&[random_turn(random, tab.game().board())]);
                }
            }
        }
        counted.extend(tab.run().counts().then_some(tab.run().id()));
    }

    /// Ends every run, and merges both browsers into each other.
    fn settle(&mut self) {
        for tab in &mut self.tabs {
            tab.apply(PageIntent::Suspend);
            for run in tab.parts.profile.unfinished() {
                tab.insist(NavigationIntent::Ask(Question::Discard(run.id, run.source)));
            }
        }
        for (from, to) in [(0, 3), (3, 0)] {
            let file = self.tabs[from].export();
            self.tabs[to].import(&file);
        }
    }
}

fn assert_nothing_lost(before: &Holdings, after: &Holdings) {
    let falls = before.top_scores.iter().zip(&after.top_scores).any(|(then, now)| now < then);
    assert!(!falls && after.games >= before.games, "a top score or a total fell");
    for (id, steps) in before.unfinished.iter().filter(|(_, steps)| steps.is_some()) {
        let goes_on = after.unfinished.get(id).is_some_and(|now| now >= steps);
        assert!(goes_on || after.entered.contains(id), "an unfinished run is lost");
    }
    for id in after.unfinished.keys().filter(|id| !before.unfinished.contains_key(id)) {
        assert!(!before.entered.contains(id), "a finished run has come back");
    }
}

#[test]
fn each_run_counts_once_no_unfinished_one_is_lost_and_no_top_score_falls() {
    let mut runs = 0;
    for seed in 0..SEEDS {
        println!("Seed {seed}");
        let mut world = World::new(seed);
        for _ in 0..ACTIONS {
            let place = world.random.below(world.tabs.len());
            let before = Holdings::of(&world.tabs[place]);
            world.act(place);
            assert_nothing_lost(&before, &Holdings::of(&world.tabs[place]));
        }
        world.settle();
        for place in [0, 3] {
            for file in &world.backups {
                world.tabs[place].import(file);
            }
            let holdings = Holdings::of(&world.tabs[place]);
            assert_eq!(
                (holdings.games, holdings.unfinished.len()),
                (world.counted.len() as u64, 0)
            );
        }
        runs += world.counted.len();
    }
    assert!(runs > 200, "too few runs to prove much: {runs}");
}
