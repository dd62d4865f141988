//! Lets a run have its bots before their modules have arrived.

use bots::{EscapeRoute, Hint};
use engine::replay::Playback;
use engine::{Board, Cell, Direction, Game, Skill};
use play::computer::{Bot, Computer};

use super::download::Exports;
use super::exports::{AutopilotExports, RivalsExports};

pub static RIVALS_EXPORTS: Exports<RivalsExports> = Exports::new();
pub static AUTOPILOT_EXPORTS: Exports<AutopilotExports> = Exports::new();

/// Passes everything on to the real computer. Until that has arrived it has no advice.
pub struct DownloadedComputer;

impl Computer for DownloadedComputer {
    fn rival(&self, skill: Skill, seed: u64) -> Box<dyn Bot> {
        DownloadedBot::boxed(Box::new(move || Some((RIVALS_EXPORTS.get()?.rival)(skill, seed))))
    }

    fn autopilot(&self) -> Box<dyn Bot> {
        DownloadedBot::boxed(Box::new(|| Some(AUTOPILOT_EXPORTS.get()?.computer.autopilot())))
    }

    fn hint(&self, board: &Board, intended: Direction) -> Option<Hint> {
        AUTOPILOT_EXPORTS.get()?.computer.hint(board, intended)
    }

    fn escape_route(&self, lost: Playback) -> Option<EscapeRoute> {
        AUTOPILOT_EXPORTS.get()?.computer.escape_route(lost)
    }
}

/// Gives `None` until the module of the bot has arrived.
type MakeBot = Box<dyn Fn() -> Option<Box<dyn Bot>> + Send + Sync>;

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
        self.bot = self.bot.take().or_else(&self.make);
        self.bot.as_mut()?.choose(game, seat)
    }

    fn route(&self) -> Vec<Cell> {
        self.bot.as_ref().map(|bot| bot.route()).unwrap_or_default()
    }

    fn is_sure_to_win(&self) -> bool {
        self.bot.as_ref().is_some_and(|bot| bot.is_sure_to_win())
    }
}
