/// One of the theme's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// The floor's own colour has slot 0, which only the fragment shader uses.
    FloorLine = 1,
    Wall,
    Snake,
    Head,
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
    /// This and the next two colour the other snakes' bodies.
    Second,
    Third,
    Fourth,
}

impl Paint {
    /// How many paints the shaders have room for.
    pub const SLOTS: usize = 24;

    /// The paints of the seats after the first.
    pub const OTHER_SNAKES: [Self; 3] = [Self::Second, Self::Third, Self::Fourth];

    /// The CSS custom property that holds each paint, in their order.
    pub const PROPERTIES: [&str; 21] = [
        "--floor",
        "--floor-line",
        "--wall",
        "--snake",
        "--snake-head",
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
        "--second",
        "--third",
        "--fourth",
    ];

    pub fn property(self) -> &'static str {
        Self::PROPERTIES[self as usize]
    }

    /// The colour of the pair with this number, where `self` is the colour of the first pair.
    pub fn for_pair(self, number: u8) -> Self {
        let paints = [self, Self::Bonus, Self::Route, Self::Steel, Self::Wall, Self::Flame];
        paints[usize::from(number.saturating_sub(1)) % paints.len()]
    }
}

const _: () = assert!(Paint::PROPERTIES.len() <= Paint::SLOTS);
