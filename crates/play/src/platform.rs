use crate::computer::Computer;
use crate::daily::Date;
use crate::slices::Clock;

/// What play needs from outside itself, besides storage.
#[derive(Clone, Copy)]
pub struct Platform {
    pub unix_millis: Clock,
    pub fresh_seed: fn() -> u64,
    /// Gives a number that no other tab or browser is likely to come up with.
    pub fresh_id: fn() -> u64,
    pub computer: &'static dyn Computer,
}

impl Platform {
    pub fn today(self) -> Date {
        Date::at((self.unix_millis)())
    }
}
