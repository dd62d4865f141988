use art::wardrobe::{Category, WardrobeItem};
use words::t;

use super::measure::Measure;

#[derive(Debug, PartialEq, Eq)]
pub struct Feat {
    /// The name of the item that it earns. This also names the feat, in storage and in messages.
    pub prize: &'static str,
    pub measure: Measure,
    /// It may never rise, since that would take a prize away.
    pub target: u16,
}

const fn feat(prize: &'static str, measure: Measure, target: u16) -> Feat {
    Feat { prize, measure, target }
}

/// Of the feats that one game can do together, the harder comes later.
pub static FEATS: [Feat; 32] = [
    feat("strawberry", Measure::Score, 5),
    feat("frost", Measure::Score, 10),
    feat("storm", Measure::Score, 25),
    feat("volcano", Measure::Score, 50),
    feat("gold", Measure::Score, 100),
    feat("melon", Measure::Filled, 100),
    feat("neon", Measure::ArcadeScore, 20),
    feat("doughnut", Measure::FeastScore, 30),
    feat("glacier", Measure::ArenaScore, 15),
    feat("orange", Measure::ChaseScore, 10),
    feat("moss", Measure::MazeScore, 20),
    feat("comet", Measure::BlazeScore, 15),
    feat("candy", Measure::TwistsPlayed, 10),
    feat("cinder", Measure::TailsBurnt, 1),
    feat("tide", Measure::Creatures, 3),
    feat("knight", Measure::Locks, 10),
    feat("newt", Measure::MixScore, 20),
    feat("pear", Measure::Stars, 5),
    feat("castle", Measure::Bosses, 1),
    feat("pumpkin", Measure::Stars, 30),
    feat("star", Measure::Stars, 80),
    feat("clouds", Measure::Bosses, 5),
    feat("elder", Measure::Stars, 110),
    feat("blossom", Measure::Medal, 1),
    feat("grapes", Measure::Streak, 3),
    feat("sushi", Measure::Streak, 7),
    feat("galaxy", Measure::Medal, 3),
    feat("phoenix", Measure::Streak, 14),
    feat("dunes", Measure::RivalBeaten, 1),
    feat("shadow", Measure::HardRivalBeaten, 1),
    feat("marsh", Measure::MatchWithFriend, 1),
    feat("ink", Measure::DrawnLevelWon, 1),
];

impl Feat {
    /// The feat that earns the item of this name. Every player has an item that no feat earns.
    pub fn earning(item: &str) -> Option<&'static Self> {
        FEATS.iter().find(|feat| feat.prize == item)
    }

    pub fn title(&self) -> String {
        t!(feat_title[self.prize]).unwrap_or_default()
    }

    /// One sentence that says what to do.
    pub fn task(&self) -> String {
        let count = self.target;
        match self.measure {
            Measure::Score => t!(feat_task_score, count),
            Measure::Filled => t!(feat_task_filled),
            Measure::ArcadeScore => t!(feat_task_arcade, count),
            Measure::FeastScore => t!(feat_task_feast, count),
            Measure::ArenaScore => t!(feat_task_arena, count),
            Measure::ChaseScore => t!(feat_task_chase, count),
            Measure::MazeScore => t!(feat_task_maze, count),
            Measure::BlazeScore => t!(feat_task_blaze, count),
            Measure::MixScore => t!(feat_task_mix, count),
            Measure::TwistsPlayed => t!(feat_task_twists, count),
            Measure::TailsBurnt => t!(feat_task_burnt),
            Measure::Creatures => t!(feat_task_creatures, count),
            Measure::Locks => t!(feat_task_locks, count),
            Measure::Stars => t!(feat_task_stars, count),
            Measure::Bosses => t!(feat_task_bosses, count),
            Measure::Medal if count == 1 => t!(feat_task_any_medal),
            Measure::Medal => t!(feat_task_gold_medal),
            Measure::Streak => t!(feat_task_streak, count),
            Measure::RivalBeaten => t!(feat_task_rival),
            Measure::HardRivalBeaten => t!(feat_task_hard_rival),
            Measure::MatchWithFriend => t!(feat_task_friend),
            Measure::DrawnLevelWon => t!(feat_task_drawn),
        }
    }

    pub fn category(&self) -> Category {
        let item = WardrobeItem { name: self.prize };
        let category = Category::ALL.into_iter().find(|category| category.items().contains(&item));
        category.expect("the tests find every prize in the wardrobe")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_feat_has_a_title_and_a_prize_of_its_own() {
        let items = Vec::from_iter(Category::ALL.into_iter().flat_map(Category::items));
        for feat in &FEATS {
            assert_eq!(items.iter().filter(|item| item.name == feat.prize).count(), 1, "{feat:?}");
            assert_eq!(Feat::earning(feat.prize), Some(feat));
            assert_ne!(feat.title(), "", "{feat:?}");
        }
    }

    #[test]
    fn what_was_free_in_a_release_stays_free() {
        let items = Category::ALL.into_iter().flat_map(Category::items).map(|item| item.name);
        let free = Vec::from_iter(items.filter(|name| Feat::earning(name).is_none()));
        for name in "classic squares jade ember apple gem cherries plain meadow".split(' ') {
            assert!(free.contains(&name), "{name}");
        }
    }

    #[test]
    fn the_measures_are_named_in_their_own_order() {
        for (index, (measure, _)) in Measure::NAMED.into_iter().enumerate() {
            assert_eq!(measure as usize, index);
        }
    }
}
