//! What holds whatever the player does.

use std::collections::BTreeSet;

use engine::RandomStream;
use engine::testing::{random_rules, random_turn};

use super::*;
use crate::testing::OwnedParts;

pub const INTENTS: [DeviceIntent; 19] = {
    use DeviceIntent::*;
    [
        Game(GameIntent::Steer(Turn::Left)),
        Game(GameIntent::Steer(Turn::Right)),
        Game(GameIntent::Steer(Turn::Straight)),
        Game(GameIntent::Proceed),
        Game(GameIntent::Proceed),
        Game(GameIntent::Proceed),
        Game(GameIntent::TogglePause),
        Page(PageIntent::Suspend),
        Game(GameIntent::Restart),
        Run(RunIntent::Rewind),
        Run(RunIntent::Rewind),
        Run(RunIntent::ToggleHints),
        Run(RunIntent::ToggleAutopilot),
        Game(GameIntent::Faster),
        Navigation(NavigationIntent::ToggleHelp),
        Navigation(NavigationIntent::Back),
        Navigation(NavigationIntent::Confirm),
        Navigation(NavigationIntent::Confirm),
        Navigation(NavigationIntent::Confirm),
    ]
};

fn act_at_random(mut tab: Tab, random: &mut RandomStream, sources: &[Source]) -> Tab {
    let code = tab.code();
    match random.below(100) {
        0 => return tab.reload(),
        1 => _ = tab.apply(PickIntent::Choose(random.pick(sources))),
        2 => tab.show(&[random.pick(&[Screen::Board, Screen::Board, Screen::Records])]),
        3 => match random.below(5) {
            0 => _ = tab.apply(PickIntent::WatchAutopilot),
            1 => tab.paste(&format!("#replay={code}")),
            2 => _ = tab.apply(NavigationIntent::CloseReplay),
            3 => tab.race(&code),
            _ => {
                let file = tab.export();
                tab.import(&file);
            }
        },
        4 => {
            _ = tab.apply(GameIntent::Point {
                row: random.below(20) as f32,
                col: random.below(20) as f32,
            })
        }
        5 => _ = tab.traverse(random.pick(&[-1, -1, 1])),
        6..22 => _ = tab.apply(INTENTS[random.below(INTENTS.len())].clone()),
        22..35 => tab.press(&[random.pick(&Direction::ALL)]),
        _ => tab.go(&[random_turn(random, tab.game().board())]),
    }
    tab
}

#[test]
fn random_play_keeps_recordings_true_records_honest_and_storage_readable() {
    for number in 0..30 {
        let mut random = RandomStream::new(number, "test", 0);
        let rules = std::iter::repeat_with(|| random_rules(&mut random))
            .find(|rules| rules.size.area() < 200)
            .unwrap();
        let sources = [Source::fresh(rules), Source::fresh(rules).with_seed(Some(number))];
        let mut tab = Tab::open(&sources[0].query());
        let mut runs_that_count = BTreeSet::new();

        for _ in 0..400 {
            tab = act_at_random(tab, &mut random, &sources);
            let run = tab.run();
            runs_that_count.extend(run.counts().then_some(run.id()));

            assert_eq!(run.replay().play().unwrap().board(), run.game().board(), "{number}");
            let notices = tab.parts.notices.all();
            assert!(
                notices.iter().all(|notice| notice.topic == Topic::News),
                "{number}: {}",
                tab.notices()
            );
            assert!(tab.games_played() <= runs_that_count.len() as u64, "{number}");
            let is_in_sight = tab.screen() == Screen::Board && tab.open_dialog().is_none();
            assert!(is_in_sight || tab.status() != Status::Playing, "{number}");
        }
        // Each run that has not been entered is still waiting in storage.
        let unfinished =
            tab.parts.profile.unfinished().iter().filter(|run| !run.is_practice).count();
        assert_eq!(tab.games_played() as usize + unfinished, runs_that_count.len(), "{number}");
        assert!(tab.export().ends_with(r#""unreadable":{}}"#), "{number}");
    }
}

/// Whether `act` changed the game state, and whether it changed any other part.
fn changes(tab: &mut Tab, act: fn(&mut Tab) -> Vec<Effect>) -> (bool, bool) {
    let counts = |parts: &OwnedParts| {
        let OwnedParts {
            game,
            launcher,
            navigation,
            notices,
            drafts,
            editor,
            rebinding,
            profile,
            room,
        } = parts;
        let others = [launcher.changes, navigation.changes, notices.changes, drafts.changes];
        (game.changes, (others, editor.changes, rebinding.changes, profile.changes, room.changes))
    };
    let before = counts(&tab.parts);
    act(tab);
    let after = counts(&tab.parts);
    (after.0 != before.0, after.1 != before.1)
}

#[test]
fn a_step_that_eats_nothing_changes_only_the_game_state() {
    let mut tab = Tab::open("?seed=1");
    tab.go(&[Up]);
    for act in [Tab::tick, |tab: &mut Tab| tab.apply(GameIntent::toward(Left)), Tab::tick] {
        assert_eq!(changes(&mut tab, act), (true, false));
    }
    let set_theme = |tab: &mut Tab| tab.apply(ProfileIntent::SetTheme(Theme::Lcd));
    assert_eq!(changes(&mut tab, set_theme), (false, true));
}
