//! Finding the feats that the records, the quest and the player's levels prove.

use engine::replay::Check;
use engine::{Game, Maze, Mode, Skill, Twists};

use super::profile::Profile;
use crate::feats::{FEATS, Measure, earns_score_prizes, has_twist};
use crate::profile::records::Records;
use crate::quest::CHAPTERS;
use crate::{Date, Medal, Source};

const TWISTS_IN_A_MIX: usize = 3;
/// Each of these measures counts an event, which only this twist reports.
const EVENTS: [(Measure, &str, &str); 3] = [
    (Measure::TailsBurnt, "fire", "fire_cut_tail"),
    (Measure::Creatures, "bonus", "bonus_caught"),
    (Measure::Locks, "keys", "apple_unlocked"),
];
/// No more of a replay is played, so that no page waits for an endless one.
const MAX_REPLAYED_STEPS: u32 = 20_000;

impl Profile {
    /// Checks only what a game from `source` can have changed, since years of records take a while.
    pub(crate) fn check_feats_of(&mut self, source: Source, today: Date) {
        self.check_feats(&mut |profile| {
            profile.measure_table(source);
            match source {
                Source::Rules { .. } => profile.measure_twists_played(),
                Source::Daily(_) => {
                    profile.feats.raise(Measure::Streak, profile.streak(today).into());
                }
                Source::Quest(_) => profile.measure_quest(),
                Source::Drawn { .. } | Source::Trial { .. } => profile.measure_own_levels(),
            }
        });
    }

    /// Checks all that is stored, since it may be imported or older than the feats.
    pub(crate) fn check_all_feats(&mut self) {
        self.check_feats(&mut |profile| {
            for key in Vec::from_iter(profile.record_keys()) {
                profile.measure_table(key.source());
            }
            let earlier = profile.wardrobe.earlier_bests;
            let streak = earlier.streak.max(profile.longest_streak().into());
            profile.feats.raise(Measure::Streak, streak);
            profile.feats.raise(Measure::Stars, earlier.stars);
            profile.measure_twists_played();
            profile.measure_quest();
            profile.measure_own_levels();
        });
        self.unchecked_tables = Some(Vec::new());
    }

    /// Checks everything once, and from then on only the quest and the tables that have changed.
    pub(crate) fn update_feats(&mut self, today: Date) {
        let Some(keys) = self.unchecked_tables.replace(Vec::new()) else {
            return self.check_all_feats();
        };
        self.check_feats(&mut Self::measure_quest);
        keys.into_iter().for_each(|key| self.check_feats_of(key.source(), today));
    }

    fn check_feats(&mut self, measure: &mut dyn FnMut(&mut Self)) {
        self.keep_earlier_prizes();
        self.refresh_wardrobe_and_feats();
        let before = self.feats;
        measure(self);
        let done = FEATS.iter().filter(|feat| self.feats.is_done(feat) && !before.is_done(feat));
        self.unannounced.extend(done);
        self.save_feats();
    }

    fn measure_table(&mut self, source: Source) {
        let (records, seats) = (self.records(source), source.seats());
        let has_won = u64::from(records.totals().wins > 0);
        if earns_score_prizes(source) {
            self.measure_score(source, &records);
        }
        if let Some(medal) =
            source.daily().and_then(|daily| Medal::won_by(records.top_score, daily))
        {
            self.feats.raise(Measure::Medal, medal as u64 + 1);
        }
        if source.is_drawn() {
            self.feats.raise(Measure::DrawnLevelWon, has_won);
        } else if seats.count() == 1 {
            self.measure_events(source, &records);
        } else if source.is_match() {
            // An online match can be won with no rival in it.
            let has_won = if seats.rivals() > 0 { has_won } else { 0 };
            self.feats.raise(Measure::RivalBeaten, has_won);
            if seats.skill() == Skill::Hard {
                self.feats.raise(Measure::HardRivalBeaten, has_won);
            }
            if seats.players() > 1 {
                let is_over = |game: &Game| game.outcome().is_some();
                self.measure_replays(Measure::MatchWithFriend, &records, &is_over);
            }
        }
    }

    fn measure_score(&mut self, source: Source, records: &Records) {
        let (rules, score) = (source.rules(), records.top_score);
        let is_blaze = rules.speed.millis().is_some_and(|step| step <= Measure::BLAZE_MILLIS);
        for (measure, applies) in [
            (Measure::Score, true),
            (Measure::ArcadeScore, rules.mode == Mode::Arcade),
            (Measure::FeastScore, rules.mode == Mode::Feast),
            (Measure::ArenaScore, rules.mode == Mode::Arena),
            (Measure::ChaseScore, rules.mode == Mode::Chase),
            (Measure::MazeScore, rules.maze != Maze::None),
            (Measure::BlazeScore, is_blaze),
            (Measure::MixScore, rules.twists.iter().count() >= TWISTS_IN_A_MIX),
        ] {
            if applies {
                self.feats.raise(measure, score);
            }
        }
        if records.totals().wins > 0 {
            self.feats.raise(Measure::Filled, 100);
        } else if rules.twists == Twists::NONE {
            // With no twist, the snake is at least as long as its score.
            self.feats.raise(Measure::Filled, (score * 100 / rules.size.area() as u64).min(99));
        }
    }

    fn measure_events(&mut self, source: Source, records: &Records) {
        for (measure, twist, event) in EVENTS {
            if has_twist(source.rules(), twist) {
                let is_reported = |game: &Game| game.last_step().events().any(|it| it.id == event);
                self.measure_replays(measure, records, &is_reported);
            }
        }
    }

    /// Raises `measure` to the most steps of one replay after which the game `counts`.
    fn measure_replays(
        &mut self,
        measure: Measure,
        records: &Records,
        counts: &dyn Fn(&Game) -> bool,
    ) {
        for (_, code) in records.replays() {
            if self.feats.next_in(measure).is_some()
                && let Ok(mut check) = Check::new(code.into())
            {
                let mut count = 0;
                let mut watch = |game: &Game| count += u64::from(counts(game));
                if check.advance(MAX_REPLAYED_STEPS, &mut watch).is_ok() {
                    self.feats.raise(measure, count);
                }
            }
        }
    }

    fn measure_twists_played(&mut self) {
        let mut played = 0_u64;
        for key in self.record_keys() {
            if let Source::Rules { rules, .. } = key.source()
                && let chosen = rules.twists.bits() & !rules.mode.setup().twists.bits()
                && chosen & !played != 0
                && self.records(key).totals().apples > 0
            {
                played |= chosen;
            }
        }
        self.feats.raise(Measure::TwistsPlayed, played.count_ones().into());
    }

    fn measure_quest(&mut self) {
        let progress = self.progress();
        let last_levels = (1..=CHAPTERS.len()).map(|chapter| chapter * CHAPTERS[0].levels.len());
        let bosses = last_levels.filter(|&number| progress.is_won(number)).count();
        self.feats.raise(Measure::Bosses, bosses as u64);
        self.feats.raise(Measure::Stars, progress.total_stars());
    }

    fn measure_own_levels(&mut self) {
        let has_won = self.sketches().iter().any(|saved| !saved.win.is_empty());
        self.feats.raise(Measure::DrawnLevelWon, has_won.into());
    }
}
