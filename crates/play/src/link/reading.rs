//! Reading a game from the parameters of a query.

use std::ops::RangeInclusive;

use engine::{Maze, Mode, Rules, Seats, Setup, Size, Skill, Speed, Twist, Twists};
use words::{errors, t};

use super::parameters::{Parameters, listed};
use crate::daily::{Daily, Date, Recipe};
use crate::quest::QuestLevel;
use crate::source::Source;

pub(super) const RULES_PARAMETERS: [&str; 7] =
    ["mode", "size", "speed", "apples", "maze", "twists", "seed"];
pub(super) const SEAT_PARAMETERS: [&str; 3] = ["players", "rivals", "skill"];

impl Parameters {
    /// Gives `None` where the parameters say nothing about the game.
    pub fn source(&mut self, today: Date) -> Option<Source> {
        let sets_rules =
            RULES_PARAMETERS.iter().any(|name| self.get(name).is_some()) || self.sets_seats();
        let dates = Recipe::ALL.iter().filter_map(|recipe| self.get(recipe.parameter())).count();
        let levels = || t!(link_accepts_level, last = *QuestLevel::numbers().end());
        if let Some(level) = self.read("quest", &levels, |text| Source::quest(text.parse().ok()?)) {
            if sets_rules || dates > 0 {
                self.errors.push(t!(link_quest_has_own_rules));
            }
            return Some(level);
        }
        if let Some(daily) = Recipe::ALL.into_iter().find_map(|recipe| self.daily(recipe, today)) {
            if sets_rules || dates > 1 {
                self.errors.push(t!(link_daily_has_own_rules));
            }
            return Some(daily.into());
        }
        (sets_rules || dates > 0).then(|| {
            let accepts = || t!(link_accepts_seed, most = u64::MAX.to_string());
            let seed = self.read("seed", &accepts, |text| text.parse().ok());
            let rules = self.rules();
            self.seated(rules).with_seed(seed)
        })
    }

    fn daily(&mut self, recipe: Recipe, today: Date) -> Option<Daily> {
        let date = self.read(recipe.parameter(), &|| t!(link_accepts_date), |text| {
            if text == "today" { Some(today) } else { Date::parse(text) }
        })?;
        Some(Daily { date, recipe })
    }

    fn number(&mut self, name: &str, range: RangeInclusive<u8>) -> Option<u8> {
        let accepts = || t!(link_accepts_range, least = *range.start(), most = *range.end());
        self.read(name, &accepts, |text| number_in(text, range.clone()))
    }

    fn sets_seats(&self) -> bool {
        SEAT_PARAMETERS.iter().any(|name| self.get(name).is_some_and(|value| !value.is_empty()))
    }

    fn seated(&mut self, rules: Rules) -> Source {
        if !self.sets_seats() {
            return Source::fresh(rules);
        }
        if rules.mode != Mode::Versus {
            self.errors.push(t!(link_seats_need_versus));
            return Source::fresh(rules);
        }
        let players = self.number("players", 1..=4);
        let players = players.map_or(1, usize::from);
        let rivals = self.number("rivals", 0..=3);
        let rivals = rivals.map_or(usual_rivals(players), usize::from);
        let skill = self.named("skill", &Skill::ALL, Skill::name).unwrap_or(Skill::Normal);
        let seated =
            Seats::new(players, rivals, skill).and_then(|seats| Source::seated(rules, seats));
        seated.unwrap_or_else(|refusal| {
            self.errors.push(t!(link_plain_seats_instead, cause = errors::rules(refusal)));
            Source::fresh(rules)
        })
    }

    fn rules(&mut self) -> Rules {
        let setup = self.setup();
        Rules::new(setup).unwrap_or_else(|refusal| {
            let (cause, mode) = (errors::rules(refusal), setup.mode.name());
            self.errors.push(t!(link_plain_mode_instead, cause, mode));
            setup.mode.into()
        })
    }

    pub fn setup(&mut self) -> Setup {
        let sizes = || t!(link_accepts_size);
        let speeds = || {
            let names = listed(&mut Speed::NAMED.iter().map(|(name, _)| *name));
            t!(link_accepts_speed, names)
        };
        let twists = || t!(link_accepts_twists, names = listed(&mut Twist::all().map(Twist::name)));

        let implied_mode = if self.sets_seats() && self.get("mode").is_none() {
            Mode::Versus
        } else {
            Mode::Classic
        };
        let mut setup = self.named("mode", &Mode::ALL, Mode::name).unwrap_or(implied_mode).setup();
        setup.size = self.read("size", &sizes, parse_size).unwrap_or(setup.size);
        setup.speed = self.read("speed", &speeds, Speed::parse).unwrap_or(setup.speed);
        setup.apples = self.number("apples", Setup::APPLES).unwrap_or(setup.apples);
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

/// A lone player has one rival unless a link says otherwise, and several players have none.
pub(super) fn usual_rivals(players: usize) -> usize {
    usize::from(players == 1)
}
