use art::wardrobe::Category;
use engine::{Mode, Replay, Skill};

use super::*;
use crate::feats::Measure;
use crate::input::{Input, PadInput, Policy, Response, Situation, Target};

#[test]
fn each_player_is_you_at_their_own_device_and_has_a_name_at_the_others() {
    let network = Network::playing(&["Ann", "<b>Bo", ""]);
    let names = Vec::from_iter(network.tabs.iter().map(Tab::seat_names));
    assert_eq!(names[0], ["You", "<b>Bo", "Player 3"]);
    assert_eq!(names[2], ["Ann", "<b>Bo", "You"]);
    for (seat, tab) in network.tabs.iter().enumerate() {
        assert_eq!((tab.screen(), tab.room_seat()), (Screen::Board, Some(seat)));
        assert_eq!(tab.sides().of(seat), versus::Side::Anywhere);
    }
}

#[test]
fn a_name_and_a_dragon_that_are_changed_in_the_lobby_reach_the_match() {
    let mut network = Network::of(&["Ann", "Bo"]);
    network.tabs[1].parts.profile.set_name(PlayerName::new("Bob"));
    network.apply(1, ProfileIntent::Wear(Category::Dragons, "squares"));
    network.wait(1_000);
    network.start();
    assert_eq!(network.tabs[0].seat_names(), ["You", "Bob"]);
    assert_eq!(network.tabs[0].room_dragons().unwrap().of(1).item.name, "squares");
    assert_eq!(network.tabs[0].room_dragons(), network.tabs[1].room_dragons());
}

#[test]
fn a_turn_shows_at_once_and_corrects_the_other_board_with_a_redraw() {
    let mut network = Network::playing(&["Ann", "Bo"]);
    let (step, redraws) = (network.tabs[1].steps(), network.tabs[0].redraw_count());
    let own_redraws = network.tabs[1].redraw_count();
    network.apply(1, GameIntent::Steer(Turn::Right));
    assert_eq!(network.tabs[1].run().heading_of(1), Some(Up));

    let heading = |tab: &Tab| tab.game().living(1).unwrap().heading;
    network.until(|tabs| tabs.iter().all(|tab| tab.steps() > step));
    assert_eq!([heading(&network.tabs[0]), heading(&network.tabs[1])], [Left, Up]);
    assert_eq!(network.tabs[0].redraw_count(), redraws);

    network.until(|tabs| heading(&tabs[0]) == Up);
    assert_eq!(network.tabs[0].redraw_count(), redraws + 1);
    assert_eq!(network.tabs[1].redraw_count(), own_redraws);
    assert!(network.tabs[0].glide_millis().is_some());
}

#[test]
fn a_crash_is_seen_and_heard_only_once_it_is_confirmed() {
    let mut network = Network::playing(&["Ann", "Bo"]);
    network.apply(1, GameIntent::toward(Down));
    network.until(|tabs| tabs[1].session().is_spared(1));
    let guest = &network.tabs[1];
    assert!(guest.is_spared(guest.game().living(1).unwrap()));
    assert!(guest.verdict().is_none() && !network.cues[1].contains(&Cue::Crash));

    network.until(|tabs| tabs.iter().all(|tab| tab.verdict().is_some()));
    network.wait(1_000);
    for cues in &network.cues {
        assert_eq!(cues.iter().filter(|&&cue| cue == Cue::Crash).count(), 1);
    }
    assert!(network.tabs[1].announcement().contains("Ann"));
    network.until(|tabs| tabs[1].countdown() == Some(3));
}

#[test]
fn nothing_at_one_device_stops_or_changes_the_match() {
    let mut network = Network::playing(&["Ann", "Bo"]);
    for index in 0..2 {
        let (id, steps) = (network.tabs[index].run().id(), network.tabs[index].steps());
        for intent in [GameIntent::TogglePause, GameIntent::Proceed, GameIntent::Restart] {
            network.apply(index, intent);
        }
        for intent in [RunIntent::ToggleHints, RunIntent::ToggleAutopilot, RunIntent::Rewind] {
            network.apply(index, intent);
        }
        network.apply(index, PickIntent::Speed(engine::Speed::Millis(200)));
        network.apply(index, PageIntent::Suspend);
        network.tabs[index].tick();
        let tab = &network.tabs[index];
        assert_eq!((tab.run().id(), tab.steps(), tab.status()), (id, steps, Status::Playing));
        assert!(tab.open_dialog().is_none() && tab.parts.profile.unfinished().is_empty());
    }
}

#[test]
fn a_match_is_won_by_one_recorded_once_by_each_and_shared_as_a_replay() {
    let mut network = Network::playing(&["Ann", "Bo"]);
    network.lose_match(0);
    let [host, guest] = &network.tabs[..] else { panic!() };
    assert_eq!([host.status(), guest.status()], [Status::Over, Status::Won]);
    assert_eq!(network.cues[0].last(), Some(&Cue::Crash));
    assert_eq!(network.cues[1].last(), Some(&Cue::Win));
    let (code, steps) = (host.code(), host.steps());
    assert_eq!(Replay::from_code(&code).unwrap(), *guest.replay());

    for tab in &network.tabs {
        assert_eq!((tab.games_played(), tab.open_dialog()), (1, Some(OpenDialog::Result)));
        assert_eq!(tab.own_records().best_runs()[0].replay, code);
    }
    let mut viewer = Tab::open(&format!("#replay={code}"));
    viewer.wait(steps + 10);
    assert_eq!((viewer.steps(), viewer.game().standings().winner()), (steps, Some(1)));
}

#[test]
fn a_rematch_is_one_press_and_also_fetches_someone_who_watches_the_replay() {
    let mut network = Network::playing(&["Ann", "Bo"]);
    network.lose_match(1);
    let (first, code) = (network.tabs[0].run().id(), network.tabs[0].code());
    network.apply(1, GameIntent::Proceed);
    network.apply(1, NavigationIntent::WatchReplay(code.into()));
    network.wait(1_000);
    assert!(network.tabs[1].viewing().is_some());
    assert!(network.tabs[0].room().lobby().unwrap().members()[1].wants_rematch);

    network.apply(0, GameIntent::Restart);
    network.until(|tabs| tabs.iter().all(|tab| tab.countdown().is_some()));
    assert!(network.tabs.iter().all(|tab| tab.is_online() && tab.run().id() != first));
}

#[test]
fn the_hosts_rivals_really_play() {
    let mut network = Network::of(&["Ann", "Bo"]);
    let settings = online::Settings::new(Mode::Versus.into(), 1, Skill::Normal).unwrap();
    network.ask(0, SetSettings(settings));
    network.start();
    network.until(|tabs| tabs.iter().all(|tab| tab.has_result()));
    for tab in &network.tabs {
        assert_eq!((tab.game().standings().winner(), tab.status()), (Some(2), Status::Over));
    }
}

#[test]
fn someone_who_comes_late_watches_and_steers_nothing() {
    let mut network = Network::playing(&["Ann", "Bo"]);
    network.join(Tab::open(""));
    let watcher = &network.tabs[2];
    assert!(watcher.is_online() && watcher.room_seat().is_none() && !watcher.can_skip_round());
    assert_eq!(watcher.seat_names(), ["Ann", "Bo"]);
    network.apply(2, GameIntent::toward(Up));
    network.lose_match(1);
    let watcher = &network.tabs[2];
    assert_eq!((watcher.code(), watcher.games_played()), (network.tabs[0].code(), 0));
    network.start();
    network.until(|tabs| tabs[2].room_seat() == Some(2));
}

#[test]
fn a_watcher_sees_the_snakes_glide_as_the_players_do() {
    let mut network = Network::playing(&["Ann", "Bo"]);
    network.join(Tab::open(""));
    network.until(|tabs| tabs.iter().all(|tab| tab.glide_millis().is_some()));
    assert_eq!(network.tabs[2].glide_millis(), network.tabs[0].glide_millis());
}

#[test]
fn a_watchers_gamepad_is_answered_as_a_lone_players_is() {
    let mut network = Network::playing(&["Ann", "Bo"]);
    network.join(Tab::open(""));
    let answer = |tab: &Tab| {
        let (parts, settings) = (&tab.parts, tab.parts.profile.settings());
        let situation =
            Situation::of(tab, Screen::Board, None, &parts.notices, &parts.rebinding, settings);
        let input = Input::Pad { input: PadInput::Toward(Up), pad: 0, focus: Target::Board };
        Policy::default().respond(input, &situation, 0.0)
    };
    assert!(matches!(answer(&network.tabs[2]), Response::Send(_)));
    assert_eq!(answer(&network.tabs[2]), answer(&network.tabs[0]));
}

#[test]
fn the_result_stays_with_the_board_while_the_host_changes_a_rule() {
    let mut network = Network::playing(&["Ann", "Bo"]);
    network.lose_match(0);
    network.apply(0, NavigationIntent::Show(Screen::Online));
    assert_eq!(network.tabs[0].open_dialog(), None);
    let settings = online::Settings::new(Mode::Versus.into(), 1, Skill::Easy).unwrap();
    network.ask(0, SetSettings(settings));
    network.ask(0, online::Intent::Start);
    network.until(|tabs| tabs.iter().all(|tab| tab.countdown().is_some()));
    assert!(network.tabs.iter().all(|tab| tab.run().seats().rivals() == 1));
}

#[test]
fn the_records_count_only_the_players_own_seat() {
    let mut network = Network::playing(&["Ann", "Bo"]);
    network.lose_match(0);
    for (seat, wins, result) in [(0, 0, "Player 2 won 3 to 0."), (1, 1, "You won 3 to 0.")] {
        let tab = &network.tabs[seat];
        let (records, apples) = (tab.own_records(), tab.session().apples_of(seat).into());
        assert_eq!((records.totals().wins, records.totals().apples), (wins, apples));
        let run = records.best_runs()[0];
        let score = crate::profile::MatchScore::of_code(&run.replay).unwrap().seen_from(run.seat);
        assert_eq!((run.score, &*score.result()), (3 * wins, result));
    }
    let feats = network.tabs[1].parts.profile.feats();
    assert_eq!([Measure::RivalBeaten, Measure::MatchWithFriend].map(|it| feats.best(it)), [0, 1]);
    let shown = Vec::from_iter(network.tabs[1].earned_feats().iter().map(|feat| feat.measure));
    assert_eq!(shown, [Measure::MatchWithFriend]);
}
