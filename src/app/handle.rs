//! The page's state as components see it, and the one way to change it.

use art::wardrobe::Outfit;
use leptos::html::Div;
use leptos::prelude::*;
use play::quest::Chapter;
use play::{
    Drafts, EditorState, Effect, GameState, Intent, Launcher, Navigation, Notices, OpenDialog,
    Profile, Rebinding, RoomEffect, RoomState, Source, State, Status, View,
};

use super::signals::Signals;
use crate::board::{Elements, Hosting};
use crate::browser;
use crate::browser::sound::Speaker;
use crate::browser::vibration::vibrate;
use crate::loader::Loader;
use crate::widgets::part::get_long_lived;
use crate::widgets::{Memo, Part};

/// The 3D scene, while there is one, sets this to find the row and the column under a point of the
/// viewport.
type CellFinder = StoredValue<Option<Box<dyn Fn(f64, f64) -> Option<(f32, f32)>>>, LocalStorage>;

/// The connection of a room, while there is one, sets this to carry its packets.
type RoomListener = StoredValue<Option<Box<dyn Fn(RoomEffect)>>, LocalStorage>;

/// A handle on the game, which components take from context.
#[derive(Clone, Copy)]
pub struct App {
    /// The game-state signal.
    pub game: Part<GameState>,
    pub launcher: Part<Launcher>,
    pub navigation: Part<Navigation>,
    pub notices: Part<Notices>,
    pub drafts: Part<Drafts>,
    pub editor: Part<EditorState>,
    pub rebinding: Part<Rebinding>,
    pub profile: Part<Profile>,
    pub room: Part<RoomState>,
    pub loader: Loader,
    pub cell_finder: CellFinder,
    pub on_room_effect: RoomListener,
    pub board: Elements,
    /// The `.screen` element that was shown last. It may have left the page since.
    pub screen: NodeRef<Div>,
    /// Whether the game has the page to itself, with its keys and its address bar.
    pub owns_page: bool,
    owner: StoredValue<Owner>,
    signals: Signals,
    speaker: StoredValue<Speaker, LocalStorage>,
    open_dialog: Memo<Option<OpenDialog>>,
    outfit: Memo<Outfit>,
}

impl App {
    pub fn new(game: RwSignal<GameState>, hosting: Hosting, loader: Loader) -> Self {
        let signals = Signals::new(game);
        let (game, launcher) = (Part::new(signals.game), Part::new(signals.launcher));
        let (navigation, profile) = (Part::new(signals.navigation), Part::new(signals.profile));
        let source_and_dragons =
            game.watch(|state| (state.apparent_source(), state.room_dragons()));
        Self {
            game,
            launcher,
            navigation,
            notices: Part::new(signals.notices),
            drafts: Part::new(signals.drafts),
            editor: Part::new(signals.editor),
            rebinding: Part::new(signals.rebinding),
            profile,
            room: Part::new(signals.room),
            loader,
            cell_finder: StoredValue::new_local(None),
            on_room_effect: StoredValue::new_local(None),
            board: hosting.elements,
            screen: NodeRef::new(),
            owns_page: hosting.owns_page,
            owner: StoredValue::new(Owner::new()),
            signals,
            speaker: StoredValue::new_local(Speaker::default()),
            open_dialog: navigation.watch(move |navigation| {
                navigation.open_dialog(&game.read(), launcher.read().is_loading())
            }),
            outfit: profile.watch(move |profile| {
                let (source, seated) = source_and_dragons.get();
                Outfit { seated, ..outfit_for(source, profile) }
            }),
        }
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Like `game.watch`, for what holds from step to step, such as the rules or the status. Each
    /// memo that a step does not wake makes the step cheaper.
    pub fn watch_steady<T>(
        self,
        select: impl Fn(&GameState) -> T + Send + Sync + 'static,
    ) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let changes = Part::new(self.signals.game_without_steps);
        changes.watch(move |()| select(&self.game.read_untracked()))
    }

    /// The game's one value of this type. `make` runs when that is first asked for, and its signals
    /// and effects last as long as the game does.
    pub fn shared<T: Copy + Send + Sync + 'static>(self, make: impl FnOnce() -> T) -> T {
        self.owner.get_value().with(|| {
            use_context().unwrap_or_else(|| {
                let value = untrack(make);
                provide_context(value);
                value
            })
        })
    }

    pub fn send(self, intent: impl Intent) {
        self.change(Box::new(|state| state.apply(intent)));
        self.signals.game_without_steps.try_set(());
    }

    /// Makes a button's callback that sends `intent`.
    pub fn sends(self, intent: impl Intent + Clone + Send + Sync + 'static) -> Callback<()> {
        Callback::new(move |()| self.send(intent.clone()))
    }

    /// Lets one tick of the game's clock pass.
    pub fn tick(self) {
        let game_in_play = || {
            let state = self.signals.game.try_read_untracked()?;
            (state.status() == Status::Playing).then(|| state.redraw_count())
        };
        let before = game_in_play();
        self.change(Box::new(|state| state.tick()));
        if before.is_none() || before != game_in_play() {
            self.signals.game_without_steps.try_set(());
        }
    }

    fn change(self, change: Box<dyn FnOnce(State<'_>) -> Vec<Effect> + '_>) {
        // A deferred task can outlive an embedded game.
        if self.signals.game.is_disposed() {
            return;
        }
        let platform = browser::platform(Loader::computer());
        for effect in self.signals.lend(|parts| change(State::new(parts, platform))) {
            match effect {
                Effect::Sound(moment) => self.speaker.read_value().play(moment),
                Effect::Beep => self.speaker.read_value().play_countdown_beep(),
                Effect::Vibrate(cue) => vibrate(cue),
                Effect::Room(effect) => {
                    if let Some(listener) = &*self.on_room_effect.read_value() {
                        listener(effect);
                    }
                }
            }
        }
    }

    /// Call this on a press, since browsers let sound start only then.
    pub fn unlock_sound(self) {
        if !self.profile.read_untracked().settings().is_muted {
            self.speaker.write_value().unlock();
        }
    }

    /// Whether the board is drawn flat or in 3D.
    pub fn view(self, navigation: &Navigation) -> View {
        self.loader.drawable_view(navigation.view())
    }

    pub fn open_dialog(self) -> Memo<Option<OpenDialog>> {
        self.open_dialog
    }

    /// How the game on screen looks. The memo lasts as long as the current component.
    pub fn outfit(self) -> Memo<Outfit> {
        let shared = self.outfit;
        Memo::new(move |_| get_long_lived(shared))
    }

    /// How levels look in the editor and in lists.
    pub fn level_outfit(self) -> Outfit {
        Outfit::of_level(&self.profile.read_untracked().wardrobe().picks, "").without_emoji()
    }
}

fn outfit_for(source: Source, profile: &Profile) -> Outfit {
    let picks = &profile.wardrobe().picks;
    if source.is_level() {
        let chapter = source.quest_number().and_then(Chapter::of_level);
        let bosses = source.quest_number().map_or(&[][..], Chapter::bosses_of_level);
        Outfit { bosses, ..Outfit::of_level(picks, chapter.map_or("", |chapter| chapter.world)) }
    } else if let Some(daily) = source.daily() {
        daily.outfit(picks)
    } else {
        Outfit::new(picks, source.rules().mode)
    }
}
