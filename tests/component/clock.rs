use leptos::prelude::window;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::Event;

use crate::intervals;
use crate::page::{Page, settle};

/// A game that is moving up, and cannot end however slow the machine is.
async fn moving() -> Page {
    let page = Page::open("speed=50&twists=wrap&seed=1").await;
    page.press("ArrowUp").await;
    page
}

#[wasm_bindgen_test]
async fn one_interval_moves_the_snake_from_the_first_key_on() {
    let page = moving().await;
    page.until("three steps are taken", |page| page.steps() >= 3).await;
    assert_eq!(page.head(), ((25 - page.steps() % 15) % 15, 10));
    intervals::assert_running(&[50]);
}

#[wasm_bindgen_test]
async fn start_goes_the_way_that_the_snake_faces() {
    let page = Page::open("speed=50&twists=wrap&seed=1").await;
    page.click("Start").await;
    page.until("a step is taken", |page| page.steps() >= 1).await;
    assert_eq!(page.head(), (10, (10 + page.steps()) % 15));
}

#[wasm_bindgen_test]
async fn space_p_and_escape_pause_and_resume() {
    let page = moving().await;
    for code in ["Space", "KeyP", "Escape"] {
        page.press(code).await;
        page.press("ArrowLeft").await;
        assert_eq!([page.board("state"), page.board("heading")], ["paused", "up"], "{code}");
        intervals::assert_running(&[]);

        let steps = page.steps();
        page.press(code).await;
        page.until("it moves again", |page| page.steps() > steps).await;
        assert_eq!(page.board("heading"), "up");
    }
}

#[wasm_bindgen_test]
async fn leaving_the_window_pauses() {
    let page = moving().await;
    window().dispatch_event(&Event::new("blur").unwrap()).unwrap();
    settle().await;
    assert_eq!(page.board("state"), "paused");
    intervals::assert_running(&[]);
}

#[wasm_bindgen_test]
async fn unmounting_stops_the_clock() {
    let mut page = moving().await;
    intervals::assert_running(&[50]);
    page.unmount().await;
    assert!(!page.has(".board"));
    intervals::assert_running(&[]);
}
