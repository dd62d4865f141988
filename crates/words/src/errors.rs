//! Why the engine refused something, in a sentence for the player.

use engine::level::{
    Flaw, Level, LevelError, Player, SETTING_NAMES, TextError, TextFlaw, ValueType,
};
use engine::replay::ReplayError;
use engine::{RulesError, Size, Speed, Twist};

use crate::names::thing_base_name;
use crate::{list, t};

pub fn rules(error: RulesError) -> String {
    match error {
        RulesError::Size => t!(error_rules_size),
        RulesError::Speed => t!(error_rules_speed),
        RulesError::Apples => t!(error_rules_apples),
        RulesError::TooSmallFor(maze) => {
            let name = t!(maze_in_sentence[maze.name()]).unwrap_or_default();
            t!(error_rules_too_small_for, maze = name, side = maze.min_side())
        }
        RulesError::Twists(_) => t!(error_rules_twists, reason = conflict_reason(error)),
        RulesError::Seats => t!(error_rules_seats),
        RulesError::ManualForOne => t!(error_rules_manual_for_one),
        // The enum is open to new variants, which have only their English until they are added
        // here.
        _ => error.to_string(),
    }
}

pub fn replay(error: ReplayError) -> String {
    match error {
        ReplayError::TooLong => t!(error_replay_too_long),
        ReplayError::StrayCharacter => t!(error_replay_stray_character),
        ReplayError::Damaged => t!(error_replay_damaged),
        ReplayError::TooNew => t!(error_replay_too_new),
        ReplayError::Impossible => t!(error_replay_impossible),
        // The enum is open to new variants, which have only their English until they are added
        // here.
        _ => error.to_string(),
    }
}

pub fn level(error: LevelError) -> String {
    level_flaw(error.flaw)
}

/// Such as "Line 7, column 1: “seed” is set twice."
pub fn level_text(error: &TextError) -> String {
    let cause = match error.flaw {
        TextFlaw::TooLong => t!(error_text_too_long),
        TextFlaw::NoHeading => t!(error_text_no_heading),
        TextFlaw::TooNew => t!(error_text_too_new),
        TextFlaw::UnknownSetting(ref name) => {
            t!(error_text_unknown_setting, name, settings = keywords(&SETTING_NAMES))
        }
        TextFlaw::DuplicateSetting(setting) => t!(error_text_duplicate_setting, setting),
        TextFlaw::BadValue { setting, ref value, expected } => {
            t!(error_text_bad_value, setting, value, accepted = accepted(expected))
        }
        TextFlaw::NoGoal => t!(error_text_no_goal),
        TextFlaw::SnakeNotDrawn(letter) => t!(error_text_snake_not_drawn, letter),
        TextFlaw::SnakeDrawnTwice(letter) => t!(error_text_snake_drawn_twice, letter),
        TextFlaw::SnakeSkipped { drawn, missing } => t!(error_text_snake_skipped, drawn, missing),
        TextFlaw::SnakeWithoutSetting(letter) => t!(error_text_snake_without_setting, letter),
        TextFlaw::UnknownGlyph(glyph) => {
            t!(error_text_unknown_glyph, glyph, code = format!("{:04X}", u32::from(glyph)))
        }
        TextFlaw::NoPicture => t!(error_text_no_picture),
        TextFlaw::PictureTooLarge => t!(error_text_picture_too_large, max = *Size::SIDES.end()),
        TextFlaw::UnevenRow { width, expected } => t!(error_text_uneven_row, width, expected),
        TextFlaw::Level(flaw) => level_flaw(flaw),
    };
    t!(error_text_position, line = error.line, column = error.column, cause)
}

fn level_flaw(flaw: Flaw) -> String {
    match flaw {
        Flaw::LongTitle => t!(error_level_long_title, max = Level::MAX_TITLE_LENGTH),
        Flaw::UntidyTitle => t!(error_level_untidy_title),
        Flaw::TooManyApples => t!(error_level_too_many_apples),
        Flaw::WrongCellCount => t!(error_level_wrong_cell_count),
        Flaw::GoalOutOfRange => t!(error_level_goal_out_of_range),
        Flaw::NoStart => t!(error_level_no_start),
        Flaw::TooManyStarts => t!(error_level_too_many_starts),
        Flaw::FirstIsRival => t!(error_level_first_is_rival),
        Flaw::MixedRivals => t!(error_level_mixed_rivals),
        Flaw::NoRival => t!(error_level_no_rival),
        Flaw::NeedlessRival => t!(error_level_needless_rival),
        Flaw::PeopleAtManual => t!(error_level_people_at_manual),
        Flaw::NoRoomForSnake => t!(error_level_no_room_for_snake),
        Flaw::NoRoomForAddedSnake => t!(error_level_no_room_for_added_snake),
        Flaw::NoWayToGo => t!(error_level_no_way_to_go),
        Flaw::NoExit => t!(error_level_no_exit),
        Flaw::NeedlessExit => t!(error_level_needless_exit),
        Flaw::TooFewApples { drawn, needed } => t!(error_level_too_few_apples, drawn, needed),
        Flaw::NeedsTwist(thing, twist) => {
            let twist = t!(twist_in_sentence[twist]).unwrap_or_default();
            t!(error_level_needs_twist, thing = thing_base_name(thing), twist)
        }
        Flaw::Incompatible(thing, error @ RulesError::Twists(_)) => t!(
            error_level_incompatible,
            thing = thing_base_name(thing),
            reason = conflict_reason(error)
        ),
        Flaw::HalfGate => t!(error_level_half_gate),
        Flaw::Ownerless(thing) => t!(error_level_ownerless, thing = thing_base_name(thing)),
        Flaw::WalledIn(thing) => t!(error_level_walled_in, thing = thing_base_name(thing)),
        Flaw::Rules(error) | Flaw::Incompatible(_, error) => rules(error),
    }
}

fn conflict_reason(error: RulesError) -> String {
    error.conflict_id().and_then(|id| t!(twist_conflict[id])).unwrap_or_default()
}

/// What a setting of this type accepts.
fn accepted(value_type: ValueType) -> String {
    match value_type {
        ValueType::Goal => t!(error_text_accepts_goal),
        ValueType::Speed => {
            t!(error_text_accepts_speed, speeds = keywords(&Speed::NAMED.map(|(name, _)| name)))
        }
        ValueType::Twists => {
            let names = Vec::from_iter(Twist::all().map(Twist::name));
            t!(error_text_accepts_twists, twists = keywords(&names))
        }
        ValueType::Apples => t!(error_text_accepts_apples),
        ValueType::Seed => t!(error_text_accepts_seed, max = u64::MAX.to_string()),
        ValueType::Snake => {
            t!(error_text_accepts_snake, players = keywords(&Player::ALL.map(Player::name)))
        }
    }
}

/// Lists words of the level format, which are the same in every language.
fn keywords(keywords: &[&str]) -> String {
    list::commas(keywords.iter().map(|&keyword| keyword.to_owned()))
}
