//! Building the app round a board that may be in play already.

use std::sync::Arc;

use leptos::context::Provider;
use leptos::prelude::*;
use play::input::DeviceIntent;
use play::{GameIntent, GameState, NavigationIntent, OpenDialog, PageIntent, Screen, Status};
use web_sys::{KeyboardEvent, PointerEvent};

use super::gradual::{Job, run_gradually};
use super::{address_bar, attributes, language, slots};
use crate::app::devices::Devices;
use crate::app::handle::App;
use crate::board::{Host, Slot};
use crate::browser::translation::TranslationWatch;
use crate::browser::{history, page, storage};
use crate::loader::{Handover, Loader};
use crate::sprites::Artwork;
use crate::widgets::lifetime::{effect, keep};

pub fn start(handover: Handover, loader: Loader) {
    let hosting = handover.hosting;
    let app = App::new(handover.state, hosting, loader);
    let outfit = app.outfit();
    let filled = RwSignal::new(Vec::new());

    let fill = move |slots: &'static [Slot]| Box::new(move || filled.write().extend(slots));
    let set_artwork = move |_| hosting.artwork.set(Some(Artwork::new(outfit, loader.dragons())));

    let jobs: Vec<Job> = vec![
        // Opening the speaker is slow, and a key would have it done at any moment of a step.
        Box::new(move || {
            if app.game.read_untracked().status() == Status::Playing {
                app.unlock_sound();
            }
        }),
        Box::new(move || {
            loader.on_autopilot_arriving(move || app.send(PageIntent::AskComputer));
            loader.on_storage_arriving(move || app.send(PageIntent::Refresh));
            take_over(app, handover);
            on_cleanup(move || app.send(PageIntent::Suspend));
            let devices = Devices::connect(app);
            hosting.host.set(Some(Arc::new(AppHost { app, filled, devices })));
        }),
        Box::new(move || follow_page(app)),
        // This slot has the styles for the others.
        fill(&[Slot::AfterPlay]),
        fill(&[Slot::Header, Slot::Footer]),
        fill(&[Slot::AboveBoard, Slot::OnGrid, Slot::OverBoard, Slot::BelowBoard]),
        Box::new(move || keep(RenderEffect::new(set_artwork))),
    ];
    run_gradually(app.game, jobs);
}

/// Keeps what has been played so far, and opens what the visit was for.
fn take_over(app: App, Handover { ended, has_left, address, .. }: Handover) {
    let (status, ended) = (app.game.read_untracked().status(), ended.get_value());
    if address.is_none() || status != Status::Ready || !ended.is_empty() {
        app.send(PageIntent::Adopt { ended });
    }
    if let Some(address) = address {
        app.send(PageIntent::Open { address, state: app.owns_page.then(history::state).flatten() });
    }
    if has_left.get_value() && status.has_ended() {
        app.send(NavigationIntent::Show(Screen::Menu));
    }
}

fn follow_page(app: App) {
    keep(page::on_storage_or_return(move || app.send(PageIntent::Refresh)));
    persist_storage_after_a_game(app);
    effect(move || keep(app.board.root.get().map(|root| TranslationWatch::new(&root))));
    attributes::bind(app);
    language::connect(app);
    if app.owns_page {
        address_bar::connect(app);
    }
}

struct AppHost {
    app: App,
    filled: RwSignal<Vec<Slot>>,
    devices: Devices,
}

impl Host for AppHost {
    fn fills(&self, slot: Slot) -> bool {
        self.filled.read().contains(&slot)
    }

    fn view(&self, slot: Slot, own: ViewFn) -> AnyView {
        let (app, devices) = (self.app, self.devices);
        let with_devices = move || {
            provide_context(devices);
            slots::view(slot, own)
        };
        view! { <Provider value=app>{with_devices()}</Provider> }.into_any()
    }

    fn on_key(&self, event: &KeyboardEvent) {
        self.devices.on_key(event);
    }

    fn on_pointer(&self, event: &PointerEvent) {
        self.devices.on_pointer(event);
    }

    fn send(&self, intent: GameIntent) {
        self.devices.send(DeviceIntent::Game(intent));
    }

    fn tick(&self) {
        self.app.tick();
    }

    fn pause(&self) {
        self.app.send(PageIntent::Suspend);
    }

    fn waits(&self, state: &GameState) -> bool {
        self.app.loader.holds_back(state)
    }
}

/// The end of a game is when there is first something to lose. A browser that would prompt the
/// player is not asked here, since the question would come out of nowhere.
fn persist_storage_after_a_game(app: App) {
    let open_dialog = app.open_dialog();
    effect(move || {
        if open_dialog.get() == Some(OpenDialog::Result) && !storage::persistence_prompts() {
            storage::request_persistence();
        }
    });
}
