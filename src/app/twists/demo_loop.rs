use art::wardrobe::Outfit;
use art::{Svg, pictures};
use engine::{Demo, Game, Mode};

/// The number of frames for which the end of a demo stays before the demo starts again.
const PAUSE_FRAMES: usize = 4;

/// Plays a twist's demo over and over.
pub struct DemoLoop {
    demo: Demo,
    game: Game,
    frame: usize,
}

impl DemoLoop {
    /// The loop starts well into the demo, so that even a still picture shows the twist at work.
    pub fn new(demo: Demo) -> Self {
        let mut demo_loop = Self { demo, game: demo.game(), frame: 0 };
        (0..demo.moves().count() * 2 / 3).for_each(|_| demo_loop.advance());
        demo_loop
    }

    pub fn advance(&mut self) {
        if self.frame == self.demo.moves().count() + PAUSE_FRAMES {
            (self.game, self.frame) = (self.demo.game(), 0);
            return;
        }
        if let Some(direction) = self.demo.moves().nth(self.frame) {
            self.game.step(Some(direction));
        }
        self.frame += 1;
    }

    pub fn picture(&self) -> Svg {
        pictures::board(self.game.board(), Outfit::of_mode(Mode::Classic).without_emoji())
    }
}
