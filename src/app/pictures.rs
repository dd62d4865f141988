//! Pictures that more than one screen shows.

use art::Svg;
use art::wardrobe::Outfit;
use engine::{Game, Maze, Mode, Rules};
use leptos::prelude::*;
use play::Source;

use crate::widgets::Picture;

/// The board at the start of a game.
pub fn starting_board(source: Source, outfit: Outfit) -> Svg {
    art::pictures::board(Game::of(&source.scenario(), 0).board(), outfit)
}

pub fn maze_picture(maze: Maze) -> AnyView {
    let rules = Rules::new(Mode::Classic.setup().with_maze(maze));
    let source = rules.map(Source::fresh).unwrap_or_default();
    let svg = starting_board(source, Outfit::of_mode(Mode::Classic).without_emoji());
    view! { <Picture svg /> }.into_any()
}
