//! What holds whatever the player does.

use std::collections::BTreeSet;

use super::*;
use crate::game::Dice;
use crate::game::testing::{random_rules, random_turn};
use crate::play::Seeding;
use crate::play::navigation::Topic;
use crate::play::session::Changes;

pub const INTENTS: [Intent; 19] = {
    use Intent::*;
    [
        TurnLeft,
        TurnRight,
        Straight,
        Proceed,
        Proceed,
        Proceed,
        TogglePause,
        Suspend,
        Restart,
        Rewind,
        Rewind,
        ToggleHints,
        ToggleAutopilot,
        Faster,
        ToggleHelp,
        Back,
        Confirm,
        Confirm,
        Confirm,
    ]
};

fn act_at_random(mut tab: Tab, dice: &mut Dice, choices: &[Choice]) -> Tab {
    let code = tab.code();
    match dice.below(100) {
        0 => return tab.reload(),
        1 => _ = tab.apply(Intent::Choose(dice.pick(choices))),
        2 => tab.show(&[dice.pick(&[Screen::Board, Screen::Board, Screen::Records])]),
        3 => match dice.below(5) {
            0 => _ = tab.apply(ScreenIntent::WatchAutopilot),
            1 => tab.paste(&format!("#replay={code}")),
            2 => _ = tab.apply(Intent::CloseReplay),
            3 => tab.race(&code),
            _ => {
                let file = tab.export();
                tab.import(&file);
            }
        },
        4 => {
            _ = tab.apply(Intent::Point { row: dice.below(20) as f32, col: dice.below(20) as f32 })
        }
        5 => _ = tab.traverse(dice.pick(&[-1, -1, 1])),
        6..22 => _ = tab.apply(INTENTS[dice.below(INTENTS.len())].clone()),
        22..35 => tab.press(&[dice.pick(&Direction::ALL)]),
        _ => tab.go(&[random_turn(dice, tab.game().board())]),
    }
    tab
}

#[test]
fn random_play_keeps_recordings_true_records_honest_and_storage_readable() {
    for number in 0..30 {
        let mut dice = Dice::new(number, "test", 0);
        let rules = std::iter::repeat_with(|| random_rules(&mut dice))
            .find(|rules| rules.size.area() < 200)
            .unwrap();
        let choices = [
            Choice::fresh(rules),
            Choice { seeding: Seeding::Chosen(number), ..Choice::fresh(rules) },
        ];
        let mut tab = Tab::open(&choices[0].query());
        let mut runs_that_count = BTreeSet::new();

        for _ in 0..400 {
            tab = act_at_random(tab, &mut dice, &choices);
            let run = tab.run();
            runs_that_count.extend(run.counts().then_some(run.id));

            assert_eq!(run.replay().play().unwrap().board(), run.game().board(), "{number}");
            let notices = tab.navigation.notices();
            assert!(notices.iter().all(|it| it.topic == Topic::News), "{number}: {}", tab.told());
            assert!(tab.games_played() <= runs_that_count.len() as u64, "{number}");
            let is_in_sight = tab.screen() == Screen::Board && tab.cover().is_none();
            assert!(is_in_sight || tab.phase() != Phase::Playing, "{number}");
        }
        // Each run that has not been entered is still waiting in storage.
        let unfinished = tab.profile.unfinished().iter().filter(|run| !run.is_practice).count();
        assert_eq!(tab.games_played() as usize + unfinished, runs_that_count.len(), "{number}");
        assert!(tab.export().ends_with(r#""unreadable":{}}"#), "{number}");
    }
}

#[test]
fn a_step_that_eats_nothing_changes_only_the_stage() {
    let mut tab = Tab::open("?seed=1");
    tab.go(&[Up]);
    for intent in [Intent::Tick, Intent::Steer(Left), Intent::Tick] {
        let Changes { stage, navigation, profile } = tab.apply(intent);
        assert_eq!((stage, navigation, profile), (true, false, false));
    }
    assert!(!tab.apply(ScreenIntent::SetTheme(Theme::Lcd)).stage);
}
