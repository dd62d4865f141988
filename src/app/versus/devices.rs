//! Says how the player in each seat steers.

use engine::Seats;
use play::input::PlayerControls;
use play::profile::Settings;
use play::versus::Side;
use words::t;

/// The ways to steer a player's seat besides its keys.
pub fn devices_of(seat: usize, seats: Seats, settings: &Settings) -> String {
    let PlayerControls { side, gamepad, .. } = PlayerControls::of(seat, seats, settings);
    let gamepad = gamepad.unwrap_or_default();
    match side {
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
