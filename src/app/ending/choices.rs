//! What a player can do after a game for one, or after a level.

use leptos::prelude::*;
use play::Intent;

use super::buttons::{LeaveButton, PlayAgainButton};
use super::invitation::Invitation;
use crate::app::friends::NamePrompt;
use crate::app::handle::App;
use crate::app::sharing::{SendBackButton, ShareRun, Sharing, SharingStatus, share_button_count};
use crate::widgets::{Button, Icon, IconPicture};

const MAX_BUTTONS: usize = 6;
/// Play again and Leave are always there.
const FIXED_BUTTONS: usize = 2;

/// A button that only some endings have.
pub struct Choice {
    label: String,
    icon: Icon,
    on_press: Callback<()>,
}

impl Choice {
    pub fn new(
        label: String,
        icon: Icon,
        intent: impl Intent + Clone + Send + Sync + 'static,
    ) -> Self {
        Self { label, icon, on_press: App::get().sends(intent) }
    }

    fn view(self, class: &'static str) -> impl IntoView {
        let Self { label, icon, on_press } = self;
        view! { <Button label class on_press><IconPicture icon /></Button> }
    }
}

#[component]
pub fn Choices(
    /// The main button, where that is not Play again.
    #[prop(optional_no_strip)]
    main: Option<Choice>,
    /// The most useful comes first, since only as many are shown as there is room for.
    extras: Vec<Choice>,
) -> impl IntoView {
    let (app, sharing) = (App::get(), Sharing::default());
    let (state, profile) = (app.game.read_untracked(), app.profile.read_untracked());
    let invitation = Invitation::after(&state, &profile);
    let is_answer = state.run().can_be_sent_back();
    let share_buttons = share_button_count(&state);
    let taken = FIXED_BUTTONS
        + share_buttons
        + usize::from(main.is_some())
        + usize::from(is_answer)
        + usize::from(invitation.is_some());
    let extras = extras.into_iter().take(MAX_BUTTONS.saturating_sub(taken));
    // A field that comes after a press pushes the invitation out of a dialog that cannot grow. With
    // no invitation the field itself would be out of sight, so it is there from the start.
    let asks_name_at_once = is_answer || (invitation.is_none() && share_buttons > 0);
    let play_again_class = if main.is_some() { "" } else { "primary" };
    view! {
        <div class="row actions">
            {main.map(|main| main.view("primary"))}
            <PlayAgainButton class=play_again_class />
            {is_answer.then(|| view! { <SendBackButton sharing /> })}
            <LeaveButton />
            <ShareRun sharing />
            {extras.map(|extra| extra.view("")).collect_view()}
        </div>
        <NamePrompt is_eager=asks_name_at_once has_shared=sharing.has_shared() />
        {invitation.map(Invitation::view)}
        <SharingStatus sharing />
    }
}
