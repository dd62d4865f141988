//! Lets a run have its bots before their module has arrived.

use bots::{EscapeRoute, Hint};
use engine::replay::Playback;
use engine::{Board, Cell, Direction, Game, Skill};
use play::computer::{Bot, Computer};

use super::download::Exports;
use super::exports::BotsExports;

pub static BOTS_EXPORTS: Exports<BotsExports> = Exports::new();

/// Passes everything on to the real computer. Until that has arrived it has no advice.
pub struct DownloadedComputer;

impl Computer for DownloadedComputer {
    fn rival(&self, skill: Skill, seed: u64) -> Box<dyn Bot> {
        DownloadedBot::boxed(Box::new(move |computer| computer.rival(skill, seed)))
    }

    fn autopilot(&self) -> Box<dyn Bot> {
        DownloadedBot::boxed(Box::new(|computer| computer.autopilot()))
    }

    fn hint(&self, board: &Board, intended: Direction) -> Option<Hint> {
        BOTS_EXPORTS.get()?.computer.hint(board, intended)
    }

    fn escape_route(&self, lost: Playback) -> Option<EscapeRoute> {
        BOTS_EXPORTS.get()?.computer.escape_route(lost)
    }
}

type MakeBot = Box<dyn Fn(&dyn Computer) -> Box<dyn Bot> + Send + Sync>;

struct DownloadedBot {
    make: MakeBot,
    bot: Option<Box<dyn Bot>>,
}

impl DownloadedBot {
    fn boxed(make: MakeBot) -> Box<dyn Bot> {
        Box::new(Self { make, bot: None })
    }
}

impl Bot for DownloadedBot {
    fn choose(&mut self, game: &Game, seat: usize) -> Option<Direction> {
        let computer = BOTS_EXPORTS.get()?.computer;
        self.bot.get_or_insert_with(|| (self.make)(computer)).choose(game, seat)
    }

    fn route(&self) -> Vec<Cell> {
        self.bot.as_ref().map(|bot| bot.route()).unwrap_or_default()
    }

    fn is_sure_to_win(&self) -> bool {
        self.bot.as_ref().is_some_and(|bot| bot.is_sure_to_win())
    }
}
