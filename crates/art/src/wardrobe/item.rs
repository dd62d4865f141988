/// What every dragon, food and world has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WardrobeItem {
    /// The name is stored, so it never changes. Players read `words::names::wardrobe_item` instead.
    pub name: &'static str,
}

pub(super) const fn item(name: &'static str) -> WardrobeItem {
    WardrobeItem { name }
}
