//! How to mend each flaw with the editor's own controls.

use engine::level::Flaw;
use words::t;

/// There is no advice for a flaw in the settings, since the editor refuses the change instead.
pub fn how_to_mend(flaw: Flaw) -> Option<String> {
    Some(match flaw {
        Flaw::LongTitle
        | Flaw::UntidyTitle
        | Flaw::Rules(_)
        | Flaw::TooManyApples
        | Flaw::WrongCellCount
        | Flaw::GoalOutOfRange => return None,
        Flaw::NoStart => t!(editor_mend_no_start),
        Flaw::TooManyStarts => t!(editor_mend_erase_snake),
        Flaw::FirstIsRival | Flaw::MixedRivals => t!(editor_mend_player),
        Flaw::NoRival => t!(editor_mend_no_rival),
        Flaw::NeedlessRival => t!(editor_mend_needless_rival),
        Flaw::PeopleAtManual => t!(editor_mend_speed),
        Flaw::NoRoomForSnake => t!(editor_mend_no_room),
        Flaw::NoRoomForAddedSnake => t!(editor_mend_added_snake),
        Flaw::NoWayToGo | Flaw::WalledIn(_) => t!(editor_mend_walls),
        Flaw::NoExit => t!(editor_mend_no_exit),
        Flaw::NeedlessExit => t!(editor_mend_needless_exit),
        Flaw::TooFewApples { .. } => t!(editor_mend_too_few_apples),
        Flaw::NeedsTwist(..) | Flaw::Incompatible(..) => t!(editor_mend_twists),
        Flaw::HalfGate => t!(editor_mend_half_gate),
        Flaw::Ownerless(_) => t!(editor_mend_ownerless),
    })
}
