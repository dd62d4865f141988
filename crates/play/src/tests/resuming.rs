use super::*;

#[test]
fn a_reload_resumes_the_game_paused_and_it_still_counts_once() {
    let mut tab = Tab::open("?twists=flying,bonus");
    tab.eat(5);
    let board = tab.game().board().clone();
    let mut tab = tab.reload();
    assert_eq!((tab.status(), tab.game().board()), (Status::Paused, &board));

    tab.apply(GameIntent::Proceed);
    tab.crash();
    assert_eq!((tab.is_new_record(), tab.games_played()), (true, 1));
}

#[test]
fn a_tab_that_dies_loses_only_the_steps_since_the_last_apple() {
    let mut tab = Tab::open("");
    tab.eat(2);
    assert_eq!(tab.open_another("").code(), tab.code());
}

#[test]
fn a_game_that_has_ended_or_was_given_up_is_not_resumed() {
    let ends: [fn(&mut Tab); 2] = [Tab::crash, |tab| tab.insist(GameIntent::Restart)];
    for end in ends {
        let mut tab = Tab::open("");
        tab.eat(2);
        end(&mut tab);
        let tab = tab.reload();
        assert_eq!((tab.status(), tab.games_played()), (Status::Ready, 1));
    }
}

#[test]
fn a_seed_or_a_date_resumes_only_its_own_game() {
    let addresses = ["?mode=classic", "?seed=1", "?seed=2", "?daily=today", "?daily=2026-01-01"];
    let mut tab = Tab::open("");
    let mut codes = Vec::new();
    for address in addresses {
        tab = tab.close_and_open(address);
        assert_eq!(tab.status(), Status::Ready, "{address}");
        tab.go(&[Right]);
        codes.push(tab.code());
    }
    for (address, code) in addresses.into_iter().zip(codes) {
        tab = tab.close_and_open(address);
        assert_eq!(tab.code(), code);
    }
}

#[test]
fn trying_another_mode_keeps_the_unfinished_game() {
    let mut tab = Tab::open("");
    tab.go(&[Up, Left]);
    tab.choose("mode=feast");
    tab.play_a_game(0);
    tab.choose("mode=classic");
    assert_eq!((tab.status(), tab.head()), (Status::Paused, Cell::new(9, 9)));
}

#[test]
fn a_resumed_game_must_beat_a_record_that_was_set_meanwhile() {
    let mut tab = Tab::open("?seed=1");
    tab.eat(2);
    let mut tab = tab.close_and_open("?seed=2");
    tab.play_a_game(6);
    assert!(!tab.close_and_open("?seed=1").is_new_record());
}

#[test]
fn a_forgotten_tab_does_not_undo_progress_in_another() {
    let mut busy = Tab::open("");
    busy.eat(1);
    let forgotten = busy.open_another("");
    busy.eat(3);
    assert_eq!(forgotten.reload().code(), busy.code());
}

#[test]
fn a_paused_game_outlasts_another_tabs_game_with_the_same_rules() {
    let mut paused = Tab::open("");
    let mut other = paused.open_another("");
    paused.eat(2);
    paused.apply(PageIntent::Suspend);
    other.play_a_game(1);
    assert_eq!(paused.reload().score(), 3);
}
