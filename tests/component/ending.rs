use gloo_timers::future::TimeoutFuture;
use leptos::prelude::document;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::intervals;
use crate::page::Page;

async fn crashed() -> Page {
    let page = Page::open("speed=30&seed=1").await;
    page.press("ArrowRight").await;
    page.until("the dialog opens", |page| page.has("dialog:modal")).await;
    page
}

#[wasm_bindgen_test]
async fn a_crash_stops_the_clock_and_a_modal_dialog_gives_the_cause() {
    let page = crashed().await;
    assert!(page.text("dialog").contains("You hit the wall. Score 1"));
    assert_eq!((page.board("state").as_str(), page.steps(), page.head()), ("over", 5, (10, 14)));
    intervals::assert_running(&[]);
}

#[wasm_bindgen_test]
async fn play_again_gives_a_new_game_that_hears_keys() {
    let page = crashed().await;
    page.click("Play again").await;
    assert!(!page.has("dialog"));
    assert_eq!((page.board("state").as_str(), page.steps(), page.head()), ("ready", 0, (10, 10)));
    page.press("ArrowUp").await;
    assert_eq!(page.board("heading"), "up");
}

#[wasm_bindgen_test]
async fn leave_goes_to_the_menu_and_play_comes_back() {
    let page = crashed().await;
    page.click("Leave").await;
    assert_eq!((page.has("dialog"), page.text(".screen h1").as_str()), (false, "Dragon Snake"));
    assert_eq!(page.find(".board").offset_width(), 0);
    page.click("Play").await;
    assert!(page.find(".board").offset_width() > 0);
    assert_eq!(page.board("state"), "ready");
}

#[wasm_bindgen_test]
async fn held_keys_never_answer_the_dialog_but_a_deliberate_enter_reaches_play_again() {
    let page = crashed().await;
    for code in ["Space", "Enter", "Escape", "ArrowDown"] {
        assert!(!page.press_with(code, |init| init.set_repeat(true)).await, "{code}");
    }
    assert!(page.has("dialog:modal"));

    // Longer than the quiet spell that makes a press deliberate.
    TimeoutFuture::new(500).await;
    // A made-up event presses no button, so it is enough that the browser would get to do so.
    assert!(page.press("Enter").await);
    assert_eq!(document().active_element().unwrap().text_content().unwrap().trim(), "Play again");
}
