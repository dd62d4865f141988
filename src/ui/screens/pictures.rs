//! Small SVG pictures: the menu's cards, the preview of a board, and the chart of scores.
//!
//! They hold only numbers and fixed text, which is what makes them safe as markup.

use super::reel::Reel;
use super::showcase::Showcase;
use crate::drawing::picture::{picture, portrait};
use crate::game::{Game, Match, Mode, Rules, Setup, Size, Skill, Twist};
use crate::play::Choice;
use crate::quest::QuestWorld;
use crate::rival::Rival;
use crate::wardrobe::Outfit;

/// A moment of a small game under these rules.
pub fn of_play(setup: Setup, outfit: Outfit) -> String {
    Showcase::new(setup).picture(outfit)
}

/// The start of a game with these rules.
pub fn of_rules(rules: Rules) -> String {
    of_start(Choice::fresh(rules), Outfit::of_mode(rules.mode).drawn())
}

pub fn of_start(choice: Choice, outfit: Outfit) -> String {
    picture(Game::of(&choice.scenario(), 0).board(), outfit)
}

/// The faces of the first so many seats.
pub fn of_seats(seats: usize, outfit: Outfit) -> String {
    (0..seats).map(|seat| portrait(outfit.drawn().dragon_of(seat))).collect()
}

/// Early moments of a few small matches.
pub fn of_matches(outfit: Outfit) -> String {
    const SEATS_AND_SEEDS: [(usize, u64); 4] = [(2, 1), (3, 2), (2, 3), (4, 4)];
    const STEPS: usize = 9;

    let moment = |(seats, seed)| {
        let setup = Setup { size: Size::new(10, 8), ..Mode::Versus.setup() };
        let mut contest = Match::new(Rules::new(setup).ok()?, seats, seed).ok()?;
        let rival = Rival::new(Skill::Normal, seed);
        for _ in 0..STEPS {
            let turn = |seat| Some(rival.choose(contest.board(), seat));
            contest.step(&Vec::from_iter((0..seats).map(turn)));
        }
        Some(picture(contest.board(), outfit))
    };
    SEATS_AND_SEEDS.into_iter().filter_map(moment).collect()
}

/// The starts of a few of the quest's levels, each on the ground of its world.
pub fn of_quest(outfit: Outfit) -> String {
    const NUMBERS: [usize; 4] = [2, 9, 19, 36];

    let start = |number| {
        let (ground, start) =
            (QuestWorld::of_level(number)?.ground, of_start(Choice::quest(number)?, outfit));
        Some(format!(r#"<b data-world="{ground}">{start}</b>"#))
    };
    NUMBERS.into_iter().filter_map(start).collect()
}

/// A moment from the demonstrations of a few of the twists, far apart in their list.
pub fn of_twists() -> String {
    const SHOWN: usize = 4;

    let twists = Twist::all().skip(4).step_by(5).take(SHOWN);
    twists.map(|twist| Reel::new(twist.demo()).picture()).collect()
}

/// One bar for each score, the highest reaching the top.
pub fn of_scores(scores: &[u64]) -> String {
    const HEIGHT: u64 = 600;

    let highest = scores.iter().copied().max().unwrap_or(0).max(1);
    let mut bars = String::new();
    for (place, score) in scores.iter().enumerate() {
        bars += &format!("M{place} 6v-{}e-2", (score * HEIGHT / highest).max(8));
    }
    format!(r#"<svg class="picture" viewBox="-.5 -.5 30 7"><path d="{bars}"/></svg>"#)
}
