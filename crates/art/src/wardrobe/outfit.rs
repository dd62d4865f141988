use engine::{Board, Mode, Seats, Snake};

use super::{Build, Category, DRAGONS, Dragon, FOODS, Food, WORLDS, World};

/// The dragons of the other snakes. There is one of each pattern.
const RIVALS: [&str; 4] = ["ember", "frost", "storm", "moss"];

/// The name of the item that the player picked in each category. An empty name leaves the choice to
/// the mode, and so does a name from a later release.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picks([String; Category::ALL.len()]);

impl Picks {
    pub fn of(&self, category: Category) -> &str {
        &self.0[category as usize]
    }

    pub fn set(&mut self, category: Category, name: &str) {
        self.0[category as usize] = name.into();
    }
}

/// The dragon of each seat, in a match whose people each have their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatedDragons(pub(super) [&'static Dragon; Seats::MAX]);

impl SeatedDragons {
    pub fn of(self, seat: usize) -> &'static Dragon {
        self.0[seat % Seats::MAX]
    }
}

/// How one game looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outfit {
    pub seated: Option<SeatedDragons>,
    pub dragon: &'static Dragon,
    pub food: &'static Food,
    pub world: &'static World,
    /// The dragons of the seats after the first, in a level that has its own.
    pub bosses: &'static [Dragon],
}

impl Outfit {
    pub fn new(picks: &Picks, mode: Mode) -> Self {
        let own = Self::of_mode(mode);
        Self {
            seated: None,
            dragon: dragon(picks.of(Category::Dragons)).unwrap_or(own.dragon),
            food: food(picks.of(Category::Foods)).unwrap_or(own.food),
            world: WORLDS
                .iter()
                .find(|world| world.item.name == picks.of(Category::Worlds))
                .unwrap_or(own.world),
            bosses: &[],
        }
    }

    /// A level has a drawn dragon, in the world named `world`, unless the player has picked others.
    pub fn of_level(picks: &Picks, world: &str) -> Self {
        let mut picks = picks.clone();
        if picks.of(Category::Worlds).is_empty() {
            picks.set(Category::Worlds, world);
        }
        Self::new(&picks, Mode::Versus)
    }

    pub fn of_mode(mode: Mode) -> Self {
        let (own_dragon, own_food) = match mode {
            Mode::Classic | Mode::Chase => ("classic", "classic"),
            Mode::Arcade => ("squares", "gem"),
            _ => ("jade", "apple"),
        };
        let own = dragon(own_dragon).zip(food(own_food));
        let (dragon, food) = own.expect("a mode's own items are in the wardrobe");
        Self { seated: None, dragon, food, world: &WORLDS[0], bosses: &[] }
    }

    /// The first snake is the player's dragon, and the others are unlike it and each other.
    pub fn dragon_of(self, seat: usize) -> &'static Dragon {
        if let Some(seated) = self.seated {
            return seated.of(seat);
        }
        let mut rivals = RIVALS
            .into_iter()
            .filter_map(dragon)
            .filter(|rival| rival.pattern != self.dragon.pattern);
        let other = |index| self.bosses.get(index).or_else(|| rivals.nth(index));
        seat.checked_sub(1).and_then(other).unwrap_or(self.dragon)
    }

    /// The dragon of the snake at `index` in the board's list.
    pub fn dragon_of_snake(self, board: &Board, index: usize) -> &'static Dragon {
        self.dragon_of(board.snakes().get(index).map_or(index, |snake| colour_seat(snake, index)))
    }

    /// Swaps emoji for drawings, since emoji are hard to make out in a small picture.
    pub fn without_emoji(self) -> Self {
        let jade = dragon("jade").filter(|_| self.dragon.build == Build::Emoji);
        let apple = food("apple").filter(|_| self.food.is_emoji());
        Self { dragon: jade.unwrap_or(self.dragon), food: apple.unwrap_or(self.food), ..self }
    }
}

/// The seat whose colours the snake at `index` in the board's list has. Neither number is enough
/// alone: a mirror's second snake shares the first's seat, and indices shift when a snake is out.
pub fn colour_seat(snake: &Snake, index: usize) -> usize {
    snake.seat.max(index)
}

fn dragon(name: &str) -> Option<&'static Dragon> {
    DRAGONS.iter().find(|dragon| dragon.item.name == name)
}

fn food(name: &str) -> Option<&'static Food> {
    FOODS.iter().find(|food| food.item.name == name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wardrobe::bosses;

    #[test]
    fn a_mode_has_its_own_look_until_another_is_picked() {
        let mut picks = Picks::default();
        let builds = |picks: &Picks| {
            [Mode::Classic, Mode::Chase, Mode::Arcade, Mode::Feast]
                .map(|mode| Outfit::new(picks, mode).dragon.build)
        };
        let own = [Build::Emoji, Build::Emoji, Build::Squares, Build::Drawn];
        assert_eq!(builds(&picks), own);
        picks.set(Category::Dragons, "of a later release");
        assert_eq!(builds(&picks), own);
        picks.set(Category::Dragons, "ember");
        assert_eq!(builds(&picks), [Build::Drawn; 4]);
        assert!(Outfit::new(&picks, Mode::Classic).food.is_emoji());
    }

    #[test]
    fn a_boss_differs_from_every_player_and_from_its_partner() {
        for (dragon, bosses) in DRAGONS.iter().flat_map(|it| bosses::ALL.map(|all| (it, all))) {
            let outfit = Outfit { dragon, bosses, ..Outfit::of_mode(Mode::Versus) };
            for seat in 1..=bosses.len() {
                let boss = outfit.dragon_of(seat);
                assert_eq!(boss, &bosses[seat - 1]);
                for other in (0..seat).map(|other| outfit.dragon_of(other)) {
                    assert!(boss.pattern != other.pattern && boss.colours != other.colours);
                }
            }
        }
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
