use super::item::{WardrobeItem, item};

/// What the apples look like.
#[derive(Debug, PartialEq, Eq)]
pub struct Food {
    pub item: WardrobeItem,
    /// Each path is a colour, a stroke width or `FILLED`, and the path data.
    paths: &'static [(&'static str, u8, &'static str)],
}

impl Food {
    /// Whether the food is 🍎, which has no picture.
    pub fn is_emoji(&self) -> bool {
        self.item.name == "classic"
    }

    pub(crate) fn markup(&self) -> String {
        let path = |&(colour, width, path): &(&str, u8, &str)| match width {
            FILLED => format!(r#"<path style="fill:{colour}" d="{path}"/>"#),
            _ => format!(r#"<path style="stroke:{colour};stroke-width:{width}" d="{path}"/>"#),
        };
        format!(r#"<g class="food">{}</g>"#, self.paths.iter().map(path).collect::<String>())
    }
}

const FILLED: u8 = 0;
const LEAF: &str = "#43b649";
const STALK: &str = "#8a5a2b";
const SHINE: &str = "#fff9";
const STAR: &str = "M0-9 2.8-3 9-2.3 4.4 2 5.6 8.5 0 5.2-5.6 8.5-4.4 2-9-2.3-2.8-3z";

const APPLE: &[(&str, u8, &str)] = &[
    (STALK, 2, "M0-4Q0-8-2-9"),
    ("var(--apple)", FILLED, "M0-4C-4-8-9-5-9 1S-4 11 0 9C4 11 9 7 9 1S4-8 0-4"),
    (LEAF, FILLED, "M0-6Q1-11 7-10Q6-5 0-6"),
    (SHINE, 2, "M-6 1Q-6-2-4-3"),
];

pub static FOODS: [Food; 13] = [
    Food { item: item("classic"), paths: &[] },
    Food { item: item("apple"), paths: APPLE },
    Food {
        item: item("gem"),
        paths: &[
            ("var(--apple)", FILLED, "M0-10L10 0 0 10-10 0z"),
            ("#fff5", FILLED, "M0-10V0H-10z"),
            ("#0003", FILLED, "M0 10V0H10z"),
        ],
    },
    Food {
        item: item("cherries"),
        paths: &[
            (LEAF, 1, "M-5 2Q-3-5 2-9Q2-3 5 3"),
            (LEAF, FILLED, "M2-9Q7-11 9-6Q4-4 2-9"),
            ("#e0203f", 10, "M-5 4h0M5 5h0"),
            (SHINE, 2, "M-7 2h0M3 3h0"),
        ],
    },
    Food {
        item: item("strawberry"),
        paths: &[
            ("#f43553", FILLED, "M0-6C-12-9-10 4 0 10C10 4 12-9 0-6"),
            (LEAF, FILLED, "M0-10L2-7 7-8 4-4 1-5 0-2-1-5-4-4-7-8-2-7z"),
            ("#ffe9a8", 1, "M-5-1v1M5-1v1M0 0v1M-3 3v1M3 3v1M0 6v1"),
        ],
    },
    Food {
        item: item("orange"),
        paths: &[
            ("#f57c0f", 19, "M0 0h0"),
            ("#ffedc9", 16, "M0 0h0"),
            ("#ffa32e", 14, "M0 0h0"),
            ("#ffedc9", 1, "M-7 0H7M0-7V7M-5-5L5 5M5-5L-5 5"),
        ],
    },
    Food {
        item: item("melon"),
        paths: &[
            ("#1f9d49", FILLED, "M0-10L10 5Q0 14-10 5z"),
            ("#eaf7d4", FILLED, "M0-10L9 3.5Q0 11-9 3.5z"),
            ("#fa4860", FILLED, "M0-10L8 2.5Q0 9-8 2.5z"),
            ("#3b1a1f", 2, "M0-3h0M-3 2h0M3 2h0"),
        ],
    },
    Food {
        item: item("doughnut"),
        paths: &[
            ("#d9954a", 7, "M0-6a6 6 0 1 0 .1 0"),
            ("#ff6fae", 5, "M0-6.5a6 6 0 1 0 .1 0"),
            ("#fff", 1, "M-2-7l2 1M5-4l1 2M3 4l2-1M-3 5l-1-2M-7-1l1-2"),
        ],
    },
    Food {
        item: item("grapes"),
        paths: &[
            (STALK, 2, "M0-5L-1-9"),
            (LEAF, FILLED, "M0-7Q3-12 8-9Q5-5 0-7"),
            ("#7b3fd1", 7, "M-5-3h0M5-3h0M0 7h0"),
            ("#a468f2", 7, "M0-3h0M-3 2.5h0M3.5 2.5h0"),
            (SHINE, 2, "M-1-4h0M-4 1.5h0M2.5 1.5h0"),
        ],
    },
    Food {
        item: item("sushi"),
        paths: &[
            ("#2f7d5b", 19, "M0 0h0"),
            ("#fffaf0", 15, "M0 0h0"),
            ("#ff7a59", 7, "M-1 0h0"),
            ("#8fd14f", 4, "M2.5 2h0"),
        ],
    },
    Food {
        item: item("pear"),
        paths: &[
            (STALK, 2, "M0-6Q0-9 2-10"),
            ("#c6d332", FILLED, "M0-7C-5-7-3-2-6 1C-10 6-6 10 0 10S10 6 6 1C3-2 5-7 0-7"),
            (LEAF, FILLED, "M0-7Q-3-12-8-9Q-5-5 0-7"),
            (SHINE, 2, "M-4 5Q-4 3-3 2"),
        ],
    },
    Food {
        item: item("pumpkin"),
        paths: &[
            ("#3f8f3a", 3, "M0-5Q0-8 3-9"),
            ("#e8690f", FILLED, "M0-5C-13-10-13 12 0 9C13 12 13-10 0-5"),
            ("#ff9226", FILLED, "M0-5.5C-7-4-7 8 0 9.5C7 8 7-4 0-5.5"),
            (SHINE, 2, "M-2 1v-2"),
        ],
    },
    Food {
        item: item("star"),
        paths: &[("#c77800", 3, STAR), ("#ffcf33", FILLED, STAR), (SHINE, 2, "M-2-1l1-2")],
    },
];
