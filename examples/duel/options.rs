use std::num::NonZero;

use dragon_snake::{Mode, Rules, Skill, Twist, Twists};

use crate::Bot;

pub const USAGE: &str =
    "usage: duel [--a BOT] [--b BOT] [--rounds N] [--first-seed N] [--twists A,B]
A BOT is easy, normal, hard or baseline.";

pub struct Options {
    pub bots: [Bot; 2],
    pub rounds: u32,
    pub first_seed: u64,
    pub rules: Rules,
}

impl Options {
    pub fn parse(mut args: impl Iterator<Item = String>) -> Result<Self, String> {
        let mut options = Self {
            bots: [Bot::Rival(Skill::Hard), Bot::Baseline],
            rounds: 100,
            first_seed: 1,
            rules: Mode::Versus.into(),
        };
        while let Some(flag) = args.next() {
            let value = args.next().unwrap_or_default();
            let needs = |what: &str| format!("{flag} needs {what}, not \"{value}\".");
            match flag.as_str() {
                "--a" => options.bots[0] = parse_bot(&value).ok_or_else(|| needs("a bot"))?,
                "--b" => options.bots[1] = parse_bot(&value).ok_or_else(|| needs("a bot"))?,
                "--rounds" => {
                    let rounds = value.parse::<NonZero<u32>>();
                    options.rounds = rounds.map_err(|_| needs("a number from 1"))?.get();
                }
                "--first-seed" => {
                    options.first_seed = value.parse().map_err(|_| needs("a number from 0"))?;
                }
                "--twists" => {
                    let mut setup = Mode::Versus.setup();
                    setup.twists = parse_twists(&value).ok_or_else(|| needs("names of twists"))?;
                    options.rules = Rules::new(setup).map_err(|error| error.to_string())?;
                }
                _ => return Err(format!("There is no option {flag}.")),
            }
        }
        Ok(options)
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

fn parse_twists(names: &str) -> Option<Twists> {
    names.split(',').try_fold(Twists::NONE, |twists, name| Some(twists.with(Twist::named(name)?)))
}
