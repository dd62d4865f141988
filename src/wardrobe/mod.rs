//! What a game can look like: dragons, foods and worlds, and how each is earned.
//!
//! Nothing here reaches the rules. The pictures are SVG for a cell that runs from -10 to 10 each
//! way, facing up, and `styles/dragon.css` gives their classes colours.

mod dragons;
mod foods;
mod outfit;
mod worlds;

pub use dragons::{Build, DRAGONS, Dragon, Pattern};
pub use foods::{FOODS, Food};
pub use outfit::{Outfit, Picks};
pub use worlds::{WORLDS, World};

/// A kind of thing, of which one is worn at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Dragons,
    Foods,
    Worlds,
}

impl Shelf {
    pub const ALL: [Self; 3] = [Self::Dragons, Self::Foods, Self::Worlds];

    /// What one of its things is, which is also its field in storage.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Dragons => "dragon",
            Self::Foods => "food",
            Self::Worlds => "world",
        }
    }

    pub fn tags(self) -> Vec<Tag> {
        match self {
            Self::Dragons => DRAGONS.iter().map(|dragon| dragon.tag).collect(),
            Self::Foods => FOODS.iter().map(|food| food.tag).collect(),
            Self::Worlds => WORLDS.iter().map(|world| world.tag).collect(),
        }
    }
}

/// What the wardrobe says of a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag {
    /// It is stored, so it never changes.
    pub name: &'static str,
    pub price: Price,
}

const fn tag(name: &'static str, price: Price) -> Tag {
    Tag { name, price }
}

/// What earns a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    Free,
    /// This score in one game.
    Score(u64),
    /// The daily game on this many days in a row.
    Streak(u64),
    /// This many of the quest's stars.
    Stars(u64),
}

/// The best that a player has ever done. It never falls, so what is earned stays earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    pub score: u64,
    pub streak: u64,
    pub stars: u64,
}

impl Feats {
    pub fn best_of(self, other: Self) -> Self {
        Self {
            score: self.score.max(other.score),
            streak: self.streak.max(other.streak),
            stars: self.stars.max(other.stars),
        }
    }

    pub fn afford(self, price: Price) -> bool {
        match price {
            Price::Free => true,
            Price::Score(score) => self.score >= score,
            Price::Streak(days) => self.streak >= days,
            Price::Stars(stars) => self.stars >= stars,
        }
    }

    /// What these feats earn that those `before` did not.
    pub fn earnings_since(self, before: Self) -> Vec<(Shelf, Tag)> {
        let all =
            Shelf::ALL.into_iter().flat_map(|it| it.tags().into_iter().map(move |tag| (it, tag)));
        all.filter(|(_, tag)| self.afford(tag.price) && !before.afford(tag.price)).collect()
    }
}

/// The first thing that more stars than these earn, with its price.
pub fn next_for_stars(stars: u64) -> Option<(Tag, u64)> {
    let dearer = |tag: Tag| match tag.price {
        Price::Stars(price) if price > stars => Some((tag, price)),
        _ => None,
    };
    Shelf::ALL.into_iter().flat_map(Shelf::tags).filter_map(dearer).min_by_key(|&(_, price)| price)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shelf_has_free_and_earned_things_with_names_of_their_own() {
        for shelf in Shelf::ALL {
            let tags = shelf.tags();
            let free = tags.iter().filter(|tag| Feats::default().afford(tag.price)).count();
            assert!(free >= 2 && tags.len() - free >= 2, "{shelf:?}");
            for tag in &tags {
                assert_eq!(tags.iter().filter(|other| other.name == tag.name).count(), 1);
            }
        }
    }

    #[test]
    fn a_thing_is_news_only_when_its_price_is_first_reached() {
        let scored = |score| Feats { score, ..Feats::default() };
        let names = |after: Feats, before| {
            Vec::from_iter(after.earnings_since(before).iter().map(|(_, tag)| tag.name))
        };
        assert_eq!(names(scored(9), scored(0)), ["strawberry"]);
        assert_eq!(names(scored(10), scored(9)), ["frost"]);
        assert_eq!(names(scored(11), scored(10)), [""; 0]);
    }
}
