//! The game in words, for screen readers and the end dialog.

use engine::{
    Apple, BODY, Board, Cell, Direction, Entry, Exit, Game, Interest, Kind, Label, Orientation,
    Outcome, Piece,
};

use crate::{list, names, t};

/// Pieces that matter only when they are near are named within this many steps.
const NEARBY_STEPS: u32 = 4;

/// Why the game ended, if it has.
pub fn ending(game: &Game) -> Option<String> {
    Some(match (game.outcome()?, game.crash()) {
        (Outcome::Won, _) if game.standings().result.is_some() => t!(narration_outlasted),
        (Outcome::Won, _) if game.scenario().goal().is_some() => t!(narration_goal_met),
        (Outcome::Won, _) => t!(narration_filled),
        (Outcome::Beaten, _) => t!(narration_beaten),
        (_, Some(hit)) => crash(hit.kind),
        (_, None) => t!(narration_trapped),
    })
}

/// Such as "You hit the wall."
pub fn crash(kind: &Kind) -> String {
    t!(piece_crash[kind.id]).unwrap_or_default()
}

/// What the last step did, and what is now round a snake that faces `heading`. Such as
/// "Score 2. Apple 3 up, 2 left. Facing right, wall in 5. Blocked down."
pub fn situation(game: &Game, heading: Direction, view: Orientation) -> String {
    let (step, board) = (game.last_step(), &*game.board().as_seen());
    let snake = &board.snakes()[0];
    let mut sentences = Vec::new();
    if board.seats() > 1 {
        sentences.push(t!(narration_length, length = snake.len()));
    } else if step.ate || step.highlight().is_some() {
        sentences.push(t!(narration_score, score = game.score()));
    }
    for event in step.events() {
        sentences.push(t!(event_message[event.id]).unwrap_or_default());
    }
    for ornament in &snake.ornaments {
        sentences.push(t!(ornament_status[ornament.id]).unwrap_or_default());
    }
    sentences.push(nearest_apple(board, view).unwrap_or_default());
    sentences.extend([
        nearest_pieces(board, view),
        ahead(board, heading, view),
        steering(board, heading, view),
    ]);
    list::sentences(sentences)
}

/// Where the heads of the other seats are, under the names that `name_of` gives them.
pub fn others(game: &Game, view: Orientation, name_of: &dyn Fn(usize) -> String) -> String {
    let board = game.board();
    list::sentences(board.snakes()[1..].iter().map(|snake| {
        let (name, length) = (name_of(snake.seat), snake.len());
        let (offset, heading) = (offset(board, snake.head().cell, view), way(snake.heading, view));
        t!(narration_other_snake, name, offset, heading, length)
    }))
}

/// The name of a direction of the board, as the player sees it.
fn way(direction: Direction, view: Orientation) -> String {
    names::direction(view.way_on_screen(direction))
}

/// Orders cells by their distance from the head, and then by row.
fn distance_key(board: &Board, cell: Cell) -> (u32, usize) {
    (board.distance(board.head(), cell), board.size().index_of(cell))
}

fn nearest_apple(board: &Board, view: Orientation) -> Option<String> {
    let apples = board.apples().iter().filter(|apple| !apple.is_faint());
    let cell = apples.flat_map(Apple::cells).min_by_key(|&cell| distance_key(board, cell))?;
    let (apple, offset) = (board.apple_at(cell)?, offset(board, cell, view));
    let title = apple.covering_mark().map_or_else(|| t!(piece_title_apple), title);
    let marks = list::commas(
        apple.marks().filter(|mark| !mark.kind.covers_apple).map(|mark| described(mark, view)),
    );
    Some(if marks.is_empty() {
        t!(narration_piece, title, offset)
    } else {
        t!(narration_apple_with_marks, title, offset, marks)
    })
}

/// Says where the nearest piece of each kind that matters is.
fn nearest_pieces(board: &Board, view: Orientation) -> String {
    let mut nearest: Vec<&(Cell, Piece)> = Vec::new();
    for found @ (cell, piece) in board.pieces() {
        let key = distance_key(board, *cell);
        let matters = match piece.kind.interest {
            Interest::None => false,
            Interest::Nearby | Interest::Avoided => key.0 <= NEARBY_STEPS,
            Interest::Notable | Interest::Required => true,
        };
        match nearest.iter_mut().find(|(_, other)| other.kind == piece.kind) {
            _ if !matters => {}
            Some(best) if key < distance_key(board, best.0) => *best = found,
            Some(_) => {}
            None => nearest.push(found),
        }
    }
    list::sentences(nearest.into_iter().map(|(cell, piece)| {
        let (title, offset) = (title(piece), offset(board, *cell, view));
        match with_detail(&title, piece, view) {
            Some(title) => t!(narration_piece_with_detail, title, offset),
            None => t!(narration_piece, title, offset),
        }
    }))
}

/// The name of a piece at the start of a sentence.
fn title(piece: &Piece) -> String {
    t!(piece_title[piece.kind.id]).unwrap_or_default()
}

/// The name of a piece within a sentence, with its side or its number where that matters.
fn described(piece: &Piece, view: Orientation) -> String {
    let name = names::piece(piece.kind);
    with_detail(&name, piece, view).unwrap_or(name)
}

/// `name` with the piece's side or number, if either matters.
fn with_detail(name: &str, piece: &Piece, view: Orientation) -> Option<String> {
    if piece.kind.entry == Entry::Guarded || piece.kind.exit == Exit::Facing {
        return Some(t!(narration_piece_facing, name, direction = way(piece.facing, view)));
    }
    (piece.kind.label == Label::Count).then(|| t!(narration_piece_count, name, count = piece.value))
}

/// Where `cell` is from the head, such as "3 up, 2 left".
fn offset(board: &Board, cell: Cell, view: Orientation) -> String {
    use Direction::{Down, Left, Right, Up};

    let [head, cell] = [board.head(), cell].map(|cell| view.cell_on_screen(cell, board.size()));
    let vertical = names::direction(if cell.row < head.row { Up } else { Down });
    let horizontal = names::direction(if cell.col < head.col { Left } else { Right });
    match (head.row.abs_diff(cell.row), head.col.abs_diff(cell.col)) {
        (0, 0) => t!(narration_offset_here),
        (steps, 0) => t!(narration_offset_straight, steps, direction = vertical),
        (0, steps) => t!(narration_offset_straight, steps, direction = horizontal),
        (rows, cols) => t!(narration_offset_diagonal, rows, vertical, cols, horizontal),
    }
}

/// Names the first thing in a straight line that would stop or steer the snake, and the step on
/// which it would.
fn ahead(board: &Board, direction: Direction, view: Orientation) -> String {
    let (mut cell, lighting) = (board.head(), board.lighting());
    let heading = way(direction, view);
    for steps in 1_u32.. {
        let next = board.destination_from(cell, direction);
        let is_immune = steps <= board.snakes()[0].immunity;
        cell = next.unwrap_or_else(|crash| crash.cell);
        let has_body = board.cell_state(cell).has_solid_snake() && !board.is_crossing(cell);
        let danger = board.threat(cell).or(has_body.then_some(&BODY)).filter(|_| !is_immune);
        let obstacle = match (next, danger, board.terrain().get(cell)) {
            _ if !lighting.shows(cell) => return t!(narration_ahead_dark, heading, steps),
            (Err(crash), ..) if !is_immune || !crash.is_passable() => names::piece(crash.kind),
            _ if cell == board.head() => break,
            (_, Some(kind), _) => names::piece(kind),
            (.., Some(piece)) if piece.kind.exit != Exit::Any => described(piece, view),
            _ => continue,
        };
        return t!(narration_ahead, heading, obstacle, steps);
    }
    t!(narration_ahead_clear, heading)
}

/// Says which turns are fatal, or that the snake cannot be steered.
fn steering(board: &Board, heading: Direction, view: Orientation) -> String {
    if board.is_forced() {
        return t!(narration_no_steering);
    }
    // What lies straight ahead has been said, unless it is ahead of another snake.
    let front = (board.snakes().len() > 1).then_some(heading);
    let sides = [heading.anticlockwise(), heading.clockwise()].into_iter().chain(front);
    let blocked = sides.filter(|&side| !board.is_safe(side));
    list::sentences(blocked.map(|side| t!(narration_blocked, direction = way(side, view))))
}
