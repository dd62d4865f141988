use crate::context::{Context, PartRef, Request};
use crate::drafts::Drafts;
use crate::editor::EditorState;
use crate::game::{GameEvent, GameState};
use crate::input::{RebindIntent, Rebinding};
use crate::launcher::{Launcher, PickIntent};
use crate::navigation::{Navigation, NavigationIntent, Place, Question, Screen};
use crate::notices::{Notices, Topic};
use crate::platform::Platform;
use crate::profile::Profile;
use crate::room::{RoomEffect, RoomState, Surroundings};
use crate::run::Status;

/// Every part of the state, lent for one intent.
pub struct Parts<'a> {
    pub game: PartRef<'a, GameState>,
    pub launcher: PartRef<'a, Launcher>,
    pub navigation: PartRef<'a, Navigation>,
    pub notices: PartRef<'a, Notices>,
    pub drafts: PartRef<'a, Drafts>,
    pub editor: PartRef<'a, EditorState>,
    pub rebinding: PartRef<'a, Rebinding>,
    pub profile: PartRef<'a, Profile>,
    pub room: PartRef<'a, RoomState>,
}

/// The parts, joined. Only [`State::apply`] and [`State::tick`] change them.
pub struct State<'a> {
    pub(super) context: Context<'a>,
    pub(super) launcher: PartRef<'a, Launcher>,
    pub(super) navigation: PartRef<'a, Navigation>,
    pub(super) drafts: PartRef<'a, Drafts>,
    pub(super) editor: PartRef<'a, EditorState>,
    pub(super) rebinding: PartRef<'a, Rebinding>,
    room: PartRef<'a, RoomState>,
    pub(super) room_effects: Vec<RoomEffect>,
}

impl<'a> State<'a> {
    pub fn new(parts: Parts<'a>, platform: Platform) -> Self {
        let Parts { game, launcher, navigation, notices, drafts, editor, rebinding, profile, room } =
            parts;
        let context = Context { game, profile, notices, platform, requests: Vec::new() };
        Self {
            context,
            launcher,
            navigation,
            drafts,
            editor,
            rebinding,
            room,
            room_effects: Vec::new(),
        }
    }

    /// Carries out what the parts have asked for, each request with all that follows from it.
    pub(super) fn carry_out_requests(&mut self) {
        for request in std::mem::take(&mut self.context.requests) {
            self.carry_out(request);
            self.carry_out_requests();
        }
    }

    fn carry_out(&mut self, request: Request) {
        let context = &mut self.context;
        match request {
            Request::Pick(intent) => self.pick(intent),
            Request::Suspend => self.suspend(),
            Request::CancelLoading => self.launcher.cancel_loading(context),
            Request::TryLevel(id, scenario) => self.launcher.try_level(id, scenario, context),
            Request::Navigate(intent) => self.navigate(intent),
            Request::MoveOn(place) => self.navigation.move_on(place, context),
            Request::ForgetLink => self.navigation.forget_link(),
            Request::RememberView => self.navigation.remember_view(context),
            Request::RejectReplay => self.navigation.reject_replay(context),
            Request::DropQuestion => self.navigation.drop_question_about_run(),
            Request::ClearDrafts => self.drafts.clear_rules(),
            Request::Report(problem) => context.notices.report(problem),
            Request::FollowPlace => self.follow_place(),
            Request::Confirmed(question) => self.act_on(question),
            Request::FollowImport => {
                self.refresh();
                self.launcher.look_for_saved_run(&mut self.context);
            }
        }
    }

    pub(super) fn pick(&mut self, intent: PickIntent) {
        if intent.leads_to_board() {
            self.navigation.move_on(Place::Screen(Screen::Board), &mut self.context);
            self.carry_out_requests();
        }
        self.launcher.pick(intent, &mut self.context);
    }

    pub(super) fn navigate(&mut self, intent: NavigationIntent) {
        self.navigation.apply(intent, self.launcher.is_loading(), &mut self.context);
    }

    pub(super) fn with_room<T>(
        &mut self,
        change: impl FnOnce(&mut RoomState, &mut Surroundings) -> T,
    ) -> T {
        let mut around = Surroundings {
            context: &mut self.context,
            launcher: &mut *self.launcher,
            navigation: self.navigation,
            effects: &mut self.room_effects,
        };
        change(self.room, &mut around)
    }

    pub(super) fn suspend(&mut self) {
        self.launcher.suspend(&mut self.context);
    }

    pub(super) fn follow_game(&mut self, events: impl IntoIterator<Item = GameEvent>) {
        for event in events {
            self.launcher.follow(event, &mut self.context);
        }
    }

    /// Brings every part in step with the place where the player now is.
    pub(super) fn follow_place(&mut self) {
        self.retry_unsaved();
        let (context, screen) = (&mut self.context, self.navigation.screen());
        self.rebinding.apply(RebindIntent::Listen(None), context);
        let replay = self.navigation.replay().map(|replay| replay.code.clone());
        self.launcher.follow_place(screen, replay, context);
        if matches!(screen, Screen::Menu | Screen::Wardrobe | Screen::Feats) {
            context.profile.update_feats(context.game.today());
        }
    }

    /// Reads again what another tab may have changed.
    pub(super) fn refresh(&mut self) {
        self.context.profile.refresh();
        self.editor.refresh(&self.context);
        self.launcher.refresh(&mut self.context);
    }

    fn act_on(&mut self, question: Question) {
        match question {
            Question::Run(change) => self.launcher.change_run(change, &mut self.context),
            Question::Discard(id, source) => self.launcher.discard(id, source, &mut self.context),
            Question::Remove(id, key) => self.launcher.remove_record(id, key, &mut self.context),
            Question::RemoveFriendRun(id) => self.context.profile.remove_friend_run(id),
            Question::DeleteSketch(id) => self.editor.delete(id, &mut self.context),
        }
    }

    /// Whether the board is in sight, with at most the end dialog over it.
    pub(super) fn is_board_in_reach(&self) -> bool {
        self.navigation.is_on_board() && !self.launcher.is_loading()
    }

    /// Restores what has to hold after any change.
    pub(super) fn finish(&mut self) {
        self.carry_out_requests();
        while self.room.room().is_some() && self.with_room(RoomState::follow) {
            self.carry_out_requests();
        }
        let is_online = self.context.game.is_online();
        if !self.is_board_in_reach() && self.context.game.status() == Status::Playing && !is_online
        {
            self.suspend();
            self.carry_out_requests();
        }
        let game = &self.context.game;
        let shown = if is_online { game.source() } else { self.launcher.bookmark(game).shown() };
        let mode = shown.rules().mode;
        // Borrowing the navigation mutably would notify its readers after every intent.
        if mode != self.navigation.view_mode() {
            self.navigation.use_view_of(mode);
        }
        if self.context.profile.has_storage_changed() {
            self.context.notices.remove(Topic::Storage);
            if let Some(warning) = self.context.profile.take_storage_warning() {
                self.context.notices.add(Topic::Storage, warning);
            }
        }
    }
}
