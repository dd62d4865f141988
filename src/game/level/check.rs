//! What a sketch must be to make a level.

use super::palette::{Form, Tie};
use super::{Flaw, Goal, Level, LevelError, Player, Sketch, Thing};
use crate::game::board::MOST_SNAKES;
use crate::game::spawn::Spawn;
use crate::game::{Board, Cell, Direction, Interest, Laws, Rules, Setup, Speed};

pub(super) fn settings(sketch: &Sketch) -> Result<Rules, Flaw> {
    let title = &sketch.title;
    require(title.chars().count() <= Level::LONGEST_TITLE, Flaw::LongTitle)?;
    require(title.trim() == title && !title.contains(char::is_control), Flaw::UntidyTitle)?;
    require(sketch.apples <= *Setup::APPLES.end(), Flaw::TooManyApples)?;
    let rules = Rules::new(sketch.setup()).map_err(Flaw::Rules)?;
    require(sketch.cells.len() == sketch.size.area(), Flaw::WrongCellCount)?;
    require(sketch.goal.is_in_range(), Flaw::GoalOutOfRange)?;
    Ok(rules)
}

pub(super) fn picture(level: &Level) -> Result<(), LevelError> {
    seats(level)?;
    room_for_snakes(level)?;
    level
        .things()
        .try_for_each(|(cell, thing)| fit(level, cell, thing).map_err(|it| it.at(cell)))?;
    owners(level)?;
    let board = bare_board(level);
    goal(level, board.laws())?;
    ways(level, &board)
}

fn require<E>(condition: bool, error: E) -> Result<(), E> {
    if condition { Ok(()) } else { Err(error) }
}

fn seats(level: &Level) -> Result<(), LevelError> {
    let [first, others @ ..] = &level.starts[..] else { return Err(Flaw::NoStart.into()) };
    require(level.starts.len() <= MOST_SNAKES, Flaw::TooManyStarts)?;
    require(first.player == Player::Person, Flaw::FirstIsRival.at(first.head))?;
    require(level.goal != Goal::Rivals || !others.is_empty(), Flaw::NoRival)?;
    level.starts.iter().zip(others).try_for_each(|(before, other)| {
        let is_in_order = before.player == Player::Person || before.player == other.player;
        require(is_in_order, Flaw::MixedRivals.at(other.head))?;
        require(level.goal == Goal::Rivals, Flaw::NeedlessRival.at(other.head))?;
        let waits_for_two = level.speed == Speed::Manual && other.player == Player::Person;
        require(!waits_for_two, Flaw::PeopleAtManual.at(other.head))
    })
}

fn room_for_snakes(level: &Level) -> Result<(), LevelError> {
    let mut taken = Vec::new();
    for start in &level.starts {
        let has_room = start.length > 0 && take_floor(level, &mut taken, (*start).into());
        require(has_room, Flaw::NoRoomForSnake.at(start.head))?;
    }
    let mut all = level.spawns();
    level.twists.hooks().iter().for_each(|twist| twist.arrange(level.size, true, &mut all));
    all[level.starts.len()..].iter().try_for_each(|&added| {
        require(take_floor(level, &mut taken, added), Flaw::NoRoomForAddedSnake.at(added.head))
    })
}

/// Adds a snake's cells to those `taken`, and says whether all were bare floor.
fn take_floor(level: &Level, taken: &mut Vec<Cell>, spawn: Spawn) -> bool {
    let behind = |cell: &Cell| Some(cell.shifted(spawn.body_side.offset()));
    std::iter::successors(Some(spawn.head), behind).take(spawn.length).all(|cell| {
        let is_bare = level.size.contains(cell) && level.thing_at(cell).is_none();
        let is_free = is_bare && !taken.contains(&cell);
        taken.push(cell);
        is_free
    })
}

/// Whether a thing makes sense with the goal, the twists and its neighbours.
fn fit(level: &Level, cell: Cell, thing: Thing) -> Result<(), Flaw> {
    require(!thing.is_exit() || matches!(level.goal, Goal::Exit(_)), Flaw::NeedlessExit)?;
    match thing.tie() {
        Tie::None => {}
        Tie::Needs(twist) | Tie::Belongs(twist) => {
            require(level.twists.contains(twist), Flaw::NeedsTwist(thing, twist.name()))?;
        }
        Tie::Suits(twist) => {
            let setup = Setup { twists: level.twists.with(twist), ..level.setup() };
            Rules::new(setup).map_err(|refusal| Flaw::Unsuited(thing, refusal))?;
        }
    }
    if let Some((beside, other_lane)) = thing.other_lane(cell) {
        require(level.thing_at(beside) == Some(other_lane), Flaw::HalfGate)?;
    }
    Ok(())
}

fn owners(level: &Level) -> Result<(), LevelError> {
    let apples = level.drawn_apples().len();
    for thing in Thing::all().filter(|thing| matches!(thing.tie(), Tie::Belongs(_))) {
        if let Some(cell) = level.places_of(thing).nth(apples) {
            return Err(Flaw::Ownerless(thing).at(cell));
        }
    }
    Ok(())
}

fn goal(level: &Level, laws: &Laws) -> Result<(), LevelError> {
    let has_exit = level.things().any(|(_, thing)| thing.is_exit());
    require(has_exit || !matches!(level.goal, Goal::Exit(_)), Flaw::NoExit)?;
    let (drawn, needed) =
        (level.drawn_apples().len(), usize::from(level.goal.apples()) * laws.serving);
    Ok(require(level.serves_apples() || drawn >= needed, Flaw::TooFewApples { drawn, needed })?)
}

/// The snakes and the terrain, which is all that stays in the way for good.
fn bare_board(level: &Level) -> Board {
    let mut laws = Laws::PLAIN;
    level.twists.hooks().iter().for_each(|twist| twist.amend(&mut laws));
    let mut board = Board::new(level.rules(), laws, &level.spawns());
    level.lay_terrain(&mut board);
    board
}

/// Whether each snake can move, and come to all that it is meant to.
fn ways(level: &Level, board: &Board) -> Result<(), LevelError> {
    if level.twists.iter().any(|twist| twist.opens_ways) {
        return Ok(());
    }
    for (start, snake) in level.starts.iter().zip(board.snakes()) {
        let is_open = |way| !snake.is_into_neck(way) && board.passage(start.head, way).is_ok();
        require(Direction::ALL.into_iter().any(is_open), Flaw::NoWayToGo.at(start.head))?;
    }
    let entries = entries(board);
    level.things().try_for_each(|(cell, thing)| {
        let entries = entries[level.size.index_of(cell)];
        let is_sought = |thing: Thing| {
            thing
                .piece()
                .is_none_or(|it| matches!(it.kind.interest, Interest::Notable | Interest::Sought))
        };
        let is_in_reach = match thing.form() {
            Form::GuardedApple(_, open) => entries[open.opposite() as usize],
            _ => entries.contains(&true) || !is_sought(thing),
        };
        require(is_in_reach, Flaw::WalledIn(thing).at(cell))
    })
}

/// For each cell, the ways going which some snake could come to it. This errs toward yes: it takes
/// no account of bodies, nor of terrain that steers.
fn entries(board: &Board) -> Vec<[bool; 4]> {
    let size = board.size();
    let mut entries = vec![[false; 4]; size.area()];
    let mut frontier: Vec<Cell> = board.snakes().iter().map(|snake| snake.head().cell).collect();
    while let Some(cell) = frontier.pop() {
        for way in Direction::ALL {
            if let Ok(next) = board.passage(cell, way)
                && !std::mem::replace(&mut entries[size.index_of(next)][way as usize], true)
            {
                frontier.push(next);
            }
        }
    }
    entries
}
