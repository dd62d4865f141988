//! What holds whatever the player does.

use super::*;
use crate::game::Dice;
use crate::game::testing::{random_rules, random_turn};
use crate::play::Seeding;

const INTENTS: [Intent; 16] = {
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
    ]
};

fn act_at_random(mut tab: Tab, dice: &mut Dice, choices: &[Choice]) -> Tab {
    let code = tab.code();
    match dice.below(100) {
        0 => return tab.reload(),
        1 => tab.choose(dice.pick(choices)),
        2 => tab.show(dice.pick(&[Screen::Board, Screen::Board, Screen::Records])),
        3 => match dice.below(5) {
            0 => tab.watch_autopilot(),
            1 => tab.open_address(&format!("#replay={code}")),
            2 => tab.close_replay(),
            3 => tab.race(&code),
            _ => {
                let file = tab.export();
                tab.import(Ok(&file));
                tab.dismiss_notices();
            }
        },
        4 => tab.apply(Intent::Point { row: dice.below(20) as f32, col: dice.below(20) as f32 }),
        5..20 => tab.apply(dice.pick(&INTENTS)),
        20..35 => tab.press(&[dice.pick(&Direction::ALL)]),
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
        let choices = [Choice::fresh(rules), Choice { rules, seeding: Seeding::Chosen(number) }];
        let mut tab = Tab::open(&choices[0].query());
        let mut runs_that_count = 0;

        for _ in 0..400 {
            let was_unmoved = tab.run().game().steps() == 0;
            let jumps = tab.jumps();
            let address = tab.address();
            tab = act_at_random(tab, &mut dice, &choices);
            let run = tab.run();
            let is_same_run = tab.jumps() == jumps && tab.address() == address;
            let has_begun = is_same_run && was_unmoved && run.game().steps() == 1;
            runs_that_count += u64::from(has_begun && !run.replay().is_practice);

            assert_eq!(run.replay().play().unwrap().board(), run.game().board(), "{number}");
            assert_eq!(tab.told(), "", "{number}");
            assert!(tab.games_played() <= runs_that_count, "{number}");
        }
        // Each run that has not been entered is still waiting in storage.
        tab.apply(Intent::Suspend);
        let unfinished = tab.stored().keys().filter(|key| key.contains(":game:")).count();
        assert!(tab.games_played() + unfinished as u64 >= runs_that_count, "{number}");
        assert!(tab.export().ends_with(r#""unreadable":{}}"#), "{number}");
    }
}
