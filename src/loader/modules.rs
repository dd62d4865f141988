//! What is in each module: the exports here, and all that only they lead to.
//!
//! Naming one of these components anywhere else would move it into an earlier module.

use leptos::prelude::*;
use play::computer::{Bots, Computer};
use play::profile::JSON;

use super::computer::{AUTOPILOT_EXPORTS, RIVALS_EXPORTS};
use super::download::{Download, Exports, Fetch};
use super::exports::{
    AppExports, ArenaExports, AutopilotExports, DragonsExports, EditorExports, Handover,
    OnlineExports, PanelsExports, RivalsExports, ScreensExports, StorageExports,
};
use super::state::{Loader, STORAGE_EXPORTS, postpone_panels_during_play};
use crate::app::arena::Arena;
use crate::app::devices::ExtraDevices;
use crate::app::editor::{EditorScreen, MyLevelsScreen};
use crate::app::ending::SoloDialog;
use crate::app::game::caption::Caption;
use crate::app::game::controls::Controls;
use crate::app::game::help::HelpDialog;
use crate::app::game::toolbar::Toolbar;
use crate::app::home::Home;
use crate::app::level::LevelDialog;
use crate::app::online::{OnlineScreen, RoomDialog, RoomFooter, RoomNotice};
use crate::app::page::overlays::{GridOverlay, Overlays};
use crate::app::page::question::OpenQuestion;
use crate::app::page::screens::Screens;
use crate::app::page::start::start;
use crate::app::versus::MatchDialog;
use crate::{sprites, styles};

/// A module's exports, and the module that it builds on.
///
/// The splitter makes a file for each set of modules that share some code. A module that points to
/// an earlier one shares all of it, so the earlier one stays in one file.
struct Module<T, Earlier> {
    exports: T,
    _builds_on: Earlier,
}

type App = Module<AppExports, ()>;
type Storage = Module<StorageExports, &'static App>;
type WithDragons = Module<DragonsExports, &'static App>;
type Rivals = Module<RivalsExports, &'static App>;
type Autopilot = Module<AutopilotExports, &'static Rivals>;
type Panels = Module<PanelsExports, (&'static Storage, &'static WithDragons, &'static Autopilot)>;
type WithScreens = Module<ScreensExports, &'static Panels>;

static APP: App = Module {
    exports: AppExports {
        start: |handover| {
            let loader = start_downloads(&handover);
            start(handover, loader);
            loader.progress()
        },
    },
    _builds_on: (),
};

static STORAGE: Storage = Module { exports: StorageExports { codec: &JSON }, _builds_on: &APP };

static DRAGONS: WithDragons = Module {
    exports: DragonsExports { dragons: sprites::dragons, styles: styles::DRAGONS },
    _builds_on: &APP,
};

static RIVALS: Rivals = Module {
    exports: RivalsExports { rival: |skill, seed| Bots.rival(skill, seed) },
    _builds_on: &APP,
};

static AUTOPILOT: Autopilot =
    Module { exports: AutopilotExports { computer: &Bots }, _builds_on: &RIVALS };

static PANELS: Panels = Module {
    exports: PanelsExports {
        extra_devices: || view! { <ExtraDevices /> }.into_any(),
        footer: || view! { <Caption /> <Controls /> }.into_any(),
        grid_overlay: || view! { <GridOverlay /> }.into_any(),
        home: || view! { <Home /> }.into_any(),
        overlays: || view! { <Overlays /> }.into_any(),
        toolbar: || view! { <Toolbar /> }.into_any(),
        help_dialog: || view! { <HelpDialog /> }.into_any(),
        level_dialog: || view! { <LevelDialog /> }.into_any(),
        match_dialog: || view! { <MatchDialog /> }.into_any(),
        question_dialog: || view! { <OpenQuestion /> }.into_any(),
        solo_dialog: || view! { <SoloDialog /> }.into_any(),
        styles: styles::PANELS,
    },
    _builds_on: (&STORAGE, &DRAGONS, &AUTOPILOT),
};

static SCREENS: WithScreens = Module {
    exports: ScreensExports {
        screens: || view! { <Screens /> }.into_any(),
        styles: styles::SCREENS,
    },
    _builds_on: &PANELS,
};

static EDITOR: Module<EditorExports, &WithScreens> = Module {
    exports: EditorExports {
        editor_screen: || view! { <EditorScreen /> }.into_any(),
        my_levels_screen: || view! { <MyLevelsScreen /> }.into_any(),
        styles: styles::EDITOR,
    },
    _builds_on: &SCREENS,
};

static ONLINE: Module<OnlineExports, &WithScreens> = Module {
    exports: OnlineExports {
        online_screen: || view! { <OnlineScreen /> }.into_any(),
        room_dialog: || view! { <RoomDialog /> }.into_any(),
        room_footer: || view! { <RoomFooter /> }.into_any(),
        room_notice: || view! { <RoomNotice /> }.into_any(),
        styles: styles::ONLINE,
    },
    _builds_on: &SCREENS,
};

static ARENA: Module<ArenaExports, &Panels> = Module {
    exports: ArenaExports { arena: || view! { <Arena /> }.into_any() },
    _builds_on: &PANELS,
};

/// Starts to download the module `$name`, and puts the exports of `$module` in `$place`.
macro_rules! download {
    ($name:ident, $module:ident, $exports:ty) => {{
        static PLACE: Exports<$exports> = Exports::new();
        download!($name, $module, $exports, PLACE)
    }};
    ($name:ident, $module:ident, $exports:ty, $place:ident) => {{
        #[cfg(feature = "split")]
        let fetch: Fetch = {
            use leptos::wasm_split::{SplitLoaderError, wasm_split};

            // Leptos's `#[lazy]` is this without `fallible`, and traps when a fetch fails.
            #[wasm_split($name, fallible, wasm_split_path = ::leptos::wasm_split)]
            fn $name() -> Result<(), SplitLoaderError> {
                _ = $place.set(&$module.exports);
                Ok(())
            }
            || Box::pin(async { $name().await.is_ok() })
        };
        #[cfg(not(feature = "split"))]
        let fetch: Fetch = {
            _ = $place.set(&$module.exports);
            || Box::pin(async { true })
        };
        Download::start(&$place, fetch)
    }};
}

pub fn download_app() -> Download<AppExports> {
    download!(app, APP, AppExports)
}

pub fn download_storage() -> Download<StorageExports> {
    download!(storage, STORAGE, StorageExports, STORAGE_EXPORTS)
}

fn start_downloads(handover: &Handover) -> Loader {
    let storage = download_storage();
    let rivals = download!(rivals, RIVALS, RivalsExports, RIVALS_EXPORTS);
    let autopilot = download!(autopilot, AUTOPILOT, AutopilotExports, AUTOPILOT_EXPORTS);
    let dragons = download!(dragons, DRAGONS, DragonsExports);
    let panels = download!(panels, PANELS, PanelsExports);
    Loader {
        language: handover.language,
        storage,
        rivals,
        autopilot,
        dragons,
        panels,
        screens: download!(screens, SCREENS, ScreensExports),
        editor: download!(editor, EDITOR, EditorExports),
        arena: download!(arena, ARENA, ArenaExports),
        online: download!(online, ONLINE, OnlineExports),
        are_panels_postponed: postpone_panels_during_play(handover, panels),
    }
}
