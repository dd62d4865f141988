use crate::drawing::picture::picture;
use crate::game::{Demo, Game, Mode};
use crate::wardrobe::Outfit;

/// The beats for which the last frame stays before it starts again.
const REST: usize = 4;

/// A twist's demonstration, going round and round.
pub struct Reel {
    demo: Demo,
    game: Game,
    beat: usize,
}

impl Reel {
    /// It starts well in, so that even a still picture shows the twist at work.
    pub fn new(demo: Demo) -> Self {
        let mut reel = Self { demo, game: demo.game(), beat: 0 };
        (0..demo.moves().count() * 2 / 3).for_each(|_| reel.advance());
        reel
    }

    pub fn advance(&mut self) {
        if self.beat == self.demo.moves().count() + REST {
            (self.game, self.beat) = (self.demo.game(), 0);
            return;
        }
        if let Some(way) = self.demo.moves().nth(self.beat) {
            self.game.step(Some(way));
        }
        self.beat += 1;
    }

    pub fn picture(&self) -> String {
        picture(self.game.board(), Outfit::of_mode(Mode::Classic).drawn())
    }
}
