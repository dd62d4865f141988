use super::item::{WardrobeItem, item};

#[derive(Debug, PartialEq, Eq)]
pub struct Dragon {
    pub item: WardrobeItem,
    pub build: Build,
    pub(crate) pattern: Pattern,
    /// `None` leaves the colours to the theme.
    pub(crate) colours: Option<Colours>,
    /// The path data of the right horn. The left is its mirror image.
    pub(crate) horn: &'static str,
    /// The path data of the right half of the tail's tip.
    pub(crate) tail: &'static str,
    pub(crate) headgear: Option<Headgear>,
}

/// How a dragon is drawn. The stylesheet reads it from `data-build`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// The head is 🐲, and each segment is ●.
    Emoji,
    Squares,
    Drawn,
}

/// What runs down a dragon's back. Dragons of one pattern have colours of one family, so those in
/// a match differ in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Chevrons,
    Diamonds,
    Bars,
    Stars,
    /// Only the quest's bosses have this and those after it.
    Spots,
    Crosses,
    Zigzags,
}

/// What a boss has round its head, in the place of fins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Headgear {
    Petals,
    Helmet,
    Headdress,
    Hood,
    Crown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours {
    pub head: &'static str,
    pub neck: &'static str,
    pub tail: &'static str,
    /// The colour of the pattern and the fins.
    pub scales: &'static str,
}

impl Dragon {
    /// Only a drawn dragon shows its pattern. The board's cells draw the ● and the squares of the
    /// other builds.
    pub fn drawn_pattern(&self) -> Option<Pattern> {
        (self.build == Build::Drawn).then_some(self.pattern)
    }

    /// The CSS custom properties that give an element this dragon's colours.
    pub fn style(&self) -> String {
        self.colours.map_or_else(String::new, |Colours { head, neck, tail, scales }| {
            format!("--snake-head:{head};--snake:{neck};--snake-tail:{tail};--scale:{scales};")
        })
    }
}

impl Build {
    pub fn name(self) -> &'static str {
        match self {
            Self::Emoji => "emoji",
            Self::Squares => "squares",
            Self::Drawn => "drawn",
        }
    }
}

pub(crate) const SWEPT: &str = "M2 4C4 11 7 16 12 19C10 14 9 9 8.5 3z";
pub(crate) const CURVED: &str = "M2 5C5 13 13 16 17 9C13 11 10 8 8.5 2z";
pub(crate) const ANTLERS: &str = "M2.5 4L5 12 4 19 7.5 14 11 20 10 13 16 14 9 9 8 3z";
pub(crate) const STUBBY: &str = "M2 5C2 12 6 15 9 14C11 12 9 8 8 4z";
pub(crate) const ZIGZAG: &str = "M2 4L6 12 4.5 13 13 21 10 13 12 12 8 3z";
pub(crate) const CROWN: &str = "M0 5V17L3 11 6.5 19 8.5 11 14 15 9 3z";
pub(crate) const GILLS: &str = "M3 5Q5 14 9 16L8.5 10Q13 14 17 12L11 7Q16 8 19 4L8 2z";

pub(crate) const SPADE: &str = "M0 0H3L7.5 1 0 13z";
pub(crate) const FLAME: &str = "M0-2C6-2 9 4 7 10L4.5 6 0 14z";
pub(crate) const FAN: &str = "M0-2L4-1 9 8 4 7 0 12z";
pub(crate) const FORK: &str = "M0-2L4-1C8 3 8 9 6 13C5 8 3 6 0 5z";
pub(crate) const CLUB: &str = "M0-2H3L8 2 5 4 8 9 3 8 0 14z";

pub(super) const fn colours(all: [&'static str; 4]) -> Option<Colours> {
    let [head, neck, tail, scales] = all;
    Some(Colours { head, neck, tail, scales })
}

pub(super) const PLAIN: Dragon = Dragon {
    item: item("jade"),
    build: Build::Drawn,
    pattern: Pattern::Chevrons,
    colours: None,
    horn: SWEPT,
    tail: SPADE,
    headgear: None,
};

pub static DRAGONS: [Dragon; 20] = [
    Dragon { item: item("classic"), build: Build::Emoji, tail: "", ..PLAIN },
    Dragon {
        item: item("squares"),
        build: Build::Squares,
        horn: "",
        tail: "M-1-6H6V6H-1z",
        ..PLAIN
    },
    PLAIN,
    Dragon {
        item: item("ember"),
        pattern: Pattern::Diamonds,
        colours: colours(["#ff7a45", "#f2552c", "#c2185b", "#ffd166"]),
        horn: CURVED,
        tail: FLAME,
        ..PLAIN
    },
    Dragon {
        item: item("frost"),
        pattern: Pattern::Bars,
        colours: colours(["#62c4ff", "#38a5f5", "#4558e0", "#e3f6ff"]),
        horn: ANTLERS,
        tail: FAN,
        ..PLAIN
    },
    Dragon {
        item: item("storm"),
        pattern: Pattern::Stars,
        colours: colours(["#b794ff", "#9a6bff", "#d040c8", "#ffe75e"]),
        horn: ZIGZAG,
        tail: FORK,
        ..PLAIN
    },
    Dragon {
        item: item("moss"),
        colours: colours(["#a3cf45", "#84b82e", "#2f8a4a", "#fff1b8"]),
        horn: ANTLERS,
        tail: FAN,
        ..PLAIN
    },
    Dragon {
        item: item("gold"),
        pattern: Pattern::Diamonds,
        colours: colours(["#ffc933", "#f5ad14", "#d9640b", "#b3261e"]),
        tail: FLAME,
        ..PLAIN
    },
    Dragon {
        item: item("blossom"),
        pattern: Pattern::Stars,
        colours: colours(["#ff8fbf", "#fa69a8", "#a45be8", "#fff3f8"]),
        horn: STUBBY,
        tail: FAN,
        ..PLAIN
    },
    Dragon {
        item: item("tide"),
        pattern: Pattern::Bars,
        colours: colours(["#2fd6e0", "#14b4d6", "#2563eb", "#0b3a6b"]),
        horn: CURVED,
        tail: FORK,
        ..PLAIN
    },
    Dragon {
        item: item("phoenix"),
        pattern: Pattern::Diamonds,
        colours: colours(["#ff5470", "#f0284f", "#ffb01f", "#fff6d6"]),
        horn: ZIGZAG,
        tail: FLAME,
        ..PLAIN
    },
    Dragon {
        item: item("knight"),
        pattern: Pattern::Bars,
        colours: colours(["#a9bdd9", "#8aa2c6", "#4a5f94", "#d8324a"]),
        horn: CURVED,
        tail: CLUB,
        ..PLAIN
    },
    Dragon {
        item: item("newt"),
        colours: colours(["#4fe0b0", "#22c79a", "#0f7f86", "#ff8a5c"]),
        horn: GILLS,
        tail: FAN,
        ..PLAIN
    },
    Dragon {
        item: item("elder"),
        pattern: Pattern::Stars,
        colours: colours(["#8a7bff", "#6552e8", "#3a2a9c", "#ffd24a"]),
        horn: CROWN,
        tail: CLUB,
        ..PLAIN
    },
    Dragon {
        item: item("neon"),
        pattern: Pattern::Bars,
        colours: colours(["#3df0ff", "#17c3f0", "#e62fd0", "#fdff6b"]),
        horn: ZIGZAG,
        tail: SPADE,
        ..PLAIN
    },
    Dragon {
        item: item("comet"),
        pattern: Pattern::Diamonds,
        colours: colours(["#ffe066", "#ffb23e", "#5b6cff", "#fffbe6"]),
        horn: SWEPT,
        tail: FORK,
        ..PLAIN
    },
    Dragon {
        item: item("candy"),
        pattern: Pattern::Stars,
        colours: colours(["#ff9ad5", "#f277e0", "#35c2e8", "#fffbe0"]),
        horn: GILLS,
        tail: CLUB,
        ..PLAIN
    },
    Dragon {
        item: item("cinder"),
        pattern: Pattern::Diamonds,
        colours: colours(["#a88f8a", "#8a6f6c", "#e8431a", "#ffb01f"]),
        horn: ANTLERS,
        tail: FLAME,
        ..PLAIN
    },
    Dragon {
        item: item("shadow"),
        pattern: Pattern::Stars,
        colours: colours(["#9488b5", "#75689c", "#453a6b", "#ff4d6d"]),
        horn: CURVED,
        tail: SPADE,
        ..PLAIN
    },
    Dragon {
        item: item("ink"),
        pattern: Pattern::Bars,
        colours: colours(["#6f93ff", "#4a6cf0", "#1f8f9c", "#fff3d6"]),
        horn: STUBBY,
        tail: FLAME,
        ..PLAIN
    },
];
