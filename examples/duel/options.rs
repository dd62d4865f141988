use dragon_snake::{Mode, Rules, Skill};

use crate::Bot;
use crate::cli::Flag;

pub const USAGE: &str =
    "usage: duel [--a BOT] [--b BOT] [--rounds N] [--first-seed N] [--twists A,B]
A BOT is easy, normal, hard or baseline.";

pub struct Options {
    pub bots: [Bot; 2],
    pub rounds: u32,
    pub first_seed: u64,
    pub rules: Rules,
}

impl Default for Options {
    fn default() -> Self {
        let bots = [Bot::Rival(Skill::Hard), Bot::Baseline];
        Self { bots, rounds: 100, first_seed: 1, rules: Mode::Versus.into() }
    }
}

impl Options {
    pub fn set(&mut self, flag: &Flag) -> Result<(), String> {
        match flag.name.as_str() {
            "--a" => self.bots[0] = flag.read("a bot", parse_bot)?,
            "--b" => self.bots[1] = flag.read("a bot", parse_bot)?,
            "--rounds" => self.rounds = flag.count()?,
            "--first-seed" => self.first_seed = flag.seed()?,
            "--twists" => {
                let mut setup = Mode::Versus.setup();
                setup.twists = flag.twists()?;
                self.rules = Rules::new(setup).map_err(|error| error.to_string())?;
            }
            _ => return Err(flag.unknown()),
        }
        Ok(())
    }
}

fn parse_bot(name: &str) -> Option<Bot> {
    match name {
        "easy" => Some(Bot::Rival(Skill::Easy)),
        "normal" => Some(Bot::Rival(Skill::Normal)),
        "hard" => Some(Bot::Rival(Skill::Hard)),
        "baseline" => Some(Bot::Baseline),
        _ => None,
    }
}
