/// A number that a twist shows beside the score, with a bar `filled` out of `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gauge {
    /// The key of its label, which no other gauge has.
    pub id: &'static str,
    pub value: u32,
    pub filled: u32,
    pub total: u32,
}

impl Gauge {
    /// A gauge that shows how much is `left`.
    pub(crate) fn countdown(id: &'static str, left: u32, total: u32) -> Option<Self> {
        Some(Self { id, value: left, filled: left, total })
    }
}
