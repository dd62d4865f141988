//! In a picture `H` is the head (`X` once the game is lost), `h` another snake's, `o` the body, `:`
//! body that can be crossed, `A` an apple, `B` part of a big one, `*` the bonus creature and `#` a
//! block. A [`Legend`] adds more. Moves are `U`, `R`, `D`, `L`, or `.` for straight on.

use super::{game_with, play};
use crate::spawn::Spawn;
use crate::twists::{flying, portal};
use crate::{
    Apple, BLOCK, Board, Cell, Direction, Game, Impact, Kind, Mechanics, Mode, Outcome, Piece,
    Rules, Setup, Size, Tile,
};

/// Numbers the apples of a picture apart from those that the game places.
const PICTURED_APPLES: u32 = 1_000_000;

/// What a symbol in a picture stands for.
#[derive(Clone, Copy)]
pub enum Glyph {
    Terrain(Piece),
    Item(Piece),
    /// An apple with this mark. It owns the picture's terrain and items of the given kind.
    Apple(Piece, Option<&'static Kind>),
}

/// The symbols that a twist adds to pictures.
#[derive(Default)]
pub struct Legend(pub Vec<(&'static str, Glyph)>);

#[track_caller]
pub fn check(twists: &str, moves: &str, pictures: &str) -> Game {
    Legend::default().check(twists, moves, pictures)
}

pub fn pictured(twists: &str, picture: &str) -> Game {
    Legend::default().pictured(twists, picture)
}

#[cfg(test)]
pub(crate) fn draw(game: &Game) -> String {
    Legend::default().draw(game)
}

impl Legend {
    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// Plays `moves` on the left picture and asserts that the result is the right one. Apples that
    /// appear on the way are left out of it with what they own, since the seed places them.
    #[track_caller]
    pub fn check(&self, twists: &str, moves: &str, pictures: &str) -> Game {
        let rows = pictures.trim().lines().map(|line| line.trim().replace('→', " "));
        let (before, after): (Vec<_>, Vec<_>) = rows
            .map(|row| {
                let (left, right) = row.split_once("   ").expect("two pictures");
                (left.to_owned(), right.trim().to_owned())
            })
            .unzip();
        let mut game = self.pictured(twists, &before.join("\n"));
        play(&mut game, moves);
        let (drawn, expected) = (self.draw(&game), after.join("\n"));
        assert!(drawn == expected, "expected\n{expected}\nbut got\n{drawn}");
        game
    }

    /// A Classic game with the given twists, in the position that `picture` shows.
    pub fn pictured(&self, twists: &str, picture: &str) -> Game {
        let rows: Vec<Vec<&str>> =
            picture.trim().lines().map(|row| row.split_whitespace().collect()).collect();
        let size = Size::new(rows[0].len() as u8, rows.len() as u8);
        let symbol = |cell: Cell| {
            size.contains(cell).then(|| rows[usize::from(cell.row)][usize::from(cell.col)])
        };

        let mut game = game_with(twists);
        // New apples would get in the way where pictures are crowded, as the heavy twists' are.
        let is_heavy = game.board().mechanics().impact == Impact::Heavy;
        let apples = u8::from(picture.contains(['A', 'B']) && !is_heavy);
        let rules = Rules::unchecked(Setup { size, apples, ..*game.board().rules() });
        let mut board =
            board_with_snakes(rules, *game.board().mechanics(), &trace_snakes(size, &symbol));
        rules.twists.hooks().iter().for_each(|twist| twist.prepare(&mut board));
        for cell in size.cells() {
            self.put(&mut board, cell, symbol(cell).unwrap());
        }
        game.context.board = board;
        game
    }

    fn put(&self, board: &mut Board, cell: Cell, symbol: &str) {
        let mut apple = Apple::plain(PICTURED_APPLES + 1 + board.apples().len() as u32);
        apple.cell = cell;
        if board.rules().twists.contains(&flying::TWIST) {
            apple.add_mark(flying::WINGS.piece().with_value(3));
        }
        if board.rules().twists.contains(&portal::TWIST) {
            apple.add_mark(portal::RING.piece().with_value(1));
        }
        let owned = |piece: Piece| {
            let owns =
                |glyph: &Glyph| matches!(glyph, Glyph::Apple(_, Some(kind)) if piece.is(kind));
            let owner = self.0.iter().any(|(_, glyph)| owns(glyph)).then_some(PICTURED_APPLES);
            Some(Piece { owner, ..piece })
        };
        match (symbol, self.0.iter().find(|(known, _)| *known == symbol).map(|(_, glyph)| *glyph)) {
            (_, Some(Glyph::Terrain(piece))) => board.set_terrain(cell, owned(piece)),
            (_, Some(Glyph::Item(piece))) => board.set_item(cell, owned(piece)),
            (_, Some(Glyph::Apple(mark, owned))) => {
                apple.number = owned.map_or(apple.number, |_| PICTURED_APPLES);
                apple.add_mark(mark);
                board.add_apple(apple);
            }
            ("#", _) => board.set_terrain(cell, Some(BLOCK.piece())),
            ("A", _) => board.add_apple(apple),
            ("B", _) if board.tile(cell) == Tile::Free => {
                (apple.side, apple.points) = (2, 5);
                board.add_apple(apple);
            }
            _ => assert!(".BHho:".contains(symbol), "{symbol} is not in the legend"),
        }
    }

    pub fn draw(&self, game: &Game) -> String {
        let size = game.board().size();
        let symbols: Vec<&str> = size.cells().map(|cell| self.symbol_at(game, cell)).collect();
        let rows: Vec<String> = symbols.chunks(size.cols.into()).map(|row| row.join(" ")).collect();
        rows.join("\n")
    }

    fn symbol_at(&self, game: &Game, cell: Cell) -> &'static str {
        let board = game.board();
        let is_lost = game.outcome().is_some_and(|outcome| outcome != Outcome::Won);
        let apple = board.apple_at(cell).filter(|apple| apple.number >= PICTURED_APPLES);
        let is_like = |found: &Piece, known: Piece| {
            found.owner.is_none_or(|owner| owner >= PICTURED_APPLES)
                && Piece { owner: None, ..*found } == known
        };
        let is_here = |glyph: &Glyph| match *glyph {
            Glyph::Terrain(known) | Glyph::Item(known) => {
                board.pieces_at(cell).any(|piece| is_like(piece, known))
            }
            Glyph::Apple(known, _) => {
                apple.is_some_and(|apple| apple.marks().any(|mark| is_like(mark, known)))
            }
        };
        match (board.tile(cell), self.0.iter().find(|(_, glyph)| is_here(glyph)), apple) {
            _ if cell == board.head() => ["H", "X"][usize::from(is_lost)],
            _ if board.snakes().iter().any(|snake| snake.head().cell == cell) => "h",
            (Tile::Snake, ..) => [":", "o"][usize::from(board.cell_state(cell).has_solid_snake())],
            (_, Some((symbol, _)), _) => symbol,
            (.., Some(apple)) => ["A", "B"][usize::from(apple.is_big())],
            (Tile::Bonus, ..) => "*",
            _ if board.terrain().has(cell, &BLOCK) => "#",
            _ => ".",
        }
    }
}

/// A Classic game with one apple, and with `snake` laid out from head to tail.
pub fn staged(size: Size, snake: &[Cell], cell: Cell) -> Game {
    let rules = Rules::new(Setup { size, ..Mode::Classic.setup() }).unwrap();
    let (mut game, mut apple) = (Game::new(rules, 1), Apple::plain(PICTURED_APPLES));
    apple.cell = cell;
    game.context.board = board_with_snakes(rules, Mechanics::PLAIN, &[snake.to_vec()]);
    game.context.board.add_apple(apple);
    game
}

/// Each snake from head to tail. Where a body could go on two ways, left and down come first.
fn trace_snakes<'a>(size: Size, symbol: &dyn Fn(Cell) -> Option<&'a str>) -> Vec<Vec<Cell>> {
    use Direction::{Down, Left, Right, Up};

    let marked = |wanted| size.cells().filter(move |&cell| symbol(cell) == Some(wanted));
    let mut body: Vec<Cell> = marked("o").chain(marked(":")).collect();
    let mut snakes: Vec<_> = marked("H").chain(marked("h")).map(|head| vec![head]).collect();
    for snake in &mut snakes {
        loop {
            let around = [Left, Down, Up, Right]
                .map(|direction| snake[snake.len() - 1].shifted(direction.offset()));
            let Some(next) = around.into_iter().find(|cell| body.contains(cell)) else { break };
            body.retain(|&cell| cell != next);
            snake.push(next);
        }
    }
    assert_eq!(body, [], "each body in the picture must be one line");
    snakes
}

pub(crate) fn board_with_snakes(rules: Rules, mechanics: Mechanics, snakes: &[Vec<Cell>]) -> Board {
    let spawn = |snake: &Vec<Cell>| Spawn {
        head: snake[snake.len() - 1],
        length: 1,
        ..rules.mode.spawn(rules.size)
    };
    let mut board = Board::new(rules, mechanics, &snakes.iter().map(spawn).collect::<Vec<_>>());
    for (index, snake) in snakes.iter().enumerate() {
        for pair in snake.windows(2).rev() {
            let leads_there =
                |direction: &Direction| pair[1].shifted(direction.offset()) == pair[0];
            board.snakes_mut()[index].growth = 1;
            board.advance(index, Direction::ALL.into_iter().find(leads_there).unwrap(), pair[0]);
        }
    }
    board
}
