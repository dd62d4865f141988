//! Versus, as it is played in a tab.

use engine::{Orientation, RoundResult, Seats, Skill};

use super::*;

const TWO: &str = "?mode=versus&players=2&seed=1";

impl Tab {
    fn press_for(&mut self, seat: usize, turns: &[Direction]) {
        turns
            .iter()
            .for_each(|&way| _ = self.apply(GameIntent::SteerSeat(seat, Turn::Toward(way))));
    }

    fn sit_out_countdown(&mut self) {
        while self.countdown().is_some() {
            self.wait(1);
        }
    }

    pub fn heading_of(&self, seat: usize) -> Direction {
        self.game().board().snake_of(seat).unwrap().heading
    }

    /// The first seat runs into the wall above it.
    fn lose_round(&mut self) {
        while self.verdict().is_some() {
            self.go(&[Up]);
        }
        while self.verdict().is_none() {
            self.go(&[Up]);
        }
    }

    fn wins(&self) -> [u32; 4] {
        self.game().standings().wins
    }
}

#[test]
fn links_set_the_seats_and_say_what_is_wrong() {
    for (link, opened, notice) in [
        ("?mode=versus", "?mode=versus", ""),
        ("?mode=versus&players=2", "?mode=versus&players=2", ""),
        ("?mode=versus&players=2&rivals=0&skill=hard", "?mode=versus&players=2", ""),
        ("?rivals=3&skill=HARD&seed=5", "?mode=versus&rivals=3&skill=hard&seed=5", ""),
        ("?mode=versus&players=3&rivals=2", "?mode=versus", "2 to 4 snakes"),
        ("?mode=versus&rivals=0", "?mode=versus", "2 to 4 snakes"),
        ("?mode=versus&players=0", "?mode=versus", "players cannot be “0”. It accepts 1 to 4."),
        ("?mode=versus&skill=evil", "?mode=versus", "It accepts easy, normal, hard."),
        ("?mode=versus&players=2&speed=manual", "?mode=versus&speed=manual", "player"),
        ("?mode=versus&twists=zen&players=2", "?mode=versus&players=2", "a round of zen"),
        ("?mode=arcade&players=2", "?mode=arcade", "only for mode=versus"),
    ] {
        let tab = Tab::open(link);
        assert_eq!(tab.parts.navigation.link_to_board(&tab.bookmark()), opened);
        assert_eq!(tab.notices().is_empty(), notice.is_empty(), "{link}: {}", tab.notices());
        tab.assert_notice(notice);
    }
}

#[test]
fn a_countdown_comes_first_and_takes_each_players_first_turn() {
    let mut tab = Tab::open(TWO);
    tab.press_for(1, &[Down]);
    tab.press_for(1, &[Up, Right]);
    let counts = [0; 4].map(|_| (tab.countdown(), tab.steps(), tab.wait(1)));
    assert_eq!(
        counts.map(|count| (count.0, count.1)),
        [(Some(3), 0), (Some(2), 0), (Some(1), 0), (None, 0)]
    );
    assert_eq!((tab.steps(), tab.heading_of(0), tab.heading_of(1)), (1, Right, Up));
}

#[test]
fn one_players_keys_never_drop_anothers() {
    let mut tab = Tab::open(TWO);
    tab.apply(GameIntent::Proceed);
    tab.sit_out_countdown();
    tab.press_for(0, &[Down, Right, Down, Right, Down, Right]);
    tab.press_for(1, &[Up, Left, Up]);
    let steps = [0; 4].map(|_| {
        tab.wait(1);
        (tab.heading_of(0), tab.heading_of(1))
    });
    assert_eq!(steps, [(Down, Up), (Right, Left), (Down, Up), (Down, Up)]);
}

#[test]
fn nobody_can_steer_a_rival_and_it_cannot_see_a_queued_turn() {
    let after = |turns: &[Direction]| {
        let mut tab = Tab::open("?mode=versus&skill=hard&seed=3");
        tab.apply(GameIntent::Proceed);
        tab.wait(8);
        tab.press(turns);
        tab.press_for(1, turns);
        tab.wait(1);
        tab.heading_of(1)
    };
    assert_eq!([after(&[Up]), after(&[Down])], [after(&[]); 2]);
}

#[test]
fn each_round_says_who_won_and_why_and_the_match_ends_on_a_result() {
    let mut tab = Tab::open(TWO);
    tab.lose_round();
    let verdict = tab.verdict().unwrap();
    assert_eq!(verdict.headline, "Player 2 wins the round!");
    assert_eq!(verdict.reason, "Player 1 hit the wall.");
    assert_eq!((tab.status(), tab.open_dialog()), (Status::Playing, None));
    tab.wait(1);
    assert_eq!((tab.countdown(), tab.round_title().as_str()), (Some(3), "Round 2 · first to 3"));

    tab.lose_round();
    tab.lose_round();
    assert_eq!((tab.status(), tab.open_dialog()), (Status::Won, Some(OpenDialog::Result)));
    assert_eq!(
        tab.announcement(),
        "Player 1 hit the wall. Player 2 wins! Player 1: 0, Player 2: 3."
    );
    tab.apply(GameIntent::Restart);
    assert_eq!((tab.wins(), tab.countdown()), ([0; 4], Some(3)), "a rematch begins at once");
}

#[test]
fn snakes_that_go_out_together_draw() {
    let mut tab = Tab::open(TWO);
    tab.apply(GameIntent::Proceed);
    while tab.verdict().is_none() {
        tab.wait(1);
    }
    assert_eq!(tab.game().standings().result, Some(RoundResult::Draw));
    assert_eq!(tab.verdict().unwrap().reason, "Player 1 and Player 2 hit the wall.");
}

#[test]
fn a_match_goes_on_after_a_reload_as_it_would_have() {
    let play = |reloads: bool| {
        let mut tab = Tab::open("?mode=versus&rivals=2&skill=easy&seed=4");
        tab.lose_round();
        tab.wait(9);
        if reloads {
            let board = tab.game().board().clone();
            tab = tab.reload();
            assert_eq!((tab.status(), tab.game().board()), (Status::Paused, &board));
            tab.apply(GameIntent::Proceed);
            assert_eq!(tab.countdown(), Some(3));
            tab.sit_out_countdown();
        }
        tab.wait(10);
        (tab.code(), tab.wins())
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn a_match_is_watched_as_a_replay_but_not_raced() {
    let mut tab = Tab::open("?mode=versus&skill=hard&seed=2");
    (0..3).for_each(|_| tab.lose_round());
    let mut viewer = Tab::open(&format!("#replay={}", tab.code()));
    assert_eq!(viewer.source().query(), "mode=versus&skill=hard");
    viewer.wait(100);
    assert_eq!((viewer.game().board(), viewer.wins()), (tab.game().board(), [0, 3, 0, 0]));
    assert_eq!(viewer.verdict().unwrap().reason, "Player 1 hit the wall.");
    assert_eq!(tab.verdict().unwrap().reason, "You hit the wall.");
    viewer.race(&tab.code());
    viewer.assert_notice("watched, but not raced");
}

#[test]
fn wins_and_losses_are_kept_by_skill_and_survive_a_backup() {
    let mut tab = Tab::open("?mode=versus&skill=hard&seed=2");
    (0..3).for_each(|_| tab.lose_round());
    tab.choose("mode=versus&skill=easy&seed=2");
    while !tab.status().has_ended() {
        let way = bots::Rival::new(Skill::Hard, 0).choose(tab.game().board(), 0);
        tab.go(&[way]);
    }
    tab.choose("mode=versus&players=2");
    (0..3).for_each(|_| tab.lose_round());

    let mut other = Tab::open("");
    let backup = tab.export();
    (0..2).for_each(|_| other.import(&backup));
    let against = other.parts.profile.overview().against.map(|totals| (totals.wins, totals.games));
    assert_eq!(against, [(1, 1), (0, 0), (0, 1)]);
}

#[test]
fn a_match_among_people_is_a_game_but_no_win() {
    let mut tab = Tab::open(TWO);
    (0..3).for_each(|_| tab.lose_round());
    let totals = tab.own_records().totals();
    assert_eq!((tab.status(), totals.games, totals.wins), (Status::Won, 1, 0));
}

#[test]
fn giving_up_is_asked_first_and_counts_as_a_loss() {
    let mut tab = Tab::open("?mode=versus");
    tab.apply(GameIntent::Proceed);
    tab.wait(5);
    tab.apply(GameIntent::Restart);
    assert_eq!(tab.open_dialog(), Some(OpenDialog::Question(Question::Run(RunChange::Restart))));
    tab.apply(NavigationIntent::Confirm);
    let totals = tab.parts.profile.overview().against[Skill::Normal as usize];
    assert_eq!((totals.games, totals.wins, tab.steps()), (1, 0, 0));
}

#[test]
fn at_manual_speed_rivals_step_with_the_player_and_all_is_said() {
    let mut tab = Tab::open("?mode=versus&speed=manual&rivals=2&seed=1");
    assert!(tab.announcement().starts_with("Round 1. Length 4. Apple "), "{}", tab.announcement());
    assert!(tab.announcement().contains("Rex: 13 right, facing left, length 4."));
    tab.press(&[Left]);
    assert_eq!((tab.steps(), tab.tick_millis()), (0, None));
    tab.press(&[Down; 7]);
    assert_eq!((tab.steps(), tab.announcement().as_str()), (7, "You hit the wall."));

    assert!(tab.tick_millis().is_some(), "the rivals play the round out");
    tab.wait(2_000);
    assert!(tab.announcement().ends_with("Steer for the next round."), "{}", tab.announcement());
    tab.press(&[Up]);
    assert!(tab.announcement().starts_with("Round 2. "));
    assert_eq!(tab.game().board().steps(), 0);
}

#[test]
fn the_versus_screen_refuses_what_cannot_be_played_and_outlives_a_reload() {
    let mut tab = Tab::open("");
    tab.show(&[Screen::Menu, Screen::Versus]);
    let (mut setup, seats) = (engine::Mode::Versus.setup(), Seats::new(2, 1, Skill::Hard).unwrap());
    tab.apply(DraftIntent::Versus(setup, seats));
    setup.speed = engine::Speed::Manual;
    tab.apply(DraftIntent::Versus(setup, seats));
    tab.assert_notice(&words::t!(error_rules_manual_for_one));

    let mut tab = tab.reload();
    let lineup = tab.parts.drafts.versus().unwrap();
    assert_eq!(lineup.query(), "mode=versus&players=2&rivals=1&skill=hard");
    tab.apply(PickIntent::Start(lineup));
    assert_eq!((tab.screen(), tab.countdown()), (Screen::Board, Some(3)));
    assert_eq!(tab.close_and_open("").source(), lineup);
}

#[test]
fn the_autopilot_plays_a_whole_match_and_sets_no_record() {
    let mut tab = Tab::open("?mode=versus&skill=easy&size=12x12&seed=1&autopilot=1");
    tab.wait(5_000);
    assert_eq!((tab.status(), tab.games_played()), (Status::Won, 0));
}

#[test]
fn the_tab_that_last_resumed_a_match_plays_it_and_it_counts_once() {
    let mut first = Tab::open("?mode=versus&seed=1");
    first.lose_round();
    first.apply(PageIntent::Suspend);
    let mut second = first.open_another("?mode=versus&seed=1");
    second.apply(GameIntent::Proceed);
    second.lose_round();
    second.apply(PageIntent::Suspend);

    first.apply(GameIntent::Proceed);
    assert_eq!((first.status(), first.wins()), (Status::Paused, [0, 2, 0, 0]));
    first.apply(GameIntent::Proceed);
    first.lose_round();
    second.apply(GameIntent::Proceed);
    assert_eq!((second.status(), second.games_played()), (Status::Ready, 1));
}

#[test]
fn a_match_that_nobody_steers_pauses_after_three_rounds_each_time() {
    let mut tab = Tab::open(TWO);
    for round in [3, 6] {
        tab.apply(GameIntent::Proceed);
        tab.wait(1_000);
        assert_eq!((tab.status(), tab.game().standings().round), (Status::Paused, round));
        assert!(tab.announcement().starts_with("Paused, because nobody is steering."));
    }
    assert_eq!(tab.duplicate().steps(), tab.steps(), "it was saved");
}

#[test]
fn one_player_who_steers_keeps_the_match_going() {
    let mut tab = Tab::open(TWO);
    while tab.game().standings().round < 8 {
        tab.press_for(1, &[Left]);
        tab.wait(1);
        assert_eq!(tab.status(), Status::Playing);
    }
}

#[test]
fn skipping_a_round_changes_only_how_long_it_takes() {
    let play = |skips: bool| {
        let mut tab = Tab::open("?mode=versus&rivals=3&skill=easy&seed=1");
        tab.apply(GameIntent::Proceed);
        tab.apply(GameIntent::SkipRound);
        while !tab.can_skip_round() {
            tab.go(&[Up]);
        }
        assert_eq!(tab.game().board().steps(), 4, "a player who is still in cannot skip");
        if skips {
            tab.apply(GameIntent::SkipRound);
        }
        let mut millis = 0;
        while tab.countdown().is_none() {
            millis += tab.tick_millis().unwrap();
            tab.wait(1);
        }
        assert_eq!(tab.tick_millis(), Some(650), "the next round has its usual pace");
        ((tab.code(), tab.wins()), millis)
    };
    let ((skipped, short), (watched, long)) = (play(true), play(false));
    assert_eq!(skipped, watched);
    assert!(short < 1_300 && long > 4_000, "{short} and {long}");
}

#[test]
fn a_quick_match_keeps_every_rule_that_its_players_can_have() {
    let query = "mode=versus&size=16x12&speed=manual&maze=mill&twists=wrap";
    let rules = Source::from_query(query).unwrap().rules();
    let quick = |players, rivals| {
        let seats = Seats::new(players, rivals, Skill::Normal).unwrap();
        *drafts::quick_match(rules, seats).unwrap().rules()
    };
    assert_eq!(quick(1, 3), *rules);
    let timed = Source::from_query(&query.replace("&speed=manual", "")).unwrap().rules();
    assert_eq!(quick(2, 0), *timed);
}

#[test]
fn every_rival_has_a_name_of_its_own() {
    let mut names = Vec::from_iter(Skill::ALL.into_iter().flat_map(|skill| {
        let names = versus::SeatNames::at_this_device(Seats::new(1, 3, skill).unwrap());
        (1..4).map(move |seat| names.of(seat))
    }));
    names.retain(|name| !name.is_empty());
    names.sort();
    names.dedup();
    assert_eq!(names.len(), 9);
}

#[test]
fn a_meeting_of_heads_is_told_in_a_few_words() {
    let mut tab = Tab::open("?mode=versus&players=4&seed=1");
    tab.apply(GameIntent::Proceed);
    while tab.verdict().is_none() {
        tab.wait(1);
    }
    let Verdict { headline, reason, .. } = tab.verdict().unwrap();
    assert_eq!([headline, reason], ["A draw!", "Same size!"]);
}

#[test]
fn a_meeting_of_heads_that_leaves_a_third_to_win_says_who_met() {
    let verdict_of = |seed| {
        let mut tab = Tab::open(&format!("?mode=versus&players=3&size=12x12&seed={seed}"));
        let mut random = engine::RandomStream::new(seed, "test", 0);
        tab.apply(GameIntent::Proceed);
        while tab.verdict().is_none() {
            let turn = random.pick(&[Turn::Left, Turn::Right]);
            tab.apply(GameIntent::SteerSeat(random.pick(&[0, 1, 2]), turn));
            tab.wait(1);
        }
        tab.verdict().filter(|it| it.winner.is_some() && it.reason.contains("Same size!"))
    };
    let reason = (0..2_000).find_map(verdict_of).unwrap().reason;
    assert_eq!(reason.matches("is out.").count(), 2, "{reason}");
}

#[test]
fn a_short_reason_says_who_is_out_while_the_round_goes_on() {
    let mut heard = Vec::new();
    for seed in 0..40 {
        let mut tab =
            Tab::open(&format!("?mode=versus&rivals=3&skill=easy&size=12x12&seed={seed}"));
        tab.apply(GameIntent::Proceed);
        while tab.verdict().is_none() && !tab.can_skip_round() {
            tab.go(&[bots::Rival::new(Skill::Normal, 0).choose(tab.game().board(), 0)]);
            heard.push(tab.last_out());
        }
    }
    for ending in [" is out. You were bigger!", " was bigger!"] {
        assert!(heard.iter().any(|words| words.ends_with(ending)), "{ending}");
    }
}

#[test]
fn each_player_swipes_on_the_side_where_their_snake_is_seen_to_start() {
    let views = [
        ("24x18", Orientation::Upright),
        ("24x18", Orientation::Turned),
        ("16x24", Orientation::Upright),
    ];
    for (players, rivals) in [(2, 0), (2, 1), (2, 2), (3, 0), (3, 1), (4, 0)] {
        for (size, view) in views {
            let mut tab = Tab::open(&format!("?players={players}&rivals={rivals}&size={size}"));
            tab.apply(PageIntent::Orient(view));
            let board = tab.game().board();
            let size = view.size_on_screen(board.size());
            for (seat, side) in tab.sides().of_players().enumerate() {
                let head =
                    view.cell_on_screen(board.snake_of(seat).unwrap().head().cell, board.size());
                let wrong = [
                    if head.col < size.cols / 2 { "right" } else { "left" },
                    if head.row < size.rows / 2 { "bottom" } else { "top" },
                ];
                assert!(
                    !wrong.iter().any(|word| side.name().contains(word)),
                    "{side:?} for {head:?}"
                );
            }
            assert_eq!(tab.sides().of_players().count(), players);
        }
    }
}
