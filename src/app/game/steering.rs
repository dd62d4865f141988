//! Tells the player how to steer, by their device and their keys.

use play::profile::Settings;
use words::t;

use crate::app::labels;
use crate::browser::dom::is_touch_device;

enum Method {
    Keys,
    Swipe,
    SwipeOrPad,
}

impl Method {
    fn of(settings: &Settings) -> Self {
        match (is_touch_device(), settings.shows_pad) {
            (false, _) => Self::Keys,
            (true, false) => Self::Swipe,
            (true, true) => Self::SwipeOrPad,
        }
    }
}

/// Gives a line such as "Swipe to start".
pub fn start_prompt(settings: &Settings) -> String {
    match Method::of(settings) {
        Method::Keys => t!(game_start_by_keys, keys = labels::keys(settings)),
        Method::Swipe => t!(game_start_by_swipe),
        Method::SwipeOrPad => t!(game_start_by_pad),
    }
}

/// Gives a line such as "Swipe to steer".
pub fn steer_prompt(settings: &Settings) -> String {
    match Method::of(settings) {
        Method::Keys => t!(game_steer_by_keys, keys = labels::keys(settings)),
        Method::Swipe => t!(game_steer_by_swipe),
        Method::SwipeOrPad => t!(game_steer_by_pad),
    }
}
