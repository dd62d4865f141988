//! The terms in which a thing says how it looks: inks when flat, and rounded boxes in 3D.

/// One of the theme's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// The fragment shader finds the floor's own colour just before this.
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
    /// The bodies of the other snakes.
    Second,
    Third,
    Fourth,
}

impl Paint {
    /// How many paints the shaders have room for.
    pub const SLOTS: usize = 24;

    /// The custom property that holds each paint, in their order.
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

    /// The colour of the pair with this number, where this is the colour of the first.
    pub fn for_pair(self, number: u8) -> Self {
        let paints = [self, Self::Bonus, Self::Route, Self::Steel, Self::Wall, Self::Flame];
        paints[usize::from(number.saturating_sub(1)) % paints.len()]
    }
}

const _: () = assert!(Paint::PROPERTIES.len() <= Paint::SLOTS);

/// One SVG path of a flat picture. The cell runs from -10 to 10 each way, and the thing faces up.
#[derive(Clone, Copy)]
pub struct Ink {
    pub paint: Paint,
    pub pen: Pen,
    pub path: &'static str,
}

#[derive(Clone, Copy)]
pub enum Pen {
    Fill,
    /// A fill that can be seen through.
    Wash,
    /// A stroke of this width with round ends, so a line of no length is a dot.
    Line(u8),
}

pub const fn fill(paint: Paint, path: &'static str) -> Ink {
    Ink { paint, pen: Pen::Fill, path }
}

pub const fn wash(paint: Paint, path: &'static str) -> Ink {
    Ink { paint, pen: Pen::Wash, path }
}

pub const fn line(paint: Paint, width: u8, path: &'static str) -> Ink {
    Ink { paint, pen: Pen::Line(width), path }
}

/// One rounded box of a thing that faces up.
///
/// Lengths are hundredths of a cell: x to the right, y up and z backward.
#[derive(Clone, Copy)]
pub struct RoundedBox {
    pub finish: Finish,
    pub paint: Paint,
    pub middle: [i8; 3],
    /// How far it reaches each way.
    pub half: [i8; 3],
    /// How far its edges are rounded.
    pub radius: i8,
}

pub type Shape = &'static [RoundedBox];

/// How a box is shaded. The shaders know these by number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Solid,
    Glass,
    /// This and those after it lie flat on the floor.
    Grid,
    Ring,
    /// A ring that fades as the glide ends.
    Ripple,
}

pub const fn solid(paint: Paint, middle: [i8; 3], half: [i8; 3], radius: i8) -> RoundedBox {
    RoundedBox { finish: Finish::Solid, paint, middle, half, radius }
}

pub const fn glass(paint: Paint, middle: [i8; 3], half: [i8; 3], radius: i8) -> RoundedBox {
    RoundedBox { finish: Finish::Glass, paint, middle, half, radius }
}

pub const fn ball(paint: Paint, middle: [i8; 3], radius: i8) -> RoundedBox {
    solid(paint, middle, [radius; 3], radius)
}

pub const fn flat(finish: Finish, paint: Paint, radius: i8) -> RoundedBox {
    RoundedBox { finish, paint, middle: [0; 3], half: [radius; 3], radius }
}
