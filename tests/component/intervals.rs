//! Watches the browser's real intervals, so that no test has to wait to see that nothing happens.

use js_sys::{Array, Function};

const SPY: &str = "
    if (!window.liveIntervals) {
        const live = (window.liveIntervals = new Map());
        const { setInterval, clearInterval } = window;
        window.setInterval = (task, millis) => {
            const id = setInterval(task, millis);
            live.set(id, millis);
            return id;
        };
        window.clearInterval = (id) => {
            live.delete(id);
            clearInterval(id);
        };
    }
    return [...window.liveIntervals.values()];
";

/// Starts watching, if that has not been done yet, and gives the period of each running interval.
pub fn watch() -> Vec<u32> {
    let periods = Function::new_no_args(SPY).call0(&js_sys::global()).unwrap();
    Array::from(&periods).iter().map(|millis| millis.as_f64().unwrap() as u32).collect()
}

#[track_caller]
pub fn assert_running(periods: &[u32]) {
    assert_eq!(watch(), periods);
}
