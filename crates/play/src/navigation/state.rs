use engine::Mode;
use words::t;

use super::back_stack::{BackStack, Place};
use super::dialog::{OpenDialog, Question};
use super::intent::NavigationIntent;
use super::screen::Screen;
use super::view::View;
use crate::context::{Context, Request};
use crate::friends::SharedReplay;
use crate::game::GameState;
use crate::link::Link;
use crate::run::Status;

pub struct Navigation {
    pub(super) back_stack: BackStack,
    /// This link stays in the address bar until the player moves on, since it says more than the
    /// game would write: it marks a later try, or a newer release may understand it better.
    pub(super) kept_link: Option<String>,
    /// The code of the room that the player is in, or has been invited to.
    invitation: Option<String>,
    question: Option<Question>,
    /// The run goes on by itself once the question is answered.
    resumes_after_question: bool,
    view: View,
    /// The mode that the view was picked for. Another mode opens in its own view.
    view_mode: Mode,
}

impl Default for Navigation {
    fn default() -> Self {
        Self {
            back_stack: BackStack::default(),
            kept_link: None,
            invitation: None,
            question: None,
            resumes_after_question: false,
            view: View::Flat,
            view_mode: Mode::Classic,
        }
    }
}

/// Where the player is.
impl Navigation {
    pub fn screen(&self) -> Screen {
        self.back_stack.screen()
    }

    /// `is_loading` says whether a long recording is being opened.
    pub fn open_dialog(&self, state: &GameState, is_loading: bool) -> Option<OpenDialog> {
        match self.question {
            _ if is_loading => Some(OpenDialog::Progress),
            Some(question) => Some(OpenDialog::Question(question)),
            None if self.back_stack.shows_help() => Some(OpenDialog::Help),
            // The result of a room's match outlasts a visit to another screen.
            None if self.screen() != Screen::Board => None,
            None => state.shows_end_dialog().then_some(OpenDialog::Result),
        }
    }

    /// Whether the replay on screen came by a link, and so from someone whose score is to be beaten.
    pub fn is_challenge(&self) -> bool {
        self.replay().is_some() && self.back_stack.is_at_start()
    }

    pub fn invitation(&self) -> Option<&str> {
        self.invitation.as_deref()
    }

    pub fn view(&self) -> View {
        self.view
    }

    /// The replay that belongs on screen.
    pub fn replay(&self) -> Option<&SharedReplay> {
        self.back_stack.replay()
    }

    pub(crate) fn is_on_board(&self) -> bool {
        self.screen() == Screen::Board && self.question.is_none() && !self.back_stack.shows_help()
    }

    pub(crate) fn view_mode(&self) -> Mode {
        self.view_mode
    }
}

/// Going from place to place.
impl Navigation {
    pub(crate) fn apply(
        &mut self,
        intent: NavigationIntent,
        is_loading: bool,
        context: &mut Context,
    ) {
        let dialog = self.open_dialog(context.game, is_loading);
        match intent {
            NavigationIntent::Show(screen) => self.go_to(Place::Screen(screen), context),
            NavigationIntent::Back => self.go_back(dialog, context),
            NavigationIntent::ToggleHelp => match dialog {
                Some(OpenDialog::Help) => self.go_back(dialog, context),
                Some(OpenDialog::Result) | None => self.go_to(Place::Help, context),
                Some(OpenDialog::Progress | OpenDialog::Question(_)) => {}
            },
            NavigationIntent::Ask(question) => self.ask(question, context),
            NavigationIntent::Confirm => {
                if let Some(question) = self.close_question(context) {
                    context.request(Request::Confirmed(question));
                }
            }
            NavigationIntent::WatchReplay(code) => {
                // The ghost of a race is still its sender's while it is watched.
                let ghost = context.game.run().shared_ghost().filter(|ghost| ghost.code == code);
                let replay = ghost.unwrap_or(SharedReplay::nameless(code));
                self.move_on(Place::Replay(replay), context);
            }
            NavigationIntent::CloseReplay => self.close_replay(context),
            NavigationIntent::SetInvitation(code) => self.invitation = code,
            NavigationIntent::ToggleView if is_loading || !self.is_on_board() => {}
            NavigationIntent::ToggleView => {
                self.view = self.view.other();
                self.remember_view(context);
            }
            NavigationIntent::FallBackToFlat => {
                self.view = View::Flat;
                context.notices.report(t!(notice_no_3d));
            }
        }
    }

    /// Goes to another game or level, and leaves the link and the notices of the last one behind.
    pub(crate) fn move_on(&mut self, place: Place, context: &mut Context) {
        self.forget_link();
        context.notices.remove_outdated();
        self.go_to(place, context);
    }

    /// Goes to where a history entry says.
    pub(crate) fn restore(&mut self, back_stack: BackStack, context: &mut Context) {
        // A pasted link has a back stack of its own, and stays with that.
        if back_stack.0.first() != self.back_stack.0.first() {
            self.forget_link();
        }
        self.back_stack = back_stack;
        self.arrive(context);
    }

    pub(crate) fn open_link(&mut self, back_stack: BackStack, link: &Link, address: &str) {
        (self.back_stack, self.question) = (back_stack, None);
        self.kept_link = (!link.is_understood || link.is_later_try).then(|| address.into());
        if let Some(replay) = &link.replay {
            self.back_stack.include_replay(replay);
        }
        self.invitation.clone_from(&link.room);
        if self.invitation.is_some() {
            // A chat may have added parameters of its own, which must not outlast the invitation.
            self.forget_link();
            self.back_stack.go_to(Place::Screen(Screen::Online));
        }
    }

    pub(crate) fn forget_link(&mut self) {
        self.kept_link = None;
    }

    /// Closes a replay that cannot be played. Its link stays, since a newer release may play it.
    pub(crate) fn reject_replay(&mut self, context: &mut Context) {
        let linked = self.replay().filter(|_| self.back_stack.is_at_start());
        let link = self.kept_link.clone().or(linked.map(SharedReplay::fragment));
        self.close_replay(context);
        self.kept_link = link;
    }

    fn go_to(&mut self, place: Place, context: &mut Context) {
        context.request(Request::Suspend);
        self.back_stack.go_to(place);
        self.arrive(context);
    }

    /// Leaves the innermost thing: a dialog, or else the screen.
    fn go_back(&mut self, dialog: Option<OpenDialog>, context: &mut Context) {
        match dialog {
            Some(OpenDialog::Progress) => context.request(Request::CancelLoading),
            Some(OpenDialog::Question(_)) => _ = self.close_question(context),
            Some(OpenDialog::Result) => context.game.dismiss_result(),
            None if self.screen() == Screen::Board => {
                self.go_to(Place::Screen(Screen::Menu), context);
            }
            Some(OpenDialog::Help) | None => {
                self.back_stack.go_back();
                self.arrive(context);
            }
        }
    }

    /// Goes back to where the replay was opened.
    fn close_replay(&mut self, context: &mut Context) {
        if self.replay().is_some() {
            self.forget_link();
            self.back_stack.close_help();
            self.back_stack.go_back();
            self.arrive(context);
        }
    }

    fn arrive(&mut self, context: &mut Context) {
        self.question = None;
        context.request(Request::FollowPlace);
    }
}

/// Asking before a change that cannot be taken back.
impl Navigation {
    fn ask(&mut self, question: Question, context: &mut Context) {
        // A snake that moves by the clock stays paused, until the player is ready for it again.
        self.resumes_after_question =
            context.game.status() == Status::Playing && context.game.is_manual();
        self.question = Some(question);
        context.request(Request::Suspend);
    }

    fn close_question(&mut self, context: &mut Context) -> Option<Question> {
        let question = self.question.take()?;
        if self.resumes_after_question {
            context.game.run_mut().play();
        }
        Some(question)
    }

    pub(crate) fn drop_question_about_run(&mut self) {
        self.resumes_after_question = false;
        self.question.take_if(|question| matches!(question, Question::Run(_)));
    }
}

/// Switching between the flat view and the 3D one.
impl Navigation {
    /// Keeps the view while the mode is the same, and otherwise takes the mode's own.
    pub(crate) fn use_view_of(&mut self, mode: Mode) {
        if mode != self.view_mode {
            (self.view, self.view_mode) = (View::of(mode), mode);
        }
    }

    pub(crate) fn open_view(&mut self, wanted: Option<View>, mode: Mode) {
        self.use_view_of(mode);
        self.view = wanted.unwrap_or(self.view);
    }

    /// Stores the view for the next visit to the bare address.
    pub(crate) fn remember_view(&mut self, context: &mut Context) {
        let mode = context.game.source().rules().mode;
        self.use_view_of(mode);
        let switched = (self.view != View::of(mode)).then_some(mode);
        context.profile.change_view_settings(|view| view.switched_mode = switched);
    }
}
