/// A press this soon after the crash, or after the press before it, is still part of the panic.
const QUIET_MILLIS: f64 = 400.0;

/// Keeps presses that were meant for the game from answering the dialog that ends it.
#[derive(Default)]
pub struct HammerGuard {
    /// The last press or the crash, until a quiet spell has passed.
    hammered_at: Option<f64>,
}

impl HammerGuard {
    pub fn raise(&mut self, now_millis: f64) {
        self.hammered_at = Some(now_millis);
    }

    pub fn lower(&mut self) {
        self.hammered_at = None;
    }

    /// Whether this press is deliberate. Once one is, all that follow are.
    pub fn admits(&mut self, now_millis: f64) -> bool {
        let is_hammered = self.hammered_at.is_some_and(|then| now_millis - then < QUIET_MILLIS);
        self.hammered_at = is_hammered.then_some(now_millis);
        !is_hammered
    }
}

#[cfg(test)]
mod tests {
    use super::HammerGuard;

    #[test]
    fn hammering_never_gets_through_however_long_it_lasts() {
        let mut guard = HammerGuard::default();
        guard.raise(0.0);
        assert!((1..100).all(|press| !guard.admits(f64::from(press) * 200.0)));
    }

    #[test]
    fn after_a_quiet_spell_quick_presses_are_welcome() {
        let mut guard = HammerGuard::default();
        guard.raise(0.0);
        assert_eq!([100.0, 600.0, 650.0].map(|at| guard.admits(at)), [false, true, true]);
    }
}
