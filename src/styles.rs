//! The stylesheets, in the groups in which they are downloaded.

/// `build.rs` writes the copies that are included here.
macro_rules! sheets {
    ($($path:literal),* $(,)?) => {
        concat!($(include_str!(concat!(env!("OUT_DIR"), "/", $path))),*)
    };
}

/// `index.html` has the same sheets, in the same order.
macro_rules! board {
    () => {
        sheets!(
            "style.css",
            "styles/controls.css",
            "styles/play.css",
            "styles/board.css",
            "styles/game-over.css",
            "styles/preferences.css",
        )
    };
}

macro_rules! artwork {
    () => {
        sheets!("styles/worlds.css", "styles/sprites.css", "styles/dragon.css",)
    };
}

macro_rules! dragons {
    () => {
        sheets!("styles/effects.css", "styles/glides.css")
    };
}

pub const BOARD: &str = board!();
pub const STANDALONE: &str =
    concat!(board!(), artwork!(), dragons!(), sheets!("styles/standalone.css"));
pub const APP: &str = concat!(
    artwork!(),
    sheets!(
        "styles/overlays.css",
        "styles/dialogs.css",
        "styles/screen.css",
        "styles/versus.css",
        "styles/level.css",
        "styles/briefing.css",
        "styles/daily.css",
        "styles/turned.css",
    )
);
pub const DRAGONS: &str = dragons!();
pub const PANELS: &str = sheets!(
    "styles/typeface.css",
    "styles/languages.css",
    "styles/backdrops.css",
    "styles/pickers.css",
    "styles/cards.css",
    "styles/home.css",
    "styles/ending.css",
    "styles/prizes.css",
    "styles/friends.css",
    "styles/help.css",
    "styles/rounds.css",
    "styles/level-result.css",
    "styles/bosses.css",
);
pub const SCREENS: &str = sheets!(
    "styles/screens.css",
    "styles/menu.css",
    "styles/settings.css",
    "styles/records.css",
    "styles/gallery.css",
    "styles/wardrobe.css",
    "styles/feats.css",
    "styles/calendar.css",
    "styles/versus-screen.css",
    "styles/quest-map.css",
);
pub const EDITOR: &str = sheets!("styles/editor.css");
pub const ONLINE: &str = sheets!("styles/online.css", "styles/room-match.css");
