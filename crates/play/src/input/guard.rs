/// A press this soon after the crash, or after the press before it, is still meant for the game.
const QUIET_MILLIS: f64 = 400.0;

/// Keeps presses that were meant for the game from answering the dialog that ends it.
#[derive(Default)]
pub struct ResultGuard {
    /// The last press or the crash, until a quiet spell has passed.
    last_press: Option<f64>,
}

impl ResultGuard {
    pub fn raise(&mut self, now_millis: f64) {
        self.last_press = Some(now_millis);
    }

    /// Starts the quiet spell again, unless it is over.
    pub fn prolong(&mut self, now_millis: f64) {
        self.last_press = self.last_press.and(Some(now_millis));
    }

    pub fn lower(&mut self) {
        self.last_press = None;
    }

    /// Whether this press is deliberate. Once one is, all that follow are.
    pub fn admits(&mut self, now_millis: f64) -> bool {
        let is_too_soon = self.last_press.is_some_and(|then| now_millis - then < QUIET_MILLIS);
        self.last_press = is_too_soon.then_some(now_millis);
        !is_too_soon
    }
}

#[cfg(test)]
mod tests {
    use super::ResultGuard;

    #[test]
    fn quick_presses_never_get_through_however_long_they_go_on() {
        let mut guard = ResultGuard::default();
        guard.raise(0.0);
        assert!((1..100).all(|press| !guard.admits(f64::from(press) * 200.0)));
    }

    #[test]
    fn after_a_quiet_spell_quick_presses_are_welcome() {
        let mut guard = ResultGuard::default();
        guard.raise(0.0);
        assert_eq!([100.0, 600.0, 650.0].map(|at| guard.admits(at)), [false, true, true]);
    }
}
