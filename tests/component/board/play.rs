use dragon_snake::SnakeBoard;
use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use super::{crash, eat_first_apple, endless, focused_text, manual};
use crate::intervals;
use crate::page::{Page, key_down};

async fn by_hand() -> Page {
    Page::show(|| view! { <SnakeBoard rules=manual() seed=1 /> }).await
}

#[wasm_bindgen_test]
async fn with_no_props_it_is_classic_with_its_own_styles() {
    let page = Page::mount(|| view! { <SnakeBoard /> }).await;
    assert_eq!((page.all("div.cell").len(), page.head()), (225, (10, 10)));
    assert_eq!([page.board("state"), page.text("#score")], ["ready", "1"]);
    let board = page.find(".board");
    assert!(board.offset_width() > 150);
    assert_eq!(board.offset_width(), board.offset_height());
}

#[wasm_bindgen_test]
async fn a_key_starts_the_interval_which_runs_until_the_wall() {
    let page = Page::show(|| view! { <SnakeBoard /> }).await;
    intervals::assert_running(&[]);
    assert!(!page.press("ArrowUp").await, "the key may scroll");
    intervals::assert_running(&[150]);

    page.until("the dialog opens", |page| page.has("dialog[open]")).await;
    assert_eq!((page.board("state").as_str(), page.steps(), page.head()), ("over", 11, (0, 10)));
    intervals::assert_running(&[]);
}

#[wasm_bindgen_test]
async fn eating_scores_and_shows_all_three_emoji() {
    let page = by_hand().await;
    eat_first_apple(&page).await;
    let texts = [".snake-head", ".snake-body", ".cell.apple"].map(|cell| page.text(cell));
    assert_eq!(texts, ["🐲", "●", "🍎"]);
    assert_eq!([page.text("#score"), page.text("#top-score")], ["2", "2"]);
}

#[wasm_bindgen_test]
async fn arrows_and_wasd_steer() {
    let page = by_hand().await;
    for keys in
        [["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"], ["KeyW", "KeyA", "KeyS", "KeyD"]]
    {
        for (code, head) in keys.into_iter().zip([(9, 10), (9, 9), (10, 9), (10, 10)]) {
            assert!(!page.press(code).await, "{code} may scroll");
            assert_eq!(page.head(), head, "{code}");
        }
    }
}

#[wasm_bindgen_test]
async fn held_keys_and_shortcuts_do_not_steer() {
    let page = by_hand().await;
    assert!(!page.press_with("ArrowUp", |init| init.set_repeat(true)).await);
    assert!(page.press_with("KeyS", |init| init.set_ctrl_key(true)).await);
    assert_eq!(page.steps(), 0);
}

#[wasm_bindgen_test]
async fn two_turns_within_one_step_both_count() {
    let page = Page::show(|| view! { <SnakeBoard rules=endless(50) seed=1 /> }).await;
    for code in ["ArrowUp", "ArrowLeft"] {
        key_down(code, |_| {});
    }
    page.until("both turns are taken", |page| page.steps() >= 2).await;
    assert_eq!(page.head(), (9, (26 - page.steps() % 15) % 15));
}

#[wasm_bindgen_test]
async fn one_swipe_makes_two_turns_and_a_mouse_makes_none() {
    let page = by_hand().await;
    let up_then_left = [(100, 100), (100, 60), (60, 60)];
    page.drag("mouse", &up_then_left).await;
    assert_eq!(page.steps(), 0);
    page.drag("touch", &up_then_left).await;
    assert_eq!((page.steps(), page.head()), (2, (9, 9)));
}

#[wasm_bindgen_test]
async fn the_button_and_the_keys_start_pause_and_resume() {
    let page = Page::show(|| view! { <SnakeBoard rules=endless(50) /> }).await;
    page.click("Start").await;
    assert_eq!(page.board("state"), "playing");
    for code in ["Space", "KeyP", "Escape"] {
        page.press(code).await;
        assert_eq!([page.board("state"), page.text(".caption")], ["paused", "Paused"], "{code}");
        intervals::assert_running(&[]);
        page.click("Resume").await;
        assert_eq!(page.board("state"), "playing");
    }
}

#[wasm_bindgen_test]
async fn play_again_has_focus_and_gives_a_new_game_that_keeps_the_top_score() {
    let page = by_hand().await;
    eat_first_apple(&page).await;
    crash(&page).await;
    let score = page.text("#score");
    assert_eq!([page.text("dialog h2"), focused_text()], ["Game over", "Play again"]);

    page.click("Play again").await;
    assert!(!page.has("dialog"));
    assert_eq!([page.text("#score"), page.text("#top-score")], ["1", &score]);
    page.press("ArrowUp").await;
    assert_eq!((page.steps(), page.head()), (1, (9, 10)));
}

#[wasm_bindgen_test]
async fn leave_closes_the_dialog_and_the_button_still_offers_a_game() {
    let page = by_hand().await;
    crash(&page).await;
    page.click("Leave").await;
    assert_eq!((page.has("dialog"), page.board("state").as_str()), (false, "over"));
    page.click("Play again").await;
    assert_eq!(page.board("state"), "ready");
}
