use engine::Seats;
use words::t;

/// What the seats are called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SeatNames {
    pub(super) seats: Seats,
    /// The seat of the reader, where only one person plays at this device.
    pub(super) you: Option<usize>,
}

impl SeatNames {
    /// The names in a game that is being set up, with all its players at this device.
    pub fn at_this_device(seats: Seats) -> Self {
        Self { seats, you: (seats.players() == 1).then_some(0) }
    }

    /// The name that stands by itself, such as "Rival".
    pub fn of(self, seat: usize) -> String {
        match (self.seats.is_rival(seat), self.seats.rivals()) {
            _ if self.is_you(seat) => t!(seat_you),
            (true, 1) => t!(seat_rival),
            (true, _) => t!(seat_numbered_rival, number = seat + 1 - self.seats.players()),
            (false, _) => t!(seat_player, number = seat + 1),
        }
    }

    /// The name that starts a sentence, such as "The rival".
    pub(super) fn at_start(self, seat: usize) -> String {
        if self.is_only_rival(seat) { t!(seat_rival_at_start) } else { self.of(seat) }
    }

    /// The name within a sentence, such as "the rival".
    pub(super) fn within(self, seat: usize) -> String {
        if self.is_you(seat) {
            t!(seat_you_within)
        } else if self.is_only_rival(seat) {
            t!(seat_rival_within)
        } else {
            self.of(seat)
        }
    }

    pub(super) fn is_you(self, seat: usize) -> bool {
        self.you == Some(seat)
    }

    fn is_only_rival(self, seat: usize) -> bool {
        self.seats.is_rival(seat) && self.seats.rivals() == 1
    }
}
