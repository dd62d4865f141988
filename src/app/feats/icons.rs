use play::feats::Feat;

use crate::widgets::Icon;

/// The picture of a feat, which shows what to do and not what it earns.
pub fn icon_of(feat: &Feat) -> Icon {
    match feat.prize {
        "strawberry" => Icon::new("M12 8C5 4 2 11 5 17q3 5 7 3 4 2 7-3c3-6 0-13-7-9q0-4 3-5"),
        "frost" => {
            Icon::new("M12 21V11M12 14C6 15 4 11 4 8q7-1 8 6m0-3c0-5 4-7 8-7 0 5-3 8-8 7M7 21h10")
        }
        "storm" => Icon::new("M3 20h13a4 4 0 0 0 0-8H8a4 4 0 0 1 0-8h9m2-1.5a1.5 1.5 0 1 0 .01 0"),
        "volcano" => Icon::new("M18 6.5a8.5 8.5 0 1 0 0 11L11 12zM10 7.5v0M21 12v0"),
        "gold" => Icon::new("M4 18 3 7l5 4 4-7 4 7 5-4-1 11zm1 3h14"),
        "melon" => Icon::new("M3 3h18v18H3zm4 4h10v5H7v5h10"),
        "neon" => Icon::new("M4 16h16v5H4zm8 0v-6m0-7a3.5 3.5 0 1 0 .01 0M7 16v-2"),
        "doughnut" => Icon::new("M4 3v5a3 3 0 0 0 6 0V3M7 3v18M19 21V3q-5 3-4 11h4"),
        "glacier" => Icon::new("m12 2 9 5v10l-9 5-9-5V7zM3 7l9 5 9-5m-9 5v10"),
        "orange" => Icon::new("M12 7v12m0-8C8 1-1 5 6 12c-5 6 3 10 6 3 3 7 11 3 6-3 7-7-2-11-6-1"),
        "moss" => Icon::new("M9 3h12v18h-3m-4 0H3V3h2m3 9V8h8v8h-4v-4M3 16h5"),
        "candy" => Icon::new("M12 2a10 10 0 1 0 .01 0M16 8l-2 6-6 2 2-6z"),
        "tide" => Icon::new(
            "M12 7c7 0 7 14 0 14S5 7 12 7M9 3l2 4m4-4-2 4M3 10l4 2m14-2-4 2M3 19l4-2m14 2-4-2m-5-5v9",
        ),
        "knight" => Icon::new("M7.5 12a4.5 4.5 0 1 0 .01 0M11 13 21 3m-3 3 3 3m-6 0 2 2"),
        "newt" => Icon::new(
            "M12 3a5.5 5.5 0 1 0 .01 0M7.5 10a5.5 5.5 0 1 0 .01 0m9 0a5.5 5.5 0 1 0 .01 0",
        ),
        "pear" => {
            Icon::new("m12 3 2.8 6 6.2.7-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7 9.2 9z")
        }
        "castle" => Icon::new("M20 4h-4l-8 9 3 3 9-8zM6 11l7 7m-4-3-5 5"),
        "pumpkin" => Icon::new("M10 3a7 7 0 1 0 .01 0M15 15l6 6M10 7v6m-3-3h6"),
        "star" => Icon::new("M11 5a8 8 0 1 0 8 9c-6 2-10-3-8-9m7-3v6m-3-3h6"),
        "elder" => Icon::new(
            "m15 2 2 4 5 .6-3.5 3.4.8 4.5-4.3-2.3-4.3 2.3.8-4.5L8 6.6 13 6zM7 12l-5 5m6 0-4 4m9-4-4 4",
        ),
        "blossom" => Icon::MEDAL,
        "galaxy" => Icon::new("M12 2a7 7 0 1 0 .01 0M8 15l-2 7 6-3 6 3-2-7m-5.5-8L12 6v6"),
        "phoenix" => Icon::new("M12 12C4 1-2 17 6 17c5 0 7-10 12-10 8 0 2 16-6 5"),
        "shadow" => Icon::new("M12 2 4 5c0 9 2 14 8 17 6-3 8-8 8-17zm-4 9 3 3 5-6"),
        "marsh" => Icon::new(
            "M8 4a3.5 3.5 0 1 0 .01 0M2 20c0-8 12-8 12 0m3-14a3 3 0 1 0 .01 0M17 15q5 0 5 5",
        ),
        "comet" => Icon::BOLT,
        "cinder" => Icon::FLAME,
        "clouds" => Icon::FLAG,
        "grapes" => Icon::RESTART,
        "sushi" => Icon::CALENDAR,
        "ink" => Icon::PENCIL,
        _ => Icon::TROPHY,
    }
}
