//! A program written against any release must still build.
//!
//! This file names everything that a release has made public, with its type, so
//! a break fails to compile. Add to it with each release, and never change what is here.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::ops::Deref;
use std::panic::{RefUnwindSafe, UnwindSafe};

use dragon_snake::{
    Apple, Autopilot, Board, Cell, Direction, Game, Match, Maze, Mode, Outcome, Replay,
    ReplayError, Rival, RoundResult, Rules, RulesError, Setup, Size, Skill, Speed, Step, Tile,
    Twist, Twists,
};

/// Compiles only if each type in the list has the bounds.
macro_rules! assert_impl {
    ([$($subject:ty),+]: $($bounds:tt)+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$subject>();)+
    }};
}

fn is_iterator<Item>(_: impl Iterator<Item = Item>) {}

fn is_snake(_: impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator) {}

#[test]
fn traits() {
    assert_impl!([
        Apple, Cell, Direction, Maze, Mode, Outcome, ReplayError, Rival, RoundResult, Rules,
        RulesError, Setup, Size, Skill, Speed, Step, Tile, Twists
    ]: Copy + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);
    assert_impl!([Board, Replay]: Eq + UnwindSafe + RefUnwindSafe);
    assert_impl!([Autopilot, Board, Game, Match, Replay]: Clone);
    assert_impl!([
        Autopilot, Board, Game, Match, Replay, Twist
    ]: Debug + Send + Sync + Unpin + 'static);
    assert_impl!([Autopilot, Step]: Default + UnwindSafe + RefUnwindSafe);
    assert_impl!([ReplayError, RulesError]: Error);
    assert_impl!([Size]: Display);
    assert_impl!([Rules]: From<Mode> + Deref<Target = Setup>);
}

#[test]
fn fields() {
    // These two have no hidden fields, so a program may build them or take them apart.
    let _ = |row: u8, col: u8| Cell { row, col };
    let _ = |cols: u8, rows: u8| Size { cols, rows };

    let _ = |Apple { cell, side, points, .. }| -> (Cell, u8, u8) { (cell, side, points) };
    let _ = |Step { taken, ate, .. }| -> (bool, bool) { (taken, ate) };
    let _ = |Setup { mode, size, speed, .. }| -> (Mode, Size, Speed) { (mode, size, speed) };
    let _ = |Setup { apples, maze, twists, .. }| -> (u8, Maze, Twists) { (apples, maze, twists) };
}

#[test]
fn variants() {
    // Only this enum is exhaustive, so a program may match it with no wildcard.
    let _ = |direction| match direction {
        Direction::Up | Direction::Right | Direction::Down | Direction::Left => {}
    };

    let _ = [Maze::None, Maze::Box, Maze::Tunnel, Maze::Mill, Maze::Rails, Maze::Rooms];
    let _ = [Mode::Classic, Mode::Arcade, Mode::Feast, Mode::Arena, Mode::Chase, Mode::Versus];
    let _ = [Outcome::Won, Outcome::HitWall, Outcome::HitBlock, Outcome::HitBody];
    let _ = [Outcome::Trapped, Outcome::HitHazard, Outcome::Beaten];
    let _ = [ReplayError::TooLong, ReplayError::StrayCharacter, ReplayError::Damaged];
    let _ = [ReplayError::TooNew, ReplayError::Impossible];
    let _ = [RoundResult::Won(0_usize), RoundResult::Draw];
    let _ = [RulesError::Size, RulesError::Speed, RulesError::Apples, RulesError::Seats];
    let _ = [RulesError::TooSmallFor(Maze::Box), RulesError::ManualForOne];
    let _: fn(&'static str) -> RulesError = RulesError::Twists;
    let _ = [Skill::Easy, Skill::Normal, Skill::Hard];
    let _ = [Speed::Millis(150_u16), Speed::Manual];
    let _ = [Tile::Free, Tile::Snake, Tile::Apple, Tile::Bonus, Tile::Block, Tile::Item];
}

#[test]
fn grid() {
    let _: fn(u8, u8) -> Cell = Cell::new;
    let _: fn(u8, u8) -> Size = Size::new;
    let _ = const { (Cell::new(0, 0), Size::new(5, 5)) };
    let _: fn(Size) -> usize = Size::area;
    let _ = |size| is_iterator::<Cell>(Size::cells(size));

    let _: [Direction; 4] = const { Direction::ALL };
    let _: fn(Direction) -> Direction = Direction::clockwise;
    let _: fn(Direction) -> Direction = Direction::opposite;
    let _: fn(Direction) -> Direction = Direction::anticlockwise;
}

#[test]
fn rules() {
    let _: fn(Mode) -> Setup = Mode::setup;
    let _: fn(Setup) -> Result<Rules, RulesError> = Rules::new;

    is_iterator::<&'static Twist>(Twist::all());
    let _: fn(&str) -> Option<&'static Twist> = Twist::named;
    let _: fn(&Twist) -> &'static str = Twist::name;
    let _: fn(&Twist) -> &'static str = Twist::summary;

    let _: Twists = const { Twists::NONE };
    let _: fn(Twists, &Twist) -> Twists = Twists::with;
    let _: fn(Twists, &Twist) -> Twists = Twists::without;
    let _: fn(Twists, &Twist) -> bool = Twists::contains;
    let _ = |twists| is_iterator::<&'static Twist>(Twists::iter(twists));
}

#[test]
fn board() {
    let _: fn(&Board) -> Rules = Board::rules;
    let _: fn(&Board) -> Size = Board::size;
    let _: fn(&Board, Cell) -> Tile = Board::tile;
    let _ = |board: &Board| is_snake(Board::snake(board));
    let _: fn(&Board) -> Cell = Board::head;
    let _: fn(&Board) -> Cell = Board::tail;
    let _: fn(&Board) -> Direction = Board::heading;
    let _: fn(&Board) -> &[Apple] = Board::apples;
    let _: fn(&Board, Direction) -> bool = Board::is_safe;
    let _: fn(&Board, Cell, Direction) -> Option<Cell> = Board::neighbour;

    // The iterator does not borrow the apple.
    let _ = |apple: &Apple| -> Box<dyn Iterator<Item = Cell> + 'static> { Box::new(apple.cells()) };
}

#[test]
fn game() {
    let _: fn(Rules, u64) -> Game = Game::new;
    let _: fn(&mut Game, Option<Direction>) -> Step = Game::step;
    let _: fn(&Game) -> &Board = Game::board;
    let _: fn(&Game) -> u32 = Game::score;
    let _: fn(&Game) -> u32 = Game::steps;
    let _: fn(&Game) -> Option<Outcome> = Game::outcome;
    let _: fn(&Game) -> Option<u32> = Game::step_millis;
}

#[test]
fn matches() {
    let _: fn(Rules, usize, u64) -> Result<Match, RulesError> = Match::new;
    let _: fn(&mut Match, &[Option<Direction>]) = Match::step;
    let _: fn(&mut Match) = Match::next_round;
    let _: fn(&Match) -> &Board = Match::board;
    let _: fn(&Match) -> usize = Match::seats;
    let _ = |duel: &Match, seat: usize| -> Option<()> { Match::snake(duel, seat).map(is_snake) };
    let _: fn(&Match) -> Option<RoundResult> = Match::round_result;
    let _: fn(&Match, usize) -> u32 = Match::wins;
    let _: fn(&Match) -> Option<usize> = Match::winner;
}

#[test]
fn replays() {
    let _: fn(Rules, u64) -> Replay = Replay::new;
    let _: fn(&mut Replay, Direction) = Replay::push;
    let _: fn(&Replay) -> Result<Game, ReplayError> = Replay::play;
    let _: fn(&Replay) -> Result<String, ReplayError> = Replay::to_code;
    let _: fn(&str) -> Result<Replay, ReplayError> = Replay::from_code;
}

#[test]
fn bots() {
    let _: fn() -> Autopilot = Autopilot::new;
    let _: fn(&mut Autopilot, &Board) -> Direction = Autopilot::choose;
    let _: fn(Skill, u64) -> Rival = Rival::new;
    let _: fn(&Rival, &Board, usize) -> Direction = Rival::choose;
}

#[cfg(target_arch = "wasm32")]
#[test]
fn components() {
    use dragon_snake::{DragonSnake, mount_page};
    use leptos::prelude::*;

    let _: fn() = mount_page;
    let _ = || view! { <DragonSnake /> }.into_any();
    let _ = |query: &str| view! { <DragonSnake query /> }.into_any();
    let _ = |query: String| view! { <DragonSnake query /> }.into_any();
}

#[cfg(target_arch = "wasm32")]
#[test]
fn the_board_and_the_language() {
    use dragon_snake::{BoardWords, DragonSnake, GameState, SnakeBoard};
    use leptos::prelude::*;

    let _: fn(Rules, u64) -> GameState = GameState::new;
    let _: fn(&GameState) -> &Game = GameState::game;
    let _: fn(&GameState) -> &Replay = GameState::replay;
    let _: fn() -> BoardWords = BoardWords::default;
    let _ = |words: BoardWords| -> [String; 12] {
        let _ = (format!("{words:?}"), words == words.clone());
        let BoardWords { label, score, top_score, how_to_start, paused, start, .. } = words;
        let BoardWords { pause, resume, game_over, won, play_again, leave, .. } = words;
        [
            label,
            score,
            top_score,
            how_to_start,
            paused,
            start,
            pause,
            resume,
            game_over,
            won,
            play_again,
            leave,
        ]
    };

    let _ = || view! { <SnakeBoard /> }.into_any();
    let _ = |rules: Mode, seed: u64| view! { <SnakeBoard rules seed /> }.into_any();
    let _ = |rules: Rules, autofocus: bool| view! { <SnakeBoard rules autofocus /> }.into_any();
    let _ = |state: RwSignal<GameState>| view! { <SnakeBoard state /> }.into_any();
    let _ = |words: BoardWords| view! { <SnakeBoard words /> }.into_any();
    let _ = |on_end: Callback<u32>| view! { <SnakeBoard on_end /> }.into_any();
    let _ = |on_leave: Callback<()>| view! { <SnakeBoard on_leave /> }.into_any();
    let _ = || view! { <SnakeBoard header=|| "Above" footer=|| "Below" /> }.into_any();
    let _ = || view! { <DragonSnake lang="de" /> }.into_any();
    let _ = |lang: RwSignal<String>| view! { <DragonSnake lang /> }.into_any();
}

#[cfg(fuzzing)]
#[test]
fn fuzzing() {
    use dragon_snake::fuzzing::{
        backup, date, level_bytes, level_text, link, replay, sealed_replay, stored,
    };

    let _: [fn(&str); 7] = [backup, date, level_text, link, replay, sealed_replay, stored];
    let _: fn(&[u8]) = level_bytes;
}
