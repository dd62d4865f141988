//! Links and the last source. `tests/fixtures/links.txt` has each parameter and its message.

use engine::RandomStream;
use engine::testing::random_rules;

use super::*;
use crate::link::Link;

#[test]
fn every_source_comes_back_from_its_query() {
    let mut random = RandomStream::new(1, "test", 0);
    for _ in 0..500 {
        let (rules, seed) = (random_rules(&mut random), random.next_u64());
        for source in [
            Source::fresh(rules),
            Source::fresh(rules).with_seed(Some(seed)),
            crate::Daily::all_on(Date::at(seed >> 17))[seed as usize % 2].into(),
        ] {
            assert_eq!(Source::from_query(&source.query()), Some(source));
        }
    }
}

#[test]
fn a_bad_value_is_an_alert_and_the_game_stays_playable() {
    let mut tab = Tab::open("?size=99x99&speed=fast");
    assert_eq!(tab.parts.notices.all()[0].topic, Topic::Problem);
    tab.go(&[Up]);
    assert_eq!((tab.steps(), tab.tick_millis()), (1, Some(100)));
}

#[test]
fn a_huge_value_is_not_quoted_in_full() {
    assert!(Tab::open(&format!("?mode={}", "🐲".repeat(10_000))).notices().len() < 300);
}

#[test]
fn a_seed_is_repeated_by_play_again_and_a_fresh_one_is_not() {
    for (address, repeats) in [("?seed=7", true), ("", false)] {
        let mut tab = Tab::open(address);
        let first = tab.replay().seed;
        tab.play_a_game(0);
        assert_eq!(tab.replay().seed == first, repeats);
    }
}

#[test]
fn the_bare_address_opens_the_last_source() {
    let mut tab = Tab::open("");
    tab.choose("mode=arena");
    let tab = tab.close_and_open("?utm_source=chat");
    assert_eq!((tab.address(), tab.view()), ("?mode=arena", View::Perspective));
}

#[test]
fn a_link_with_any_rule_never_mixes_with_the_last_source() {
    let mut tab = Tab::open("");
    tab.choose("mode=feast");
    for (link, address) in [("?apples=2", "&apples=2"), ("?seed=3", "&seed=3"), ("?size=0", "")] {
        assert_eq!(tab.open_another(link).source().query(), format!("mode=classic{address}"));
    }
    assert_eq!(tab.open_another("?view=3d").address(), "?mode=feast&view=3d");
}

#[test]
fn a_links_rules_become_the_last_source_only_when_played_and_without_the_seed() {
    let mut tab = Tab::open("?mode=chase&seed=5");
    assert_eq!(tab.open_another("").address(), "?mode=classic");
    tab.go(&[Up]);
    assert_eq!(tab.open_another("").address(), "?mode=chase");
}

#[test]
fn the_view_changes_mid_run_and_shows_in_the_address() {
    let mut tab = Tab::open("?mode=arena");
    tab.go(&[Up]);
    tab.apply(NavigationIntent::ToggleView);
    assert_eq!((tab.address(), tab.status()), ("?mode=arena&view=2d", Status::Playing));
}

#[test]
fn a_link_that_a_newer_release_may_understand_stays_until_the_player_moves_on() {
    let moves_on: [fn(&mut Tab); 2] = [|tab| tab.go(&[Up]), |tab| tab.choose("mode=classic")];
    for link in ["?twists=wrap,notyet", "?mode=notyet&players=2", "?notyet=3", "#notyet=x"] {
        for move_on in moves_on {
            let mut tab = Tab::open(link);
            tab.show(&[Screen::Menu, Screen::Settings, Screen::Board]);
            let mut tab = tab.reload();
            assert_eq!(tab.address(), link);
            move_on(&mut tab);
            assert_eq!(tab.address(), "?mode=classic");
        }
    }
}

#[test]
fn a_link_survives_what_a_chat_or_a_sentence_does_to_its_end() {
    let mut with_loose_ends = 0;
    for seed in 0..100 {
        let mut tab = Tab::open(&format!("?size=5x5&speed=manual&seed={seed}"));
        tab.go(&[Up]);
        let code = tab.code();
        let stem = code.trim_end_matches(['_', '-']);
        with_loose_ends += usize::from(stem != code);
        for mangled in [stem.into(), format!("{code}_"), format!("{code})."), format!("{code}%3E")]
        {
            let link = Link::parse(&format!("#replay={mangled}"), tab.today());
            assert_eq!(link.replay, Some(SharedReplay::nameless(&*code)), "{mangled}");
        }
    }
    assert!(with_loose_ends > 0);
    let tab = Tab::open("?mode=chase&seed=5).");
    assert_eq!((tab.source().seed(), tab.notices()), (Some(5), String::new()));
}

#[test]
fn an_invitation_opens_online_and_stays_in_the_address_until_it_is_taken_out() {
    let mut tab = Tab::open("?from=chat#room=1234");
    assert_eq!((tab.screen(), tab.address()), (Screen::Online, "#room=1234"));
    tab.show(&[Screen::Menu]);
    assert_eq!(tab.address(), "#room=1234");

    let mut tab = tab.reload();
    assert_eq!((tab.screen(), tab.parts.navigation.invitation()), (Screen::Online, Some("1234")));
    tab.apply(NavigationIntent::SetInvitation(None));
    assert_eq!(tab.address(), "?mode=classic");
}

#[test]
fn a_pasted_link_replaces_an_invitation() {
    let mut tab = Tab::open("#room=1234");
    tab.paste("#room=5678");
    assert_eq!(tab.parts.navigation.invitation(), Some("5678"));
    tab.paste("?mode=feast");
    assert_eq!((tab.screen(), tab.parts.navigation.invitation()), (Screen::Board, None));
}
