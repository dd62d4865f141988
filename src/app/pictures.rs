//! Pictures that more than one screen shows.

use art::Svg;
use art::wardrobe::Outfit;
use engine::Game;
use play::Source;

/// The board at the start of a game.
pub fn starting_board(source: Source, outfit: Outfit) -> Svg {
    art::pictures::board(Game::of(&source.scenario(), 0).board(), outfit)
}
