use super::{Build, DRAGONS, Dragon, FOODS, Food, Shelf, WORLDS, World};
use crate::game::Mode;

/// Those that the other snakes wear: one of each pattern.
const RIVALS: [&str; 4] = ["ember", "frost", "storm", "moss"];

/// The name of what the player picked from each shelf. An empty one leaves it to the mode, and so
/// does one from a later release.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picks([String; Shelf::ALL.len()]);

impl Picks {
    pub fn of(&self, shelf: Shelf) -> &str {
        &self.0[shelf as usize]
    }

    pub fn set(&mut self, shelf: Shelf, name: &str) {
        self.0[shelf as usize] = name.into();
    }
}

/// How one game looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outfit {
    pub dragon: &'static Dragon,
    pub food: &'static Food,
    pub world: &'static World,
}

impl Outfit {
    pub fn new(picks: &Picks, mode: Mode) -> Self {
        let own = Self::of_mode(mode);
        Self {
            dragon: dragon(picks.of(Shelf::Dragons)).unwrap_or(own.dragon),
            food: food(picks.of(Shelf::Foods)).unwrap_or(own.food),
            world: WORLDS
                .iter()
                .find(|it| it.tag.name == picks.of(Shelf::Worlds))
                .unwrap_or(own.world),
        }
    }

    /// A level has a drawn dragon, on the world named `ground`, unless the player has picked others.
    pub fn of_level(picks: &Picks, ground: &str) -> Self {
        let mut picks = picks.clone();
        if picks.of(Shelf::Worlds).is_empty() {
            picks.set(Shelf::Worlds, ground);
        }
        Self::new(&picks, Mode::Versus)
    }

    pub fn of_mode(mode: Mode) -> Self {
        let (own_dragon, own_food) = match mode {
            Mode::Classic | Mode::Chase => ("classic", "classic"),
            Mode::Arcade => ("squares", "gem"),
            _ => ("jade", "apple"),
        };
        let worn = dragon(own_dragon).zip(food(own_food));
        let (dragon, food) = worn.expect("a mode's own things are in the wardrobe");
        Self { dragon, food, world: &WORLDS[0] }
    }

    /// The first snake is the player's dragon, and the others are unlike it and each other.
    pub fn dragon_of(self, seat: usize) -> &'static Dragon {
        let mut rivals =
            RIVALS.into_iter().filter_map(dragon).filter(|it| it.pattern != self.dragon.pattern);
        seat.checked_sub(1).and_then(|place| rivals.nth(place)).unwrap_or(self.dragon)
    }

    /// With no emoji, which are hard to make out in a small picture.
    pub fn drawn(self) -> Self {
        let jade = dragon("jade").filter(|_| self.dragon.build == Build::Emoji);
        let apple = food("apple").filter(|_| self.food.is_emoji());
        Self { dragon: jade.unwrap_or(self.dragon), food: apple.unwrap_or(self.food), ..self }
    }
}

fn dragon(name: &str) -> Option<&'static Dragon> {
    DRAGONS.iter().find(|dragon| dragon.tag.name == name)
}

fn food(name: &str) -> Option<&'static Food> {
    FOODS.iter().find(|food| food.tag.name == name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mode_has_its_own_look_until_another_is_picked() {
        let mut picks = Picks::default();
        let builds = |picks: &Picks| {
            [Mode::Classic, Mode::Chase, Mode::Arcade, Mode::Feast]
                .map(|mode| Outfit::new(picks, mode).dragon.build)
        };
        let own = [Build::Emoji, Build::Emoji, Build::Squares, Build::Drawn];
        assert_eq!(builds(&picks), own);
        picks.set(Shelf::Dragons, "of a later release");
        assert_eq!(builds(&picks), own);
        picks.set(Shelf::Dragons, "ember");
        assert_eq!(builds(&picks), [Build::Drawn; 4]);
        assert!(Outfit::new(&picks, Mode::Classic).food.is_emoji());
    }

    #[test]
    fn four_snakes_never_share_a_pattern_or_a_colour() {
        for dragon in &DRAGONS {
            let outfit = Outfit { dragon, ..Outfit::of_mode(Mode::Feast) };
            for (one, other) in (0..4).flat_map(|one| (0..one).map(move |other| (one, other))) {
                let (one, other) = (outfit.dragon_of(one), outfit.dragon_of(other));
                assert!(one.pattern != other.pattern && one.colours != other.colours, "{dragon:?}");
            }
        }
    }
}
