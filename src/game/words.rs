//! The game in words, for screen readers and the end dialog. The names come from the kinds.

use super::kind::BODY;
use super::{Apple, Board, Cell, Direction, Entry, Exit, Game, Interest, Label, Outcome, Piece};

/// Things that matter only when they are near are named within this many steps.
const EARSHOT: u32 = 4;

/// Why the game ended, if it has.
pub fn ending(game: &Game) -> Option<&'static str> {
    Some(match (game.outcome()?, game.crash) {
        (Outcome::Won, _) if game.board().seats() > 1 => "You outlasted every rival.",
        (Outcome::Won, _) if game.scenario().goal().is_some() => "You met the goal.",
        (Outcome::Beaten, _) => "You did not outlast the rivals.",
        (_, Some(crash)) => crash.kind.epitaph,
        (Outcome::Won, _) => "You filled the board.",
        _ => "You have no move left.",
    })
}

/// What the last step did, and what is now round a snake that faces `heading`. Such as
/// "Score 2. Apple 3 up, 2 left. Facing right, wall in 5. Blocked down."
pub fn situation(game: &Game, heading: Direction) -> String {
    let (step, board) = (game.last_step(), &*game.board().as_seen());
    let mut words = String::new();
    if board.seats() > 1 {
        words += &format!("Length {}. ", board.snakes()[0].len());
    } else if step.ate || step.highlight().is_some() {
        words += &format!("Score {}. ", game.score());
    }
    for event in step.events() {
        words += &format!("{} ", event.words);
    }
    for ornament in board.snakes()[0].ornaments.iter().filter(|kind| !kind.name.is_empty()) {
        words += &format!("{}. ", capitalised(ornament.name));
    }
    words += &nearest_apple(board);
    words += &nearest_pieces(board);
    words += &format!("Facing {}, {}.", heading.name(), ahead(board, heading));
    if board.is_held() {
        return words + " No steering.";
    }
    // What lies straight ahead has been said, unless it is ahead of another snake.
    let front = (board.snakes().len() > 1).then_some(heading);
    for side in [heading.anticlockwise(), heading.clockwise()].into_iter().chain(front) {
        if !board.is_safe(side) {
            words += &format!(" Blocked {}.", side.name());
        }
    }
    words
}

/// Where the heads of the other seats are, under the names that `name_of` gives them.
pub fn others(game: &Game, name_of: &dyn Fn(usize) -> String) -> String {
    let (board, mut words) = (game.board(), String::new());
    for snake in &board.snakes()[1..] {
        let (name, way) = (name_of(snake.seat), way_to(board.head(), snake.head().cell));
        words +=
            &format!(" {name}: {way}, facing {}, length {}.", snake.heading.name(), snake.len());
    }
    words
}

/// Orders cells by their distance from the head, and then by row.
fn remoteness(board: &Board, cell: Cell) -> (u32, usize) {
    (board.distance(board.head(), cell), board.size().index_of(cell))
}

fn nearest_apple(board: &Board) -> String {
    let apples = board.apples().iter().filter(|apple| !apple.is_faint());
    let cells = apples.flat_map(Apple::cells);
    let nearest = cells.min_by_key(|&cell| remoteness(board, cell));
    let Some((cell, apple)) = nearest.and_then(|cell| Some((cell, board.apple_at(cell)?))) else {
        return String::new();
    };
    let name = capitalised(apple.guise().map_or("apple", |guise| guise.kind.name));
    let mut words = format!("{name} {}", way_to(board.head(), cell));
    for mark in apple.marks().filter(|mark| !mark.kind.hides_apple && !mark.kind.name.is_empty()) {
        words += &format!(", {}", described(mark));
    }
    words + ". "
}

/// The nearest of each kind that matters.
fn nearest_pieces(board: &Board) -> String {
    let mut nearest: Vec<&(Cell, Piece)> = Vec::new();
    for found @ (cell, piece) in board.pieces() {
        let matters = match piece.kind.interest {
            Interest::None => false,
            Interest::Nearby | Interest::Shunned => remoteness(board, *cell).0 <= EARSHOT,
            Interest::Notable | Interest::Sought => true,
        };
        match nearest.iter_mut().find(|(_, other)| other.is(piece.kind)) {
            _ if !matters => {}
            Some(best) if remoteness(board, *cell) < remoteness(board, best.0) => *best = found,
            Some(_) => {}
            None => nearest.push(found),
        }
    }
    let sentence = |(cell, piece): &(Cell, Piece)| {
        let comma = if described(piece) == piece.kind.name { "" } else { "," };
        format!("{}{comma} {}. ", capitalised(&described(piece)), way_to(board.head(), *cell))
    };
    nearest.into_iter().map(sentence).collect()
}

/// Its name, with its side or its number where that matters.
fn described(piece: &Piece) -> String {
    let kind = piece.kind;
    if kind.entry == Entry::Guarded || kind.exit == Exit::Facing {
        format!("{} {}", kind.name, piece.facing.name())
    } else if let Label::Count(_) = kind.label {
        format!("{} {}", kind.name, piece.value)
    } else {
        kind.name.into()
    }
}

pub fn capitalised(name: &str) -> String {
    name[..1].to_ascii_uppercase() + &name[1..]
}

fn way_to(from: Cell, to: Cell) -> String {
    let vertical = (from.row.abs_diff(to.row), if to.row < from.row { "up" } else { "down" });
    let sideways = (from.col.abs_diff(to.col), if to.col < from.col { "left" } else { "right" });
    let mut words = String::new();
    for (steps, way) in [vertical, sideways].into_iter().filter(|(steps, _)| *steps > 0) {
        let comma = if words.is_empty() { "" } else { ", " };
        words += &format!("{comma}{steps} {way}");
    }
    if words.is_empty() { "here".into() } else { words }
}

/// The first thing in a straight line that would stop or steer the snake, and the step on which
/// it would.
fn ahead(board: &Board, heading: Direction) -> String {
    let (mut cell, lighting) = (board.head(), board.lighting());
    for steps in 1_u32.. {
        let next = board.passage(cell, heading);
        let is_immune = steps <= board.snakes()[0].immunity;
        cell = next.unwrap_or_else(|crash| crash.cell);
        let has_body = board.square(cell).has_solid_snake() && !board.is_crossing(cell);
        let obstacle = board.threat(cell).or(has_body.then_some(&BODY)).filter(|_| !is_immune);
        let met = match (next, board.terrain().get(cell)) {
            _ if !lighting.shows(cell) => "dark".into(),
            (Err(crash), _) if !is_immune || !crash.is_passable() => crash.kind.name.into(),
            _ if cell == board.head() => break,
            (_, Some(piece)) if obstacle.is_none() && piece.kind.exit != Exit::Any => {
                described(piece)
            }
            _ => match obstacle {
                Some(kind) => kind.name.into(),
                None => continue,
            },
        };
        return format!("{met} in {steps}");
    }
    "clear".into()
}
