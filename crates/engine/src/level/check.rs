//! What a sketch must be to make a level.

use super::Layout;
use super::form::{Form, TwistRelation};
use super::{Flaw, Goal, Level, LevelError, Player, Sketch, Thing};
use crate::board::MAX_SNAKES;
use crate::spawn::Spawn;
use crate::{Board, Cell, Direction, Interest, Mechanics, Rules, Setup, Speed};

impl Sketch {
    /// Checks the settings, whatever the picture is like.
    pub fn rules(&self) -> Result<Rules, LevelError> {
        Ok(check_settings(self)?)
    }
}

impl Level {
    /// Checks `sketch`, and never alters it.
    ///
    /// # Errors
    ///
    /// The first flaw found, with its cell if it has one.
    pub fn new(sketch: Sketch) -> Result<Self, LevelError> {
        let rules = sketch.rules()?;
        let level = Self { sketch, rules };
        check_picture(&level)?;
        Ok(level)
    }
}

fn check_settings(sketch: &Sketch) -> Result<Rules, Flaw> {
    let title = &sketch.title;
    require(title.chars().count() <= Level::MAX_TITLE_LENGTH, Flaw::LongTitle)?;
    require(title.trim() == title && !title.contains(char::is_control), Flaw::UntidyTitle)?;
    require(sketch.apples <= *Setup::APPLES.end(), Flaw::TooManyApples)?;
    let rules = Rules::new(sketch.setup()).map_err(Flaw::Rules)?;
    require(sketch.cells.len() == sketch.size.area(), Flaw::WrongCellCount)?;
    require(sketch.goal.is_in_range(), Flaw::GoalOutOfRange)?;
    Ok(rules)
}

fn check_picture(level: &Level) -> Result<(), LevelError> {
    check_seats(level)?;
    check_room_for_snakes(level)?;
    level.things().try_for_each(|(cell, thing)| {
        check_thing(level, cell, thing).map_err(|flaw| flaw.at(cell))
    })?;
    check_owners(level)?;
    let board = terrain_board(level);
    check_goal(level, board.mechanics())?;
    check_reachability(level, &board)
}

fn require<E>(condition: bool, error: E) -> Result<(), E> {
    if condition { Ok(()) } else { Err(error) }
}

fn check_seats(level: &Level) -> Result<(), LevelError> {
    let [first, others @ ..] = &level.starts[..] else { return Err(Flaw::NoStart.into()) };
    require(level.starts.len() <= MAX_SNAKES, Flaw::TooManyStarts)?;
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

fn check_room_for_snakes(level: &Level) -> Result<(), LevelError> {
    let mut taken = Vec::new();
    for start in &level.starts {
        let has_room = start.length > 0 && take_floor(level, &mut taken, (*start).into());
        require(has_room, Flaw::NoRoomForSnake.at(start.head))?;
    }
    let mut all = level.spawns();
    level
        .twists
        .hooks()
        .iter()
        .for_each(|twist| twist.adjust_spawns(level.size, true, level.starts.len(), &mut all));
    all[level.starts.len()..].iter().try_for_each(|&added| {
        require(take_floor(level, &mut taken, added), Flaw::NoRoomForAddedSnake.at(added.head))
    })
}

/// Adds a snake's cells to those `taken`, and says whether all were empty floor.
fn take_floor(level: &Level, taken: &mut Vec<Cell>, spawn: Spawn) -> bool {
    let behind = |cell: &Cell| Some(cell.shifted(spawn.body_side.offset()));
    std::iter::successors(Some(spawn.head), behind).take(spawn.length).all(|cell| {
        let is_vacant = level.size.contains(cell) && level.thing_at(cell).is_none();
        let is_free = is_vacant && !taken.contains(&cell);
        taken.push(cell);
        is_free
    })
}

/// Checks that a thing makes sense with the goal, the twists and its neighbours.
fn check_thing(level: &Level, cell: Cell, thing: Thing) -> Result<(), Flaw> {
    require(!thing.is_exit() || matches!(level.goal, Goal::Exit(_)), Flaw::NeedlessExit)?;
    match thing.twist_relation() {
        TwistRelation::None => {}
        TwistRelation::Needs(twist) | TwistRelation::OnePerApple(twist) => {
            require(level.twists.contains(twist), Flaw::NeedsTwist(thing, twist.name()))?;
        }
        TwistRelation::Compatible(twist) => {
            let setup = Setup { twists: level.twists.with(twist), ..level.setup() };
            Rules::new(setup).map_err(|error| Flaw::Incompatible(thing, error))?;
        }
    }
    if let Some((beside, other_lane)) = thing.other_lane(cell) {
        require(level.thing_at(beside) == Some(other_lane), Flaw::HalfGate)?;
    }
    Ok(())
}

fn check_owners(level: &Level) -> Result<(), LevelError> {
    let apples = level.drawn_apples().len();
    for (thing, cells) in level.owned_things() {
        if let Some(&cell) = cells.get(apples) {
            return Err(Flaw::Ownerless(thing).at(cell));
        }
    }
    Ok(())
}

fn check_goal(level: &Level, mechanics: &Mechanics) -> Result<(), LevelError> {
    let has_exit = level.things().any(|(_, thing)| thing.is_exit());
    require(has_exit || !matches!(level.goal, Goal::Exit(_)), Flaw::NoExit)?;
    let (drawn, needed) =
        (level.drawn_apples().len(), usize::from(level.goal.apples()) * mechanics.batch_size);
    Ok(require(level.refills_apples() || drawn >= needed, Flaw::TooFewApples { drawn, needed })?)
}

/// A board with only the snakes and the terrain, since nothing else stays in the way for good.
fn terrain_board(level: &Level) -> Board {
    let mut board = Board::new(level.rules(), level.twisted_mechanics(), &level.spawns());
    level.place_terrain(&mut board);
    board
}

/// Checks that each snake can move, and that everything a snake needs can be reached.
fn check_reachability(level: &Level, board: &Board) -> Result<(), LevelError> {
    if level.twists.iter().any(|twist| twist.can_pass_walls) {
        return Ok(());
    }
    for (start, snake) in level.starts.iter().zip(board.snakes()) {
        let is_open = |direction| {
            !snake.is_into_neck(direction) && board.destination_from(start.head, direction).is_ok()
        };
        require(Direction::ALL.into_iter().any(is_open), Flaw::NoWayToGo.at(start.head))?;
    }
    let entries = entries(board);
    level.things().try_for_each(|(cell, thing)| {
        let entries = entries[level.size.index_of(cell)];
        let must_be_reachable = |thing: Thing| {
            thing.piece().is_none_or(|piece| {
                matches!(piece.kind.interest, Interest::Notable | Interest::Required)
            })
        };
        let is_in_reach = match thing.form() {
            Form::GuardedApple(_, open) => entries[open.opposite() as usize],
            _ => entries.contains(&true) || !must_be_reachable(thing),
        };
        require(is_in_reach, Flaw::WalledIn(thing).at(cell))
    })
}

/// For each cell, the directions in which some snake could enter it. This errs toward yes: it takes
/// no account of bodies, nor of terrain that steers.
fn entries(board: &Board) -> Vec<[bool; 4]> {
    let size = board.size();
    let mut entries = vec![[false; 4]; size.area()];
    let mut frontier: Vec<Cell> = board.snakes().iter().map(|snake| snake.head().cell).collect();
    while let Some(cell) = frontier.pop() {
        for direction in Direction::ALL {
            if let Ok(next) = board.destination_from(cell, direction)
                && !std::mem::replace(&mut entries[size.index_of(next)][direction as usize], true)
            {
                frontier.push(next);
            }
        }
    }
    entries
}
