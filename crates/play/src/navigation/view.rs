use engine::Mode;

/// How the board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Flat,
    Perspective,
}

impl View {
    pub const ALL: [Self; 2] = [Self::Flat, Self::Perspective];

    /// The view that `mode` opens in.
    pub fn of(mode: Mode) -> Self {
        if mode == Mode::Arena { Self::Perspective } else { Self::Flat }
    }

    pub fn other(self) -> Self {
        if self == Self::Flat { Self::Perspective } else { Self::Flat }
    }

    /// Its name in links.
    pub fn name(self) -> &'static str {
        match self {
            Self::Flat => "2d",
            Self::Perspective => "3d",
        }
    }
}
