#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Board,
    Menu,
    Versus,
    Online,
    Twists,
    Custom,
    Records,
    Settings,
    Wardrobe,
    Feats,
    Calendar,
    Quest,
    Editor,
    /// The levels that the player has drawn.
    Levels,
}

impl Screen {
    pub(super) const ALL: &[Self] = &[
        Self::Board,
        Self::Menu,
        Self::Versus,
        Self::Online,
        Self::Twists,
        Self::Custom,
        Self::Records,
        Self::Settings,
        Self::Wardrobe,
        Self::Feats,
        Self::Calendar,
        Self::Quest,
        Self::Editor,
        Self::Levels,
    ];

    /// Its name in the browser's history.
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Menu => "menu",
            Self::Versus => "versus",
            Self::Online => "online",
            Self::Twists => "twists",
            Self::Custom => "custom",
            Self::Records => "records",
            Self::Settings => "settings",
            Self::Wardrobe => "wardrobe",
            Self::Feats => "feats",
            Self::Calendar => "calendar",
            Self::Quest => "quest",
            Self::Editor => "editor",
            Self::Levels => "levels",
        }
    }
}
