//! An open room, between the `online` crate and the other parts.

use engine::{Cell, Game};
use online::{Drawing, Event, Input, Intent, Room, Session, Status};

use super::drawing::{draw, is_on_board, show_match, show_names};
use super::news::Snapshot;
use super::players::{profile_of, seat_names};
use super::record::record_match;
use super::state::{OpenRoom, RoomEffect, Surroundings};
use crate::context::Request;
use crate::game::GameIntent;
use crate::navigation::{NavigationIntent, Screen};
use crate::run;
use crate::slices::Clock;

pub struct Connected {
    room: Room,
    clock: Clock,
    /// What the room was last told of the player.
    profile: online::Profile,
    is_busy: bool,
    /// The events that the other parts have yet to follow.
    events: Vec<Event>,
    /// The room as the player was last told of it.
    last_snapshot: Option<Snapshot>,
    /// How the predicted game has changed since it was drawn.
    drawing: Drawing,
    /// Where a snake is confirmed to have crashed, until that has been shown.
    crash: Option<Cell>,
    /// The seed of the last match whose result stands.
    ended: Option<u64>,
}

impl OpenRoom for Connected {
    fn room(&self) -> &Room {
        &self.room
    }

    fn update(&mut self, input: Input, around: &mut Surroundings) {
        self.pass_on(input, around);
    }

    fn play(&mut self, intent: GameIntent, around: &mut Surroundings) {
        let state = &around.context.game;
        let intent = match intent {
            GameIntent::Proceed | GameIntent::Restart if state.has_result() => {
                Some(Intent::Rematch)
            }
            intent => state.way_in_room(intent).map(Intent::Steer),
        };
        if let Some(intent) = intent {
            self.pass_on(Input::Intent(intent), around);
        }
    }

    fn follow(&mut self, around: &mut Surroundings) -> bool {
        if !self.events.is_empty() {
            std::mem::take(&mut self.events).iter().for_each(|event| self.act_on(event, around));
            self.tell_news(around);
            return true;
        }
        if self.session().is_none() && around.context.game.run().is_online() {
            put_match_away(around);
            return true;
        }
        if let Some(intent) = self.change_of_player(around) {
            self.pass_on(Input::Intent(intent), around);
            return true;
        }
        self.update_board(around);
        false
    }
}

impl Connected {
    pub fn new(room: Room, profile: online::Profile, clock: Clock) -> Self {
        Self {
            last_snapshot: Snapshot::of(&room),
            room,
            clock,
            profile,
            is_busy: false,
            events: Vec::new(),
            drawing: Drawing::Same,
            crash: None,
            ended: None,
        }
    }

    /// The match, while this device is in the room.
    fn session(&self) -> Option<&Session> {
        let is_out = matches!(self.room.status(), Status::Left | Status::Failed(_));
        self.room.session().filter(|_| !is_out)
    }

    fn pass_on(&mut self, input: Input, around: &mut Surroundings) {
        let computer = around.context.platform.computer;
        // A rival that is still being downloaded goes straight on.
        let rival = |game: &Game, seat, skill, seed| {
            let way = computer.rival(skill, seed).choose(game, seat);
            game.board().direction_of(seat, way).unwrap_or(game.board().heading())
        };
        let output = self.room.update((self.clock)(), input, &rival);
        self.drawing = self.drawing.then(output.drawing);
        around.effects.extend(output.packets.into_iter().map(RoomEffect::Send));
        around.effects.extend(output.events.iter().cloned().map(RoomEffect::Event));
        self.events.extend(output.events);
    }

    fn act_on(&mut self, event: &Event, around: &mut Surroundings) {
        let Some(session) = self.session() else { return };
        match event {
            Event::MatchBegan => {
                let is_worth_watching = !session.is_over() && !has_own_game(around);
                let has_last_match = around.context.game.run().is_online();
                if session.seat().is_some() || is_worth_watching || has_last_match {
                    show_match(session, around);
                }
            }
            Event::Eliminated(_, elimination) => self.crash = Some(elimination.crash.cell),
            Event::MatchEnded(replay) if replay.seed == session.lineup().seed => {
                record_match(session, around.context);
                self.ended = Some(replay.seed);
            }
            _ => {}
        }
    }

    fn tell_news(&mut self, around: &mut Surroundings) {
        let Some(now) = Snapshot::of(&self.room) else { return };
        if let Some(before) = self.last_snapshot.replace(now) {
            around.effects.extend(before.news_in(&self.room).into_iter().map(RoomEffect::News));
        }
    }

    /// The next thing that the room has to be told of the player.
    fn change_of_player(&mut self, around: &Surroundings) -> Option<Intent> {
        let steered = self.session().filter(|it| it.seat().is_some() && !it.is_over());
        let is_busy = steered.map_or_else(
            || has_own_game(around),
            |session| !is_in_sight(session, around) || !around.navigation.is_on_board(),
        );
        if is_busy != std::mem::replace(&mut self.is_busy, is_busy) {
            return Some(Intent::SetBusy(is_busy));
        }
        // A name is read from storage, which is too slow for every step.
        let is_between_matches = self.session().is_none_or(Session::is_over);
        let profile = is_between_matches.then(|| profile_of(around.context.profile));
        self.profile = profile.filter(|profile| *profile != self.profile)?;
        Some(Intent::SetProfile(self.profile.clone()))
    }

    fn update_board(&mut self, around: &mut Surroundings) {
        let (drawing, crash) = (std::mem::take(&mut self.drawing), self.crash.take());
        let Some(session) = self.session().filter(|session| is_in_sight(session, around)) else {
            // Nothing is drawn or heard meanwhile, so the board will have to catch up.
            self.drawing = Drawing::Redraw;
            return;
        };
        let has_result = session.is_over() && self.ended == Some(session.lineup().seed);
        let had_result = around.context.game.has_result();
        draw(session, drawing, has_result, around);
        if has_result && !had_result {
            let earned = around.context.profile.take_unannounced();
            around.context.game.show_earned_feats(earned);
        }
        // A result keeps the names that the match ended with.
        if let Some(lobby) = self.room.lobby().filter(|_| !session.is_over()) {
            show_names(seat_names(session, lobby), around);
        }
        let has_just_won = around.context.game.status() == run::Status::Won && !had_result;
        if let Some(cell) = crash.filter(|_| !has_just_won) {
            around.context.game.mark_confirmed_crash(cell);
        }
    }
}

/// Whether the match is on screen, if perhaps behind a dialog.
fn is_in_sight(session: &Session, around: &Surroundings) -> bool {
    let state = &around.context.game;
    around.navigation.screen() == Screen::Board && state.is_online() && is_on_board(session, state)
}

/// Whether the player has turned to a game or a level of their own, and so should get no seat.
fn has_own_game(around: &Surroundings) -> bool {
    match around.navigation.screen() {
        Screen::Board => !around.context.game.run().is_online(),
        screen => screen == Screen::Editor,
    }
}

fn put_match_away(around: &mut Surroundings) {
    if around.navigation.screen() == Screen::Board {
        around.context.request(Request::Navigate(NavigationIntent::Show(Screen::Online)));
    }
    around.launcher.bring_back_own_game(around.context);
}
