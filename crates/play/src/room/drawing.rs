//! Putting a room's match on the board, and keeping it like the predicted game.

use online::{Drawing, Session};

use super::players::{run_id_of, run_of};
use super::state::Surroundings;
use crate::context::Request;
use crate::game::GameState;
use crate::navigation::{NavigationIntent, Screen};
use crate::run::NextStep;

pub fn is_on_board(session: &Session, state: &GameState) -> bool {
    state.run().is_online() && state.run().id() == run_id_of(session)
}

pub fn show_match(session: &Session, around: &mut Surroundings) {
    if !is_on_board(session, around.context.game) {
        around.launcher.put_room_run(run_of(session), around.context);
    }
    around.context.request(Request::Navigate(NavigationIntent::Show(Screen::Board)));
}

/// Most packets change nothing that is drawn, and then the game state is left alone.
pub fn draw(session: &Session, drawing: Drawing, has_result: bool, around: &mut Surroundings) {
    let (state, predicted) = (&mut *around.context.game, session.predicted());
    let drawn = state.run().game();
    // A confirmed step can end a round with every snake where it was predicted to be.
    let is_judged = drawn.standings().result != predicted.standings().result
        || drawn.standings().eliminations != predicted.standings().eliminations;
    if drawing != Drawing::Same || is_judged {
        state.show_predicted(predicted.clone(), drawing == Drawing::Stepped && !is_judged);
    }
    let next_step = NextStep {
        countdown: session.countdown(),
        next_way: session.heading(),
        last_way: session.final_heading(),
        spared: std::array::from_fn(|seat| session.is_spared(seat)),
    };
    if state.run().next_step() != Some(next_step) {
        state.run_mut().set_next_step(next_step);
    }
    if has_result && !state.has_result() {
        state.show_confirmed_end(session.replay().clone(), session.confirmed().clone());
    }
}

pub fn show_names(names: Vec<String>, around: &mut Surroundings) {
    if around.context.game.run().room_seats().is_some_and(|seats| seats.names != names) {
        around.context.game.run_mut().set_room_names(names);
    }
}
