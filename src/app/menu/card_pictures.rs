//! The pictures on the menu's cards.

use art::Svg;
use art::wardrobe::Outfit;
use bots::Rival;
use engine::{Match, Mode, Rules, Setup, Size, Skill, Twist};
use leptos::prelude::*;
use play::Source;
use play::quest::Chapter;

use crate::app::pictures::starting_board;
use crate::app::twists::DemoLoop;
use crate::app::wardrobe::AutopilotDemo;
use crate::widgets::Picture;

/// A moment of a small game under these rules.
pub fn game(setup: Setup, outfit: Outfit) -> Svg {
    AutopilotDemo::new(setup).picture(outfit)
}

/// Early moments of a few small matches.
pub fn matches(outfit: Outfit) -> Svg {
    const SEATS_AND_SEEDS: [(usize, u64); 4] = [(2, 1), (3, 2), (2, 3), (4, 4)];
    const STEPS: usize = 9;

    let picture = |(seats, seed)| {
        let setup = Mode::Versus.setup().with_size(Size::new(10, 8));
        let mut game = Match::new(Rules::new(setup).ok()?, seats, seed).ok()?;
        let rival = Rival::new(Skill::Normal, seed);
        for _ in 0..STEPS {
            let turn = |seat| Some(rival.choose(game.board(), seat));
            game.step(&Vec::from_iter((0..seats).map(turn)));
        }
        Some(art::pictures::board(game.board(), outfit))
    };
    SEATS_AND_SEEDS.into_iter().filter_map(picture).collect()
}

/// Moments from the demos of a few twists that are far apart in their list.
pub fn twists() -> Svg {
    const SHOWN: usize = 4;

    let twists = Twist::all().skip(4).step_by(5).take(SHOWN);
    twists.map(|twist| DemoLoop::new(twist.demo()).picture()).collect()
}

/// The starting boards of a few of the quest's levels, each in the world of its chapter.
#[component]
pub fn QuestPictures() -> impl IntoView {
    const LEVEL_NUMBERS: [usize; 4] = [2, 9, 19, 36];

    let picture = |number| {
        let world = Chapter::of_level(number)?.world;
        let svg = starting_board(Source::quest(number)?, Outfit::of_mode(Mode::Versus));
        Some(view! { <Picture svg attr:data-world=world /> })
    };
    view! { <i aria-hidden="true">{LEVEL_NUMBERS.into_iter().filter_map(picture).collect_view()}</i> }
}
