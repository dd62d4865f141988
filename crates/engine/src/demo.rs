use crate::{Direction, Game, Mode, Rules, Setup, Size, Twist, Twists};

const SIZE: Size = Size::new(10, 8);

/// Each twist's name, a seed, and moves as the letters `URDL`. They are kept apart from the twists,
/// so that only a page which shows demos downloads them.
const DEMOS: &[(&str, u64, &str)] = &[
    ("wrap", 355, "RRRRUUUUULLLLLLDDDDDDDLLLLLDDDDRRRRRRRRUUUURRRRRRRDDDD"),
    ("big", 329, "RUUULDDDDDDRRRRUUUULLUULLLLDDDDDLLUUUUURRRRRRRRDDDDLLL"),
    ("flying", 220, "UUULLLLDDDDRRRRRRUUULLLLLLUURRRRRRRDDDDDDLLLLLLUUURRRR"),
    ("levels", 726, "DDDRUUUUUUULLLLDDDDDDRRRRRRRUUULLLLLLLLLURRRRRRRRDDDDD"),
    ("bonus", 1028, "RRRUUULLDLLLLLURRRRRRRRDDDDLLLLLDLUUUUURRDDDDDDRUUUUUU"),
    ("blocks", 1139, "RRRRUUUULDDDDDDDLLLLLUUUUUUULLDDDDDDRRRRRRRUUULLLLLDDD"),
    ("portal", 884, "RRUUUUUUURRRRRDDRRRRRRRRRDDDDRRRRRRRRRRUUUUUUUUUUURRRD"),
    ("twin", 114, "UUULLLLRRRLLLDDDDDDRRRRRRRRRDDDDDLLLLLLDDDDDDDDDDDDDDD"),
    ("gentle", 984, "RDDRRRRRRRUUUUULLLLDDDDDDDDDDRRRRRRRRUUUUUULLDDLLLLLLU"),
    ("statue", 1411, "DDDLLLLUUUUUUURRRRRRRRDDDDDDDLLLLLLLLLUUUUUUURRRRRRRRR"),
    ("mines", 844, "RRRUULLDDDDDLLLLUUURRRRRRDDLLLLLLLLURRUUUURRDDDDRRRRUU"),
    ("mirror", 0, "RRUUUULLLLLLLLDDDDRRRRRRRRRDDLLLUUUUUURRDDDDDDLLLLLLLL"),
    ("harvest", 305, "RRRRDDDLLULLUULDDLLLDRRRRRRRUUUUUURULLLLLLLLLDDDDDDRRR"),
    ("dice", 509, "RRRRUUUULLLLLLLLLDDDDDDDRRRRRRRRRUUUUUULLLLLLLLULDDDDD"),
    ("shields", 426, "RDDDRRRULLLLUUUUUURRRDDDDDDLLLLLLUURRRRRRDDDLLLLLUUUUR"),
    ("gaps", 1236, "RRRRULLLLLDDRRUUUUULLDDDLDDDDRRRRRRUUULLLLLLLDDRRRRRUU"),
    ("fire", 442, "UUULLLLLDDDDDDRRRRRRULUUUUURDDDLLDDRUUUUURRULLDDDDDDLL"),
    ("crates", 46, "RRRRULLLLLLLLDRRURDDLUUUULLLDDDDRRUUUUURRRRRDDDDDLLLLL"),
    ("phase", 918, "RURRDDLLLLLLUUUUULDDDRRRRRRDDDLUUUURRRULLLLLLLULDRRRRD"),
    ("arrows", 976, "RUULDDDDDLLLLLUUUURRRRRRRDDDRRUUUULLLLDDDDRRRDRUULLLUU"),
    ("bridges", 412, "RRUUUULLLDDDDDDRRRRUUUUUULDDDDDDLURRRUULLLLLLLLDDRRRRR"),
    ("gates", 148, "RRRDDLLLLUUUULURRDDDDDDRRUUUULDDDLLLUUURRUURRDDDRRUUUU"),
    ("spikes", 1447, "DDRRRUUUUULLLLDDDDDDLLLUUURRRRRRUUUULLLLLLDDDDDDRRRRRR"),
    ("poison", 522, "ULLLUUURDDDLLDDDLUUURDRRRRDRRDRUUULLLLDDLLDDRRRRRUUUUU"),
    ("magnet", 102, "RRULLLLLDRRRRRDDLLLLLUUUUURRRRRDDDDDDLLLLLLURRRRRRRUUU"),
    ("night", 53, "RRUUULLLLLLLDDDDDDRRRRRRRRRUUUUUULLLLLLLLLDDDRRRRRRRRD"),
    ("keys", 120, "RDDDLLLLLLUUUUUURRRRRRDDDDDDLLLLLURRRUUUUURRRRRDLLLDDD"),
    ("zen", 1340, "RRRRRUULUUULLLLDRUUUUURRRRRUUULLLLLLLLDDRRRDDDDDDLLLLL"),
    ("tally", 385, "RRDRRUUULLLLDDDRRRUUULLLLLDDLUULDDDDDRRRUUUURRRRRDLLLL"),
];

/// A game of 30 to 60 steps on a small board, which the snake survives.
#[derive(Clone, Copy)]
pub struct Demo {
    pub rules: Rules,
    pub seed: u64,
    moves: &'static str,
}

#[doc(hidden)]
impl Twist {
    /// A short game that shows it at work.
    pub fn demo(&self) -> Demo {
        // Feast's snake starts with a body, which many twists need to show anything.
        let setup = Setup { size: SIZE, twists: Twists::NONE.with(self), ..Mode::Feast.setup() };
        let listed = DEMOS.iter().find(|(name, ..)| *name == self.name);
        let &(_, seed, moves) = listed.expect("every twist has a demo");
        Demo { rules: Rules::new(setup).expect("any one twist can be played"), seed, moves }
    }
}

impl Demo {
    /// The game before its first step.
    pub fn game(&self) -> Game {
        Game::new(self.rules, self.seed)
    }

    /// The direction of each step.
    pub fn moves(&self) -> impl Iterator<Item = Direction> + use<> {
        self.moves.chars().filter_map(Direction::from_initial)
    }
}
