/// A set of twists.
// Each bit is a twist's index in the registry, which has the methods that need to know them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Twists(pub(crate) u64);

impl Twists {
    /// The empty set.
    pub const NONE: Self = Self(0);
}

#[doc(hidden)]
impl Twists {
    pub fn bits(self) -> u64 {
        self.0
    }
}
