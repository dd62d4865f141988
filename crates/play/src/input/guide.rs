//! What Help says about the game on screen. It has only the rules and the controls that apply.

use engine::Direction::{Left, Right, Up};
use engine::Game;
use engine::twists::gentle;
use words::t;

use super::action::Action;
use super::bindings::Binding;
use super::keyboard::UNDO_LETTERS;
use crate::game::GameState;
use crate::profile::Settings;
use crate::run::Run;
use crate::versus::Side;

#[derive(Debug)]
pub struct Guide {
    /// What there is to know besides the aim and the twists, a sentence each.
    pub tips: Vec<String>,
    /// A replay has no players, since nobody steers it.
    pub players: Vec<PlayerControls>,
    pub shortcuts: Vec<Shortcut>,
}

/// The ways in which one player steers.
#[derive(Debug)]
pub struct PlayerControls {
    pub seat: usize,
    /// Each group has its keys in the order of [`WAYS`](super::WAYS).
    pub key_groups: Vec<[String; 4]>,
    pub side: Side,
    /// The number of their gamepad, from 1. A lone player can use any.
    pub gamepad: Option<usize>,
}

#[derive(Debug)]
pub struct Shortcut {
    pub label: String,
    pub keys: Vec<String>,
}

impl Guide {
    pub fn of(state: &GameState, settings: &Settings) -> Self {
        let run = state.live_run();
        let controls = |run: &Run| {
            let of_seat = |seat| PlayerControls::of(seat, state, settings);
            run.local_seats().map(of_seat).collect()
        };
        Self {
            tips: tips(state.game(), run),
            players: run.map(controls).unwrap_or_default(),
            shortcuts: shortcuts(run, settings),
        }
    }
}

impl PlayerControls {
    fn of(seat: usize, state: &GameState, settings: &Settings) -> Self {
        let players = state.players_here();
        // A lone player also has the keys of the second seat.
        let key_seats = if players == 1 { 0..=1 } else { seat..=seat };
        Self {
            seat,
            key_groups: key_seats.map(|seat| settings.bindings.key_caps_of_seat(seat)).collect(),
            side: state.sides().of(seat),
            gamepad: settings.pad_of_seat(seat, players).map(|pad| pad + 1),
        }
    }
}

fn tips(game: &Game, run: Option<&Run>) -> Vec<String> {
    let (board, is_level) = (game.board(), game.scenario().level().is_some());
    let is_shared = board.seats() > 1;
    let mut tips = vec![match board.wraps() {
        _ if game.is_endless() => t!(help_no_danger),
        _ if is_shared => t!(help_danger_snakes),
        _ if board.rules().twists.contains(&gentle::TWIST) => t!(help_danger_trap),
        true => t!(help_danger_self),
        false => t!(help_danger_walls),
    }];
    if is_shared {
        tips.push(t!(help_bigger_wins));
        tips.extend((!is_level).then(|| t!(help_edges_close)));
    } else if !is_level && !game.is_endless() {
        tips.push(t!(help_fill_to_win));
    }
    if let Some(run) = run {
        tips.extend((game.is_endless() || run.can_finish()).then(|| t!(help_finish)));
        tips.extend(game.step_millis().is_none().then(|| t!(help_step_by_step)));
    }
    tips
}

fn shortcuts(run: Option<&Run>, settings: &Settings) -> Vec<Shortcut> {
    let keys_of = |action| Vec::from_iter(settings.bindings.of(action).map(Binding::label));
    let named = |label, action| Shortcut { label, keys: keys_of(action) };
    let plain = |action: Action| named(action.label(), action);
    let mut shortcuts = vec![plain(Action::Pause), plain(Action::Restart)];
    match run {
        // Nothing at one device stops the match of a room.
        Some(run) if run.is_online() => shortcuts.clear(),
        Some(run) => {
            let undo = || Shortcut { label: t!(help_undo), keys: undo_keys(settings) };
            let skip = || Shortcut { label: t!(match_skip_round), keys: vec![t!(key_enter)] };
            shortcuts.extend(run.is_puzzle().then(undo));
            shortcuts.extend(run.allows_help().then(|| plain(Action::Hint)));
            shortcuts.extend((run.seats().rivals() > 1 && run.level().is_none()).then(skip));
        }
        None => shortcuts.extend([
            named(t!(help_step_back), Action::Steer(Left)),
            named(t!(help_step_forward), Action::Steer(Right)),
            named(t!(help_faster), Action::Steer(Up)),
        ]),
    }
    shortcuts.extend([Action::View, Action::Mute, Action::Help].map(plain));
    shortcuts
}

/// The keys that undo, without any that the player has bound to something else.
fn undo_keys(settings: &Settings) -> Vec<String> {
    let keys = UNDO_LETTERS.map(str::to_ascii_uppercase).into_iter().chain([t!(key_backspace)]);
    keys.filter(|key| settings.bindings.0.iter().all(|bound| bound.label() != *key)).collect()
}
