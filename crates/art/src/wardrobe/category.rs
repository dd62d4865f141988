use super::{DRAGONS, FOODS, WORLDS, WardrobeItem};

/// A player picks one item of each category.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Dragons,
    Foods,
    Worlds,
}

impl Category {
    pub const ALL: [Self; 3] = [Self::Dragons, Self::Foods, Self::Worlds];

    pub fn items(self) -> Vec<WardrobeItem> {
        match self {
            Self::Dragons => DRAGONS.iter().map(|dragon| dragon.item).collect(),
            Self::Foods => FOODS.iter().map(|food| food.item).collect(),
            Self::Worlds => WORLDS.iter().map(|world| world.item).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_items_of_a_category_share_a_name() {
        for items in Category::ALL.map(Category::items) {
            for item in &items {
                assert_eq!(items.iter().filter(|other| other.name == item.name).count(), 1);
            }
        }
    }

    #[test]
    fn every_item_has_a_label() {
        for item in Category::ALL.into_iter().flat_map(Category::items) {
            assert_ne!(words::names::wardrobe_item(item.name), "", "{item:?}");
        }
    }
}
