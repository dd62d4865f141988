//! `SnakeBoard` by itself. No test here provides any context.

mod neighbours;
mod play;
mod props;

use dragon_snake::{Mode, Rules, Speed, Twist};

use crate::page::Page;

/// Classic, where each key press is one step.
fn manual() -> Rules {
    Rules::new(Mode::Classic.setup().with_speed(Speed::Manual)).unwrap()
}

/// Classic with a step every `millis`, and no walls, so that it cannot end on a slow machine.
fn endless(millis: u16) -> Rules {
    let mut setup = Mode::Classic.setup().with_speed(Speed::Millis(millis));
    setup.twists = setup.twists.with(Twist::named("wrap").unwrap());
    Rules::new(setup).unwrap()
}

/// Walks a Manual game's new snake to its apple.
async fn eat_first_apple(page: &Page) {
    let (row, col) = page.place_of(".cell.apple");
    while page.head().0 != row {
        step(page, if page.head().0 > row { "ArrowUp" } else { "ArrowDown" }).await;
    }
    while page.head().1 != col {
        step(page, if page.head().1 > col { "ArrowLeft" } else { "ArrowRight" }).await;
    }
}

/// Goes straight on until a Manual game is over.
async fn crash(page: &Page) {
    while page.board("state") != "over" {
        let heading = page.board("heading");
        step(page, &format!("Arrow{}{}", heading[..1].to_uppercase(), &heading[1..])).await;
    }
}

async fn step(page: &Page, code: &str) {
    let before = page.steps();
    page.press(code).await;
    assert_eq!(page.steps(), before + 1, "{code}");
}

fn focused_text() -> String {
    leptos::prelude::document().active_element().unwrap().text_content().unwrap()
}
