use dragon_snake::{BoardWords, GameState, Mode, Rules, Size, SnakeBoard};
use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use super::{crash, eat_first_apple, manual};
use crate::page::{Page, settle};

#[wasm_bindgen_test]
async fn rules_shape_the_game() {
    let rules =
        Rules::new(Mode::Classic.setup().with_size(Size::new(9, 6)).with_apples(3)).unwrap();
    let page = Page::show(move || view! { <SnakeBoard rules /> }).await;
    assert_eq!([page.board("cols"), page.board("rows")], ["9", "6"]);
    assert_eq!([page.all("div.cell").len(), page.all(".cell.apple").len()], [54, 3]);
}

#[wasm_bindgen_test]
async fn a_mode_stands_for_its_rules() {
    let page = Page::show(|| view! { <SnakeBoard rules=Mode::Feast /> }).await;
    assert_eq!([page.board("cols"), page.text("#score")], ["50", "0"]);
}

#[wasm_bindgen_test]
async fn a_seed_gives_every_game_the_same_apples() {
    async fn first_two_apples(page: &Page) -> [(usize, usize); 2] {
        let first = page.place_of(".cell.apple");
        eat_first_apple(page).await;
        [first, page.place_of(".cell.apple")]
    }
    let seeded = |seed| Page::show(move || view! { <SnakeBoard rules=manual() seed /> });

    let page = seeded(1).await;
    let apples = first_two_apples(&page).await;
    crash(&page).await;
    page.click("Play again").await;
    assert_eq!(first_two_apples(&page).await, apples);
    assert_eq!(first_two_apples(&seeded(1).await).await, apples);
    assert_ne!(first_two_apples(&seeded(2).await).await, apples);
}

#[wasm_bindgen_test]
async fn a_parent_reads_and_replaces_the_game_through_its_signal() {
    let state = RwSignal::new(GameState::new(manual(), 1));
    let steps = move || state.read().game().steps();
    let page = Page::show(move || view! { <SnakeBoard state /> <output>{steps}</output> }).await;
    page.press("ArrowUp").await;
    assert_eq!((page.head(), page.text("output").as_str()), ((9, 10), "1"));

    state.set(GameState::new(manual(), 2));
    settle().await;
    assert_eq!((page.head(), page.all(".snake-head").len()), ((10, 10), 1));
}

#[wasm_bindgen_test]
async fn a_game_that_is_replaced_before_its_first_step_is_drawn_anew() {
    let state = RwSignal::new(GameState::new(manual(), 1));
    let page = Page::show(move || view! { <SnakeBoard state /> }).await;
    let first = page.place_of(".cell.apple");
    state.set(GameState::new(manual(), 2));
    settle().await;
    assert_ne!(page.place_of(".cell.apple"), first);
    assert_eq!(page.all(".cell.apple").len(), 1);
}

#[wasm_bindgen_test]
async fn a_state_brings_the_looks_of_its_mode() {
    let state = RwSignal::new(GameState::new(Mode::Arcade.into(), 1));
    let by_state = Page::show(move || view! { <SnakeBoard state /> }).await;
    let by_rules = Page::show(|| view! { <SnakeBoard rules=Mode::Arcade seed=1 /> }).await;
    let [by_state, by_rules] = [&by_state, &by_rules].map(|page| page.find(".cell.apple"));
    assert_eq!(by_state.outer_html(), by_rules.outer_html());
}

#[wasm_bindgen_test]
async fn editable_text_in_a_slot_gets_its_letters() {
    let footer = || view! { <p id="note" contenteditable="true"></p> };
    let page = Page::show(move || view! { <SnakeBoard rules=manual() footer /> }).await;
    page.find("#note").focus().unwrap();
    assert!(page.press("KeyW").await);
    assert_eq!(page.steps(), 0);
}

#[wasm_bindgen_test]
async fn words_replace_every_text() {
    let mut words = BoardWords::default();
    (words.label, words.score, words.top_score) =
        ("Serpent".into(), "Points".into(), "Record".into());
    (words.how_to_start, words.paused) = ("Une flèche".into(), "En pause".into());
    (words.start, words.pause, words.resume) = ("Jouer".into(), "Halte".into(), "Reprendre".into());
    (words.game_over, words.play_again, words.leave) =
        ("Perdu".into(), "Rejouer".into(), "Quitter".into());
    let page = Page::show(|| view! { <SnakeBoard rules=manual() seed=1 words /> }).await;

    assert_eq!(page.find(".stage").get_attribute("aria-label").unwrap(), "Serpent");
    assert!(page.text(".scores").starts_with("Points") && page.text(".scores").contains("Record"));
    assert_eq!([page.text(".caption"), page.text(".controls")], ["Une flèche", "Jouer"]);
    page.press("ArrowUp").await;
    page.click("Halte").await;
    assert_eq!(page.text(".caption"), "En pause");
    page.click("Reprendre").await;
    crash(&page).await;
    assert_eq!(page.text("dialog"), "PerduRejouerQuitter");
}

#[wasm_bindgen_test]
async fn on_end_runs_once_for_each_game_with_its_score() {
    let scores = RwSignal::new(Vec::new());
    let on_end = Callback::new(move |score| scores.write().push(score));
    let page = Page::show(move || view! { <SnakeBoard rules=manual() seed=1 on_end /> }).await;
    eat_first_apple(&page).await;
    assert!(scores.get_untracked().is_empty());
    crash(&page).await;
    page.press("ArrowUp").await;
    page.click("Play again").await;
    crash(&page).await;
    assert_eq!(scores.get_untracked(), [2, 1]);
}

#[wasm_bindgen_test]
async fn on_leave_runs_for_leave_alone() {
    let leaves = RwSignal::new(0);
    let on_leave = Callback::new(move |()| *leaves.write() += 1);
    let page = Page::show(move || view! { <SnakeBoard rules=manual() on_leave /> }).await;
    for (button, count) in [("Play again", 0), ("Leave", 1)] {
        crash(&page).await;
        page.click(button).await;
        assert_eq!(leaves.get_untracked(), count, "{button}");
    }
}

#[wasm_bindgen_test]
async fn on_leave_may_unmount_the_board() {
    let is_shown = RwSignal::new(true);
    let on_leave = Callback::new(move |()| is_shown.set(false));
    let board = move || is_shown.get().then(|| view! { <SnakeBoard rules=manual() on_leave /> });
    let page = Page::show(move || board).await;
    crash(&page).await;
    page.click("Leave").await;
    assert!(!page.has(".dragon-snake"));
}

#[wasm_bindgen_test]
async fn the_header_is_above_the_grid_and_the_footer_below() {
    let (header, footer) = (|| view! { <h1>"Above"</h1> }, || view! { <input /> });
    let page = Page::show(move || view! { <SnakeBoard rules=manual() header footer /> }).await;
    let [header, board, footer] =
        ["h1", ".board", "input"].map(|part| page.find(part).get_bounding_client_rect());
    assert!(header.height() > 0.0 && header.bottom() <= board.top());
    assert!(footer.height() > 0.0 && footer.top() >= board.bottom());

    page.find("input").focus().unwrap();
    assert!(page.press("KeyW").await, "a field in a slot must get its letters");
    assert_eq!(page.steps(), 0);
}

#[wasm_bindgen_test]
async fn it_takes_focus_unless_told_not_to() {
    for (autofocus, steps) in [(true, 1), (false, 0)] {
        let page = Page::mount(move || view! { <SnakeBoard rules=manual() autofocus /> }).await;
        page.press("ArrowUp").await;
        assert_eq!(page.steps(), steps);
    }
}
