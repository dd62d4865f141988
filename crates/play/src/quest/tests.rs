use bots::Rival;
use engine::level::{Goal, Level, Player};
use engine::replay::Replay;
use engine::{Direction, Game, Outcome, Scenario, Speed, Twist};

use super::*;

const TWISTS_TAUGHT: usize = 29;
const SOLUTIONS: &str = include_str!("../../../../tests/fixtures/quest.txt");

/// Returns each level with its released hash and the moves of its solution.
pub fn solutions() -> Vec<(&'static QuestLevel, &'static str, &'static str)> {
    let rows = Vec::from_iter(SOLUTIONS.lines().filter(|row| !row.starts_with('#')));
    assert_eq!(rows.len(), QuestLevel::all().count());
    let solution = |(entry, row): (&'static QuestLevel, &'static str)| {
        let [id, hash, moves] = Vec::from_iter(row.split(' '))[..] else { panic!("{row}") };
        assert_eq!(id, entry.id);
        (entry, hash, moves)
    };
    QuestLevel::all().zip(rows).map(solution).collect()
}

/// Plays the player's `moves`, with `.` for straight on, against live rivals.
fn play(level: &Level, moves: &str) -> (Game, Replay) {
    let mut replay = Replay::of(Scenario::of_level(level.clone()).unwrap(), level.seed);
    let mut game = replay.start();
    for letter in moves.chars() {
        let direction = |seat: usize| {
            let turn = match level.starts[seat].player {
                Player::Person => Direction::from_initial(letter),
                Player::Rival(skill) => {
                    Some(Rival::new(skill, level.seed).choose(game.board(), seat))
                }
            };
            game.board().direction_of(seat, turn)
        };
        let directions = Vec::from_iter((0..level.starts.len()).map(direction));
        if game.step_all(&directions).taken {
            replay.push_all(&directions);
        }
    }
    (game, replay)
}

#[test]
fn released_levels_never_change() {
    for (entry, hash, _) in solutions() {
        assert_eq!(format!("{:016x}", entry.level().hash()), hash, "{}", entry.id);
    }
}

#[test]
fn each_solution_earns_three_stars_and_makes_a_short_link() {
    for (entry, _, moves) in solutions() {
        let (game, replay) = play(entry.level(), moves);
        assert_eq!((entry.stars(&game), game.steps()), (3, moves.len() as u32), "{}", entry.id);

        let code = replay.to_code().unwrap();
        let shared = Replay::from_code(&code).unwrap().play().unwrap();
        assert_eq!(shared.outcome(), Some(Outcome::Won), "{}", entry.id);
        // A rival's moves are in the code too.
        assert!(code.len() <= 600 * entry.level().starts.len(), "{}: {}", entry.id, code.len());
    }
}

#[test]
fn a_win_earns_one_star_and_each_target_another() {
    let solutions = solutions();
    let stars = |index: usize, targets: fn(&Game) -> [u32; 2]| {
        let (entry, _, moves) = solutions[index];
        let (game, _) = play(entry.level(), moves);
        QuestLevel::new(entry.id, targets(&game), entry.text).stars(&game)
    };
    let (by_steps, by_score) = (0, 3);
    assert_eq!(stars(by_steps, |game| [game.steps() - 1; 2]), 1);
    assert_eq!(stars(by_steps, |game| [game.steps(), game.steps() - 1]), 2);
    assert_eq!(stars(by_score, |game| [game.score() + 1; 2]), 1);
    assert_eq!(stars(by_score, |game| [game.score(), game.score() + 1]), 2);
}

#[test]
fn each_level_starts_safely_and_earns_nothing_unsteered() {
    for entry in QuestLevel::all() {
        let level = entry.level();
        let (early, _) = play(level, "...");
        assert!(early.outcome().is_none() || level.speed == Speed::Manual, "{}", entry.id);
        assert_eq!(entry.stars(&play(level, &".".repeat(300)).0), 0, "{}", entry.id);
    }
}

#[test]
fn a_good_run_takes_half_a_minute_to_two() {
    for entry in QuestLevel::all() {
        let level = entry.level();
        let steps = match (level.goal, entry.star_targets()) {
            (Goal::Steps(steps), [StarTarget::Score(two), StarTarget::Score(three)])
                if two < three =>
            {
                steps.into()
            }
            (_, [StarTarget::WithinSteps(two), StarTarget::WithinSteps(three)]) if two > three => {
                three
            }
            _ => panic!("the third star of {} asks no more than the second", entry.id),
        };
        let millis = level.speed.millis().map(|millis| steps * u32::from(millis));
        assert!(millis.is_none_or(|millis| (30_000..=120_000).contains(&millis)), "{}", entry.id);
    }
}

#[test]
fn each_chapter_ends_against_a_rival_and_one_is_of_puzzles() {
    for chapter in &CHAPTERS {
        let levels = chapter.levels.each_ref().map(QuestLevel::level);
        assert_eq!(levels.iter().position(|level| level.goal == Goal::Rivals), Some(7));
        let is_manual = |level: &&Level| level.speed == Speed::Manual;
        assert_eq!(levels.each_ref().map(is_manual), [chapter.name() == "The Temple"; 8]);
    }
}

#[test]
fn every_twist_is_met_and_pairs_come_last() {
    let levels = Vec::from_iter(QuestLevel::all().map(QuestLevel::level));
    // A twist that is added to the game need not be in the quest.
    for twist in Twist::all().take(TWISTS_TAUGHT) {
        assert!(levels.iter().any(|level| level.twists.contains(twist)), "{twist:?}");
    }
    assert!(levels[..32].iter().all(|level| level.twists.iter().count() <= 1));
}

#[test]
fn levels_are_numbered_from_one_and_stored_as_they_are_exported() {
    let id = |number| QuestLevel::numbered(number).map(|entry| entry.id);
    assert_eq!([id(0), id(1), id(41)], [None, Some("orchard/first-bite"), None]);
    for entry in QuestLevel::all() {
        assert!(entry.level().to_text().lines().eq(entry.text.lines()), "{}", entry.id);
        assert!(entry.tip().ends_with(['.', '!']), "{}", entry.id);
    }
}

#[test]
fn every_chapter_has_a_name_and_every_level_a_title_and_a_tip() {
    for chapter in &CHAPTERS {
        assert_ne!(chapter.name(), "", "{}", chapter.id);
        assert!(chapter.levels.iter().all(|entry| entry.id.starts_with(chapter.id)));
    }
    for entry in QuestLevel::all() {
        assert!(!entry.title().is_empty() && !entry.tip().is_empty(), "{}", entry.id);
        assert_eq!(entry.title(), entry.level().title, "{}", entry.id);
    }
}

#[test]
fn a_level_is_parsed_once_and_found_again_by_its_content() {
    for (number, entry) in QuestLevel::numbers().zip(QuestLevel::all()) {
        assert!(std::ptr::eq(entry.level(), entry.level()));
        assert_eq!(QuestLevel::number_of(&Level::from_text(entry.text).unwrap()), Some(number));
    }
}
