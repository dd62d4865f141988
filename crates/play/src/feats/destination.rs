//! Where a player goes to do a feat.

use engine::{Maze, Mode, Rules, Seats, Setup, Size, Skill, Speed, Twists};

use super::list::Feat;
use super::measure::Measure;
use crate::navigation::Screen;
use crate::profile::Profile;
use crate::source::Source;

/// A snake can go round and round a board with an even side, and visit every cell.
const SMALL_BOARD: Size = Size::new(6, 6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Game(Source),
    /// Today's daily game.
    Today,
    /// The player has something to choose or to draw first.
    Screen(Screen),
}

impl Feat {
    /// A game has the speed that the player last chose for its mode, unless the feat sets one.
    pub fn destination(&self, profile: &Profile) -> Destination {
        let own = |mode| *profile.rules_of(mode);
        let classic = own(Mode::Classic);
        let twisted = |names: &[&str]| {
            let twists = Twists::named(names.iter().copied());
            solo(classic.with_twists(twists.expect("the tests open every feat's game")))
        };
        let duel = |skill| {
            let seats = Seats::new(1, 1, skill);
            let source =
                seats.and_then(|seats| Source::seated(profile.rules_of(Mode::Versus), seats));
            Destination::Game(source.expect("one player can meet one rival at any speed"))
        };
        match self.measure {
            Measure::Score => solo(classic),
            Measure::Filled => solo(classic.with_size(SMALL_BOARD).with_speed(Speed::Manual)),
            Measure::ArcadeScore => solo(own(Mode::Arcade)),
            Measure::FeastScore => solo(own(Mode::Feast)),
            Measure::ArenaScore => solo(own(Mode::Arena)),
            Measure::ChaseScore => solo(own(Mode::Chase)),
            Measure::MazeScore => solo(classic.with_maze(Maze::Mill)),
            Measure::BlazeScore => solo(classic.with_speed(Speed::Millis(Measure::BLAZE_MILLIS))),
            Measure::MixScore => twisted(&["wrap", "big", "portal"]),
            Measure::TailsBurnt => twisted(&["fire"]),
            Measure::Creatures => twisted(&["bonus"]),
            Measure::Locks => twisted(&["keys"]),
            Measure::Stars | Measure::Bosses => {
                Destination::Game(Source::Quest(profile.progress().next_level()))
            }
            Measure::Medal | Measure::Streak => Destination::Today,
            Measure::RivalBeaten => duel(Skill::Easy),
            Measure::HardRivalBeaten => duel(Skill::Hard),
            Measure::TwistsPlayed => Destination::Screen(Screen::Twists),
            Measure::MatchWithFriend => Destination::Screen(Screen::Versus),
            Measure::DrawnLevelWon => Destination::Screen(Screen::Editor),
        }
    }
}

fn solo(setup: Setup) -> Destination {
    Destination::Game(Source::fresh(Rules::new(setup).expect("the tests open every feat's game")))
}
