use engine::Seats;
use words::{list, t};

/// What the seats are called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SeatNames<'a> {
    /// What the people in a room are called, by seat.
    pub(super) people: &'a [String],
    pub(super) seats: Seats,
    /// The seat of the reader, where only one person plays at this device.
    pub(super) you: Option<usize>,
    /// The number of the quest's level, whose rivals are its bosses.
    pub(super) level: Option<usize>,
}

pub(crate) fn boss_name(level: usize, seat: usize) -> Option<String> {
    t!(boss_name[&format!("level_{level}_seat_{}", seat + 1)])
}

impl SeatNames<'_> {
    /// The names in a game with all its players at this device.
    pub fn at_this_device(seats: Seats) -> Self {
        Self { people: &[], seats, you: (seats.players() == 1).then_some(0), level: None }
    }

    /// Such as "You", "Player 2" or "Rex". A rival's name goes with its skill and its seat.
    pub fn of(self, seat: usize) -> String {
        if self.is_you(seat) {
            t!(seat_you)
        } else if let Some(name) = self.level.and_then(|level| boss_name(level, seat)) {
            name
        } else if self.seats.is_rival(seat) {
            t!(rival_name[&format!("{}_{}", self.seats.skill().name(), seat + 1)])
                .unwrap_or_default()
        } else if let Some(name) = self.people.get(seat) {
            name.clone()
        } else {
            t!(seat_player, number = seat + 1)
        }
    }

    /// Such as "You and Rex". The reader comes first, since "You" has to start the sentence.
    pub(super) fn of_all(self, seats: &[usize]) -> String {
        let others = seats.iter().copied().filter(|&seat| !self.is_you(seat));
        let you = self.you.filter(|seat| seats.contains(seat));
        list::and(you.into_iter().chain(others).map(|seat| self.of(seat)))
    }

    pub(super) fn out_sentence(self, seat: usize) -> String {
        if self.is_you(seat) { t!(out_you) } else { t!(out_other, name = self.of(seat)) }
    }

    pub(super) fn is_you(self, seat: usize) -> bool {
        self.you == Some(seat)
    }
}
