//! The dragons of a match in which each person has picked their own.

use engine::{Mode, Seats};

use super::dragons::{Build, DRAGONS, Dragon};
use super::outfit::{Outfit, SeatedDragons};

impl SeatedDragons {
    /// Each seat gets the dragon that it names, unless an earlier seat's looks like it. The seats that
    /// are left get the first that look like no other.
    pub fn new<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let mut seated = [None::<&Dragon>; Seats::MAX];
        let is_free = |dragon: &Dragon, seated: &[Option<&Dragon>]| {
            let is_like = |other: &&Dragon| {
                other.pattern == dragon.pattern || other.colours == dragon.colours
            };
            !seated.iter().flatten().any(is_like)
        };
        for (seat, name) in names.take(Seats::MAX).enumerate() {
            seated[seat] = DRAGONS.iter().find(|it| it.item.name == name && is_free(it, &seated));
        }
        let usual = Outfit::of_mode(Mode::Versus);
        for seat in 0..Seats::MAX {
            let drawn = DRAGONS.iter().filter(|dragon| dragon.build == Build::Drawn);
            let mut spare = [usual.dragon_of(seat)].into_iter().chain(drawn);
            seated[seat] = seated[seat].or(spare.find(|dragon| is_free(dragon, &seated)));
        }
        Self(seated.map(|dragon| dragon.unwrap_or(usual.dragon)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_to_pick_a_dragon_has_it_and_no_two_look_alike() {
        for (one, other) in DRAGONS.iter().flat_map(|one| DRAGONS.iter().map(move |it| (one, it))) {
            let names = ["of a later release", one.item.name, other.item.name];
            let SeatedDragons(seated) = SeatedDragons::new(names.into_iter());
            assert_eq!(seated[1], one);
            for (seat, dragon) in seated.iter().enumerate() {
                let differs =
                    |it: &&Dragon| it.pattern != dragon.pattern && it.colours != dragon.colours;
                assert!(seated[..seat].iter().all(differs), "{names:?}");
            }
        }
    }
}
