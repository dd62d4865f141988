use engine::Seats;

/// A colour: one of the theme's, or in 3D one of the food's or a dragon's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// The floor's own colour has slot 0, which only the fragment shader uses.
    FloorLine = 1,
    Wall,
    Snake,
    Eye,
    Apple,
    Bonus,
    Block,
    Portal,
    Ghost,
    Route,
    Danger,
    Board,
    Steel,
    Wood,
    Flame,
    Night,
    White,
    Ivory,
    Pupil,
    Mouth,
    /// This and those after it have no custom property, and so no place in a flat picture.
    Leaf,
    Stalk,
    Food,
    FoodDetail,
    FoodExtra,
    /// This and the next three are the first seat's. The other seats' follow, in the same order.
    Face,
    Neck,
    Tail,
    Scales,
}

impl Paint {
    pub const PER_DRAGON: usize = 4;
    /// How many paints the shaders have room for.
    pub const SLOTS: usize = Self::Face as usize + Self::PER_DRAGON * Seats::MAX;

    /// The CSS custom property that holds each of the theme's paints, in their order.
    pub const PROPERTIES: [&str; Self::Leaf as usize] = [
        "--floor",
        "--floor-line",
        "--wall",
        "--snake",
        "--eye",
        "--apple",
        "--bonus",
        "--block",
        "--portal",
        "--ghost",
        "--route",
        "--danger",
        "--board",
        "--steel",
        "--wood",
        "--flame",
        "--night",
        "--white",
        "--ivory",
        "--pupil",
        "--mouth",
    ];

    pub fn property(self) -> &'static str {
        Self::PROPERTIES[self as usize]
    }

    /// Its place in the shaders' palette, when it is on the dragon of `seat`.
    pub fn slot(self, seat: usize) -> usize {
        let is_dragons = self as usize >= Self::Face as usize;
        self as usize + if is_dragons { Self::PER_DRAGON * seat } else { 0 }
    }

    /// The colour of the pair with this number, where `self` is the colour of the first pair.
    pub fn for_pair(self, number: u8) -> Self {
        let paints = [self, Self::Bonus, Self::Route, Self::Steel, Self::Wall, Self::Flame];
        paints[usize::from(number.saturating_sub(1)) % paints.len()]
    }
}
