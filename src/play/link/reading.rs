//! Reading a game from the parameters of a query.

use std::ops::RangeInclusive;

use super::parameters::{Parameters, listed};
use super::query::usual_rivals;
use crate::game::{Maze, Mode, Rules, Seats, Setup, Size, Skill, Speed, Twist, Twists};
use crate::play::{Choice, Date, Seeding};
use crate::quest::QuestLevel;

pub(super) const RULES_PARAMETERS: [&str; 7] =
    ["mode", "size", "speed", "apples", "maze", "twists", "seed"];
pub(super) const SEAT_PARAMETERS: [&str; 3] = ["players", "rivals", "skill"];

impl Parameters {
    /// `None` where they say nothing about the game.
    pub fn choice(&mut self, today: Date) -> Option<Choice> {
        let sets_rules =
            RULES_PARAMETERS.iter().any(|name| self.get(name).is_some()) || self.sets_seats();
        let levels = || format!("a level from 1 to {}", QuestLevel::numbers().end());
        if let Some(level) = self.read("quest", &levels, |text| Choice::quest(text.parse().ok()?)) {
            if sets_rules || self.get("daily").is_some() {
                let notice = "A level of the quest has its own rules, so the link's were left out.";
                self.errors.push(notice.into());
            }
            return Some(level);
        }
        let date = self.read("daily", &|| "a date as YYYY-MM-DD, or today".into(), |text| {
            if text == "today" { Some(today) } else { Date::parse(text) }
        });
        if let Some(date) = date {
            if sets_rules {
                let notice = "A daily game is the same for everyone, so the link's other rules were left out.";
                self.errors.push(notice.into());
            }
            return Some(Choice::daily(date));
        }
        (sets_rules || self.get("daily").is_some()).then(|| {
            let accepts = || format!("a whole number from 0 to {}", u64::MAX);
            let seed = self.read("seed", &accepts, |text| text.parse().ok());
            let rules = self.rules();
            Choice { seeding: seed.map_or(Seeding::Fresh, Seeding::Chosen), ..self.seated(rules) }
        })
    }

    fn sets_seats(&self) -> bool {
        SEAT_PARAMETERS.iter().any(|name| self.get(name).is_some_and(|value| !value.is_empty()))
    }

    fn seated(&mut self, rules: Rules) -> Choice {
        if !self.sets_seats() {
            return Choice::fresh(rules);
        }
        if rules.mode != Mode::Versus {
            let notice =
                "Players, rivals and skill are only for mode=versus, so they were left out.";
            self.errors.push(notice.into());
            return Choice::fresh(rules);
        }
        let players = self.read("players", &|| "1 to 4".into(), |text| number_in(text, 1..=4));
        let players = players.map_or(1, usize::from);
        let rivals = self.read("rivals", &|| "0 to 3".into(), |text| number_in(text, 0..=3));
        let rivals = rivals.map_or(usual_rivals(players), usize::from);
        let skill = self.named("skill", &Skill::ALL, Skill::name).unwrap_or(Skill::Normal);
        let seated = Seats::new(players, rivals, skill).and_then(|it| Choice::seated(rules, it));
        seated.unwrap_or_else(|refusal| {
            self.errors.push(format!("{refusal} This is one player and one rival instead."));
            Choice::fresh(rules)
        })
    }

    fn rules(&mut self) -> Rules {
        let setup = self.setup();
        Rules::new(setup).unwrap_or_else(|refusal| {
            self.errors.push(format!("{refusal} This is plain {} instead.", setup.mode.name()));
            setup.mode.into()
        })
    }

    pub fn setup(&mut self) -> Setup {
        let sizes = || "COLSxROWS, each 5 to 64".into();
        let speeds = || {
            let names = listed(&mut Speed::NAMED.iter().map(|(name, _)| *name));
            format!("30 to 1000 (ms a step), {names}")
        };
        let twists =
            || format!("none, or a list from {}", listed(&mut Twist::all().map(Twist::name)));
        let apples = |text: &str| number_in(text, Setup::APPLES);

        let unsaid = if self.sets_seats() && self.get("mode").is_none() {
            Mode::Versus
        } else {
            Mode::Classic
        };
        let mut setup = self.named("mode", &Mode::ALL, Mode::name).unwrap_or(unsaid).setup();
        setup.size = self.read("size", &sizes, parse_size).unwrap_or(setup.size);
        setup.speed = self.read("speed", &speeds, Speed::parse).unwrap_or(setup.speed);
        setup.apples = self.read("apples", &|| "1 to 10".into(), apples).unwrap_or(setup.apples);
        setup.maze = self.named("maze", &Maze::ALL, Maze::name).unwrap_or(setup.maze);
        setup.twists = self.read("twists", &twists, parse_twists).unwrap_or(setup.twists);
        setup
    }
}

fn number_in(text: &str, range: RangeInclusive<u8>) -> Option<u8> {
    text.parse().ok().filter(|number| range.contains(number))
}

fn parse_size(text: &str) -> Option<Size> {
    let (cols, rows) = text.split_once('x').or_else(|| text.split_once('×'))?;
    Some(Size::new(number_in(cols, Size::SIDES)?, number_in(rows, Size::SIDES)?))
}

fn parse_twists(text: &str) -> Option<Twists> {
    if text == "none" {
        return Some(Twists::NONE);
    }
    let names = text.split(',').filter(|name| !name.is_empty());
    Twists::named(names).filter(|&twists| twists != Twists::NONE)
}
