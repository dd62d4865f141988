use leptos::prelude::document;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::KeyboardEventInit;

use crate::page::Page;

#[wasm_bindgen_test]
async fn it_opens_on_the_classic_board() {
    let page = Page::open("").await;
    assert_eq!((page.all("div.cell").len(), page.head()), (225, (10, 10)));
    assert_eq!([page.text(".snake-head"), page.text(".cell.apple")], ["🐲", "🍎"]);
    assert_eq!([page.board("state"), page.text("#score")], ["ready", "1"]);
}

#[wasm_bindgen_test]
async fn arrows_and_wasd_steer_and_never_scroll() {
    let page = Page::open("speed=manual&seed=1").await;
    for (code, head) in [
        ("ArrowUp", (9, 10)),
        ("ArrowLeft", (9, 9)),
        ("ArrowDown", (10, 9)),
        ("ArrowRight", (10, 10)),
        ("KeyW", (9, 10)),
        ("KeyA", (9, 9)),
        ("KeyS", (10, 9)),
        ("KeyD", (10, 10)),
    ] {
        assert!(!page.press(code).await, "{code} may scroll");
        assert_eq!(page.head(), head, "{code}");
    }
    assert!(!page.press("Space").await, "Space may scroll");
}

#[wasm_bindgen_test]
async fn the_wasd_positions_steer_on_azerty() {
    let page = Page::open("speed=manual").await;
    page.press_with("KeyW", |init| init.set_key("z")).await;
    assert_eq!(page.head(), (9, 10));
}

#[wasm_bindgen_test]
async fn a_held_arrow_is_one_press() {
    let page = Page::open("speed=manual").await;
    page.press("ArrowUp").await;
    assert!(!page.press_with("ArrowUp", |init| init.set_repeat(true)).await);
    assert_eq!(page.steps(), 1);
}

#[wasm_bindgen_test]
async fn shortcuts_are_left_to_the_browser() {
    let page = Page::open("").await;
    for hold in [
        KeyboardEventInit::set_ctrl_key,
        KeyboardEventInit::set_alt_key,
        KeyboardEventInit::set_meta_key,
    ] {
        assert!(page.press_with("KeyS", |init| hold(init, true)).await);
    }
    assert_eq!(page.board("state"), "ready");
}

#[wasm_bindgen_test]
async fn keys_outside_the_game_are_left_to_the_host() {
    let page = Page::open("").await;
    page.find(".stage").blur().unwrap();
    assert_eq!(document().active_element(), document().body().map(Into::into));
    assert!(page.press("ArrowDown").await);
    assert_eq!(page.board("state"), "ready");
}

#[wasm_bindgen_test]
async fn eating_shows_in_the_cells_and_scores_and_is_there_next_time() {
    // Arcade's first apple is five cells up and five to the left.
    let page = Page::open("mode=arcade&speed=manual").await;
    for code in [["ArrowUp"; 5], ["ArrowLeft"; 5]].concat() {
        page.press(code).await;
    }
    assert_eq!((page.all(".snake-body").len(), page.text("#score").as_str()), (1, "1"));
    drop(page);

    let page = Page::open_again("").await;
    assert_eq!([page.text("#top-score"), page.board("state")], ["1", "paused"]);
}

#[wasm_bindgen_test]
async fn a_bad_query_is_an_alert_over_a_playable_game() {
    let page = Page::open("size=3x3&speed=manual").await;
    assert!(page.text("[role=alert]").contains("5 to 64"));
    page.press("ArrowUp").await;
    assert_eq!(page.steps(), 1);
}
