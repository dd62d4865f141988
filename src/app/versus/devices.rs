//! Says how the player in each seat steers.

use engine::{Direction, Seats};
use play::profile::Settings;
use play::versus::Side;
use words::t;

/// The directions in the order in which their keys are named, as in WASD.
pub const WAYS: [Direction; 4] =
    [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

/// The ways to steer a player's seat besides its keys.
pub fn devices_of(seat: usize, seats: Seats, settings: &Settings) -> String {
    let players = seats.players();
    let index = (0..players).find(|&pad| settings.seat_of_pad(pad, players) == seat).unwrap_or(0);
    let gamepad = index + 1;
    match Side::of(seat, players) {
        // A lone player also has the keys of the second seat.
        Side::Anywhere => t!(match_devices_only_player, keys = settings.bindings.keys_of_seat(1)),
        Side::Left => t!(match_devices_left, gamepad),
        Side::Right => t!(match_devices_right, gamepad),
        Side::Top => t!(match_devices_top, gamepad),
        Side::TopLeft => t!(match_devices_top_left, gamepad),
        Side::TopRight => t!(match_devices_top_right, gamepad),
        Side::BottomLeft => t!(match_devices_bottom_left, gamepad),
        Side::BottomRight => t!(match_devices_bottom_right, gamepad),
    }
}

/// Where on a touch screen the player in `seat` swipes.
pub fn swipe_area_of(seat: usize, players: usize) -> String {
    match Side::of(seat, players) {
        Side::Anywhere => t!(match_swipe_anywhere),
        Side::Left => t!(match_swipe_left),
        Side::Right => t!(match_swipe_right),
        Side::Top => t!(match_swipe_top),
        Side::TopLeft => t!(match_swipe_top_left),
        Side::TopRight => t!(match_swipe_top_right),
        Side::BottomLeft => t!(match_swipe_bottom_left),
        Side::BottomRight => t!(match_swipe_bottom_right),
    }
}
