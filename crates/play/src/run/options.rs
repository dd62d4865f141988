use engine::Seats;
use engine::pace::MATCH_COUNT_MILLIS;

/// All that differs between having the board to yourself and sharing it.
pub struct RunOptions {
    /// Every start, resume and round has a countdown, which no turn cuts short. Otherwise only a
    /// player who has not steered yet gets one.
    pub always_counts_down: bool,
    /// How long each number of the countdown shows.
    pub countdown_millis: u32,
    /// Hints, rewinding and handing over to the autopilot are on offer.
    pub allows_help: bool,
    /// The score is points, and not rounds, so there are records and splits to beat.
    pub scores_points: bool,
}

impl RunOptions {
    const ALONE: Self = Self {
        always_counts_down: false,
        countdown_millis: 900,
        allows_help: true,
        scores_points: true,
    };
    const SHARED: Self = Self {
        always_counts_down: true,
        countdown_millis: MATCH_COUNT_MILLIS,
        allows_help: false,
        scores_points: false,
    };

    pub fn of(seats: Seats) -> &'static Self {
        if seats.count() > 1 { &Self::SHARED } else { &Self::ALONE }
    }
}
