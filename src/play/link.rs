//! Reading the query and fragment of a link.

use std::ops::RangeInclusive;

use super::choice::usual_rivals;
use super::profile::SketchId;
use super::{Choice, Date, Seeding};
use crate::game::{Maze, Mode, Rules, Seats, Setup, Size, Skill, Speed, Twist, Twists};
use crate::quest::QuestLevel;
use crate::replay::mended;

const RULES_PARAMETERS: [&str; 7] = ["mode", "size", "speed", "apples", "maze", "twists", "seed"];
const SEAT_PARAMETERS: [&str; 3] = ["players", "rivals", "skill"];
const OTHER_PARAMETERS: [&str; 5] = ["daily", "quest", "view", "autopilot", "replay"];
/// The last four are `>`, `"`, `”` and `…`, as a browser writes them in an address.
const PUNCTUATION: &str = r#". , ; : ! ? ) ] * ' " > %3E %22 %E2%80%9D %E2%80%A6"#;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Flat,
    Perspective,
}

impl View {
    pub fn of(mode: Mode) -> Self {
        if mode == Mode::Arena { Self::Perspective } else { Self::Flat }
    }

    pub fn other(self) -> Self {
        if self == Self::Flat { Self::Perspective } else { Self::Flat }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Flat => "2d",
            Self::Perspective => "3d",
        }
    }
}

/// What a link asks for. A bad value is left out and explained in `errors`.
#[derive(Debug, Default, PartialEq)]
pub struct Link {
    /// `None` when the link says nothing about the rules.
    pub choice: Option<Choice>,
    pub view: Option<View>,
    pub autopilot: bool,
    pub replay: Option<String>,
    pub errors: Vec<String>,
    /// Nothing was left out that a newer release might understand.
    pub is_understood: bool,
}

impl Link {
    /// Reads the part of an address from the `?` or `#` on.
    pub fn parse(address: &str, today: Date) -> Self {
        let (query, fragment) =
            address.split_once('#').unwrap_or((without_punctuation(address), ""));
        let mut query = Parameters::new(query.trim_ascii_start().trim_start_matches('?'));
        let views = [View::Flat, View::Perspective];
        let fragment = Parameters::new(fragment);
        Self {
            choice: query.choice(today),
            view: query.named("view", &views, View::name),
            autopilot: query.named("autopilot", &["1", "0"], |text| text) == Some("1"),
            replay: fragment.get("replay").map(mended),
            is_understood: query.errors.is_empty() && query.are_known() && fragment.are_known(),
            errors: query.errors,
        }
    }
}

/// Takes off what the sentence round a link left on its query, short of a parameter's whole value.
fn without_punctuation(mut address: &str) -> &str {
    let shorter = |text| PUNCTUATION.split(' ').find_map(|mark| str::strip_suffix(text, mark));
    while let Some(rest) = shorter(address).filter(|rest| !rest.ends_with('=')) {
        address = rest;
    }
    address
}

/// Reads the rules in a query without checking that they make sense together.
pub(super) fn parse_setup(query: &str) -> Setup {
    Parameters::new(query).setup()
}

impl Choice {
    /// Reads what [`Choice::query`] wrote, and nothing else.
    pub fn from_query(query: &str) -> Option<Self> {
        let mut parameters = Parameters::new(query);
        let choice = parameters.choice(Date::at(0))?;
        let hash = parameters.get("level").and_then(|hash| u64::from_str_radix(hash, 16).ok());
        let trial = parameters.get("trial").and_then(SketchId::parse).map(Seeding::Trial);
        let seeding = hash.map(Seeding::Drawn).or(trial).unwrap_or(choice.seeding);
        Some(Self { seeding, ..choice }).filter(|choice| choice.query() == query)
    }
}

struct Parameters {
    pairs: Vec<(String, String)>,
    errors: Vec<String>,
}

impl Parameters {
    fn new(text: &str) -> Self {
        let unspaced = |text: &str| text.split_whitespace().collect::<String>();
        let pairs = form_urlencoded::parse(text.as_bytes())
            .map(|(name, value)| (unspaced(&name).to_ascii_lowercase(), unspaced(&value)));
        Self { pairs: pairs.collect(), errors: Vec::new() }
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.pairs.iter().rfind(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }

    /// Whether each is this release's, has no value, or was added by a site to track its links.
    fn are_known(&self) -> bool {
        self.pairs.iter().all(|(name, value)| {
            RULES_PARAMETERS
                .iter()
                .chain(&SEAT_PARAMETERS)
                .chain(&OTHER_PARAMETERS)
                .any(|known| known == name)
                || value.is_empty()
                || name.starts_with("utm")
                || name.ends_with("clid")
        })
    }

    /// The parameter's value, if it is there and `parse` takes it.
    fn read<T>(
        &mut self,
        name: &str,
        accepts: &dyn Fn() -> String,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let value = parse(&self.get(name)?.to_ascii_lowercase());
        if value.is_none() {
            self.refuse(name, &accepts());
        }
        value
    }

    fn refuse(&mut self, name: &str, accepts: &str) {
        let quoted: String = self.get(name).unwrap_or_default().chars().take(40).collect();
        self.errors.push(format!("The link's {name} cannot be “{quoted}”. It accepts {accepts}."));
    }

    fn named<T: Copy>(
        &mut self,
        name: &str,
        all: &[T],
        name_of: fn(T) -> &'static str,
    ) -> Option<T> {
        let accepts = || listed(&mut all.iter().copied().map(name_of));
        self.read(name, &accepts, |text| all.iter().copied().find(|&item| name_of(item) == text))
    }

    fn choice(&mut self, today: Date) -> Option<Choice> {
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

    fn setup(&mut self) -> Setup {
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
        setup.speed = self.read("speed", &speeds, parse_speed).unwrap_or(setup.speed);
        setup.apples = self.read("apples", &|| "1 to 10".into(), apples).unwrap_or(setup.apples);
        setup.maze = self.named("maze", &Maze::ALL, Maze::name).unwrap_or(setup.maze);
        setup.twists = self.read("twists", &twists, parse_twists).unwrap_or(setup.twists);
        setup
    }
}

fn listed(names: &mut dyn Iterator<Item = &'static str>) -> String {
    names.collect::<Vec<_>>().join(", ")
}

fn number_in(text: &str, range: RangeInclusive<u8>) -> Option<u8> {
    text.parse().ok().filter(|number| range.contains(number))
}

fn parse_size(text: &str) -> Option<Size> {
    let (cols, rows) = text.split_once('x').or_else(|| text.split_once('×'))?;
    Some(Size::new(number_in(cols, Size::SIDES)?, number_in(rows, Size::SIDES)?))
}

fn parse_speed(text: &str) -> Option<Speed> {
    let named = Speed::NAMED.iter().find(|(name, _)| *name == text).map(|(_, speed)| *speed);
    named.or(text.parse().ok().filter(|millis| Speed::MILLIS.contains(millis)).map(Speed::Millis))
}

fn parse_twists(text: &str) -> Option<Twists> {
    if text == "none" {
        return Some(Twists::NONE);
    }
    let mut names = text.split(',').filter(|name| !name.is_empty());
    let twists = names.try_fold(Twists::NONE, |set, name| Some(set.with(Twist::named(name)?)));
    twists.filter(|&twists| twists != Twists::NONE)
}
