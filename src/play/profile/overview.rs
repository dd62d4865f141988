//! What the records add up to, across all their tables.

use std::cmp::Reverse;

use super::document::Name;
use super::{Profile, Totals};
use crate::game::Skill;
use crate::play::{Choice, Date};
use crate::replay::Replay;

/// Enough of each table to list it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overview {
    pub totals: Totals,
    /// Of the matches against the rivals of each skill.
    pub against: [Totals; Skill::ALL.len()],
    /// The most recently played first.
    pub tables: Vec<TableSummary>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableSummary {
    pub choice: Choice,
    pub top_score: u64,
    /// In Unix milliseconds, unless all that it has is a run that version 1 saved.
    pub last_played: Option<u64>,
}

impl Profile {
    pub fn overview(&self) -> Overview {
        let against = Skill::ALL.map(|skill| self.totals_against(skill));
        let mut overview = Overview { against, ..Overview::default() };
        let unfinished = self.unfinished();
        for choice in self.recorded_choices() {
            let records = self.records(choice);
            overview.totals = overview.totals.plus(records.totals());
            let ended = records.recent_runs().first().map(|run| run.time);
            let saved = unfinished.iter().find(|run| run.choice.for_records() == choice);
            let last_played = ended.max(saved.map(|run| run.time)).filter(|&time| time > 0);
            if records.top_score > 0 || ended.is_some() {
                overview.tables.push(TableSummary {
                    choice,
                    top_score: records.top_score,
                    last_played,
                });
            }
        }
        overview.tables.sort_unstable_by_key(|table| Reverse(table.last_played));
        overview
    }

    /// The title of a drawn level. Only the codes of its runs hold it, so it goes with the last.
    pub fn title_of_level(&self, choice: Choice) -> Option<String> {
        let records = choice.is_drawn().then(|| self.records(choice))?;
        let (_, code) = records.replays().next()?;
        let title = Replay::from_code(code).ok()?.scenario.level()?.title.clone();
        (!title.is_empty()).then_some(title)
    }

    /// Of all the matches against rivals of this skill.
    pub fn totals_against(&self, skill: Skill) -> Totals {
        let is_against = |choice: &Choice| {
            choice.is_match() && choice.seats.rivals() > 0 && choice.seats.skill() == skill
        };
        let tables = self.recorded_choices().filter(is_against).map(|choice| self.records(choice));
        tables.fold(Totals::default(), |sum, records| sum.plus(records.totals()))
    }

    pub(super) fn highest_score(&self) -> u64 {
        self.recorded_choices().map(|choice| self.records(choice).top_score).max().unwrap_or(0)
    }

    /// The days in a row on which the daily game was played. Today's can still be.
    pub fn streak(&self, today: Date) -> u32 {
        let was_played = |date: &Date| self.has_played_on(*date);
        let earlier = std::iter::successors(today.previous(), |date| date.previous());
        u32::from(was_played(&today)) + earlier.take_while(was_played).count() as u32
    }

    pub fn has_played_on(&self, date: Date) -> bool {
        self.records(Choice::daily(date)).played_on_the_day
    }

    pub(super) fn longest_streak(&self) -> u32 {
        let dates = self.recorded_choices().filter_map(Choice::date);
        let last_days =
            dates.filter(|&date| self.has_played_on(date) && !self.has_played_on(date.next()));
        last_days.map(|date| self.streak(date)).max().unwrap_or(0)
    }

    fn recorded_choices(&self) -> impl Iterator<Item = Choice> {
        let choice_of = |name| if let Name::Records(choice) = name { Some(choice) } else { None };
        self.vault.names(&["records:"]).into_iter().filter_map(choice_of)
    }
}
