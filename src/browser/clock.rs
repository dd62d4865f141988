//! The time of day and the player's calendar.

use play::Date;
pub fn unix_millis() -> u64 {
    js_sys::Date::now() as u64
}

/// The date of a moment in the player's time zone.
pub fn local_date(unix_millis: u64) -> Date {
    let minutes_behind = js_sys::Date::new(&(unix_millis as f64).into()).get_timezone_offset();
    Date::at((unix_millis as f64 - minutes_behind * 60_000.0) as u64)
}
