use super::{Category, Requirement, WardrobeItem};

/// The best that a player has ever done. It never falls, so an unlocked item stays unlocked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Achievements {
    pub score: u64,
    pub streak: u64,
    pub stars: u64,
}

impl Achievements {
    pub fn best_of(self, other: Self) -> Self {
        Self {
            score: self.score.max(other.score),
            streak: self.streak.max(other.streak),
            stars: self.stars.max(other.stars),
        }
    }

    pub fn meet(self, requirement: Requirement) -> bool {
        match requirement {
            Requirement::Free => true,
            Requirement::Score(score) => self.score >= score,
            Requirement::Streak(days) => self.streak >= days,
            Requirement::Stars(stars) => self.stars >= stars,
        }
    }

    /// The items that these achievements unlock and those `before` did not.
    pub fn unlocked_since(self, before: Self) -> Vec<(Category, WardrobeItem)> {
        Category::ALL
            .into_iter()
            .flat_map(|category| category.items().into_iter().map(move |item| (category, item)))
            .filter(|(_, item)| self.meet(item.requirement) && !before.meet(item.requirement))
            .collect()
    }
}

/// The next item that more stars would unlock, and how many stars it needs in all.
pub fn next_unlocked_by_stars(stars: u64) -> Option<(WardrobeItem, u64)> {
    let still_locked = |item: WardrobeItem| match item.requirement {
        Requirement::Stars(needed) if needed > stars => Some((item, needed)),
        _ => None,
    };
    let items = Category::ALL.into_iter().flat_map(Category::items);
    items.filter_map(still_locked).min_by_key(|&(_, needed)| needed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_category_has_free_and_locked_items() {
        for category in Category::ALL {
            let (items, newcomer) = (category.items(), Achievements::default());
            let free = items.iter().filter(|item| newcomer.meet(item.requirement)).count();
            assert!(free >= 2 && items.len() - free >= 2, "{category:?}");
        }
    }

    #[test]
    fn an_item_is_new_only_when_its_requirement_is_first_met() {
        let scored = |score| Achievements { score, ..Achievements::default() };
        let names = |after: Achievements, before| {
            Vec::from_iter(after.unlocked_since(before).iter().map(|(_, item)| item.name))
        };
        assert_eq!(names(scored(9), scored(0)), ["strawberry"]);
        assert_eq!(names(scored(10), scored(9)), ["frost"]);
        assert_eq!(names(scored(11), scored(10)), [""; 0]);
    }
}
