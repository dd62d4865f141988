//! A board leaves the rest of its page alone.

use dragon_snake::SnakeBoard;
use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use super::{crash, eat_first_apple, endless, manual};
use crate::page::{Page, settle};
use crate::{intervals, listeners};

#[wasm_bindgen_test]
async fn keys_and_swipes_reach_only_their_own_board() {
    let board = || view! { <SnakeBoard rules=manual() seed=1 /> };
    let (first, second) = (Page::mount(board).await, Page::mount(board).await);
    first.press("ArrowUp").await;
    assert_eq!([first.head(), second.head()], [(9, 10), (10, 10)]);
    second.drag("touch", &[(100, 100), (60, 100)]).await;
    assert_eq!([first.head(), second.head()], [(9, 10), (10, 9)]);
}

#[wasm_bindgen_test]
async fn one_board_plays_while_the_other_shows_its_dialog() {
    let board = || view! { <SnakeBoard rules=manual() seed=1 /> };
    let (first, second) = (Page::mount(board).await, Page::mount(board).await);
    crash(&first).await;
    second.focus();
    eat_first_apple(&second).await;
    assert_eq!([first.has("dialog"), second.has("dialog")], [true, false]);
    assert_eq!([first.text("#score"), second.text("#score")], ["1", "2"]);
}

#[wasm_bindgen_test]
async fn a_game_that_ends_does_not_take_the_keys_from_another_board() {
    let first = Page::show(|| view! { <SnakeBoard rules=manual() seed=1 /> }).await;
    let second = Page::mount(|| view! { <SnakeBoard rules=manual() seed=1 /> }).await;
    // A swipe steers a board without giving it focus.
    for _ in 0..5 {
        second.drag("touch", &[(60, 100), (100, 100)]).await;
    }
    assert!(second.has("dialog"));
    first.press("ArrowUp").await;
    assert_eq!(first.steps(), 1);
}

#[wasm_bindgen_test]
async fn a_board_pauses_when_the_keys_go_to_another() {
    let first = Page::show(|| view! { <SnakeBoard rules=endless(50) /> }).await;
    let second = Page::mount(|| view! { <SnakeBoard rules=endless(70) /> }).await;
    first.press("ArrowUp").await;
    second.focus();
    second.press("ArrowUp").await;
    assert_eq!([first.board("state"), second.board("state")], ["paused", "playing"]);
    intervals::assert_running(&[70]);
}

#[wasm_bindgen_test]
async fn a_whole_game_stores_nothing() {
    let storage = window().local_storage().unwrap().unwrap();
    storage.clear().unwrap();
    let mut page = Page::show(|| view! { <SnakeBoard rules=manual() /> }).await;
    eat_first_apple(&page).await;
    crash(&page).await;
    page.click("Play again").await;
    page.press("ArrowUp").await;
    page.unmount().await;
    assert_eq!(storage.length().unwrap(), 0);
}

#[wasm_bindgen_test]
async fn unmounting_in_mid_game_leaves_no_interval_or_listener() {
    settle().await;
    let listeners_before = listeners::count();
    let mut page = Page::show(|| view! { <SnakeBoard rules=endless(50) /> }).await;
    page.press("ArrowUp").await;
    intervals::assert_running(&[50]);
    assert!(listeners::count() > listeners_before);

    page.unmount().await;
    assert!(!page.has(".dragon-snake"));
    intervals::assert_running(&[]);
    assert_eq!(listeners::count(), listeners_before);
}
