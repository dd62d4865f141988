//! The mounted game, in the player's words.

use std::any::Any;

use dragon_snake::DragonSnake;
use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Function};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, KeyboardEventInit};

/// How many looks, 10 ms apart, a condition gets. Only a failing test uses them all.
const PATIENCE: u32 = 2_000;

pub struct Page {
    host: HtmlElement,
    mounted: Option<Box<dyn Any>>,
}

impl Page {
    /// A first visit, with focus on the board.
    pub async fn open(query: &'static str) -> Self {
        window().local_storage().unwrap().unwrap().clear().unwrap();
        Self::open_again(query).await
    }

    /// A visit that finds what earlier ones stored.
    pub async fn open_again(query: &'static str) -> Self {
        Self::show(move || view! { <DragonSnake query /> }).await
    }

    /// Any view that has a board in it, with focus on the board.
    pub async fn show<V: IntoView + 'static>(view: impl FnOnce() -> V + 'static) -> Self {
        let page = Self::mount(view).await;
        page.focus();
        page
    }

    /// Like `show`, but leaves focus to the view.
    pub async fn mount<V: IntoView + 'static>(view: impl FnOnce() -> V + 'static) -> Self {
        crate::intervals::watch();
        let host: HtmlElement = document().create_element("div").unwrap().unchecked_into();
        document().body().unwrap().append_child(&host).unwrap();
        let mounted = leptos::mount::mount_to(host.clone(), view);
        let page = Self { host, mounted: Some(Box::new(mounted)) };
        page.until("the snake is drawn", |page| page.has(".snake-head")).await;
        page
    }

    pub fn focus(&self) {
        self.find(".stage").focus().unwrap();
    }

    pub async fn unmount(&mut self) {
        self.mounted = None;
        settle().await;
    }

    /// Presses the key at position `code`, and says whether the browser may still act on it.
    pub async fn press(&self, code: &str) -> bool {
        self.press_with(code, |_| {}).await
    }

    pub async fn press_with(&self, code: &str, change: impl Fn(&KeyboardEventInit)) -> bool {
        let is_left_alone = key_down(code, change);
        settle().await;
        is_left_alone
    }

    /// Drags a pointer of that type through `points` on the board, and lifts it.
    pub async fn drag(&self, pointer_type: &str, points: &[(i32, i32)]) {
        let dispatch = Function::new_with_args(
            "name, pointerType, [clientX, clientY]",
            "this.dispatchEvent(new PointerEvent(name, { pointerType, clientX, clientY, bubbles: true }))",
        );
        let send = |name: &str, (x, y): (i32, i32)| {
            let point = Array::of2(&x.into(), &y.into());
            dispatch
                .call3(&self.find(".board"), &name.into(), &pointer_type.into(), &point)
                .unwrap();
        };
        send("pointerdown", points[0]);
        points[1..].iter().for_each(|&point| send("pointermove", point));
        send("pointerup", points[points.len() - 1]);
        settle().await;
    }

    /// Clicks the button with that label, which must be on show.
    pub async fn click(&self, label: &str) {
        let is_it = |button: &HtmlElement| {
            button.offset_width() > 0 && button.text_content().unwrap().trim() == label
        };
        let button = self.all("button").into_iter().find(is_it);
        button.unwrap_or_else(|| panic!("no button says “{label}”")).click();
        settle().await;
    }

    pub async fn until(&self, what: &str, holds: impl Fn(&Self) -> bool) {
        for _ in 0..PATIENCE {
            if holds(self) {
                return;
            }
            TimeoutFuture::new(10).await;
        }
        panic!("waited in vain until {what}");
    }

    pub fn all(&self, selector: &str) -> Vec<HtmlElement> {
        let list = self.host.query_selector_all(selector).unwrap();
        (0..list.length()).map(|index| list.item(index).unwrap().unchecked_into()).collect()
    }

    pub fn has(&self, selector: &str) -> bool {
        !self.all(selector).is_empty()
    }

    pub fn find(&self, selector: &str) -> HtmlElement {
        self.all(selector).into_iter().next().unwrap_or_else(|| panic!("no {selector}"))
    }

    pub fn text(&self, selector: &str) -> String {
        self.find(selector).text_content().unwrap()
    }

    /// One of the board's `data-` attributes.
    pub fn board(&self, name: &str) -> String {
        self.find(".board").get_attribute(&format!("data-{name}")).unwrap()
    }

    pub fn steps(&self) -> usize {
        self.board("step").parse().unwrap()
    }

    /// The row and column of the head.
    pub fn head(&self) -> (usize, usize) {
        self.place_of(".snake-head")
    }

    /// The row and column of the first cell that matches.
    pub fn place_of(&self, selector: &str) -> (usize, usize) {
        let (found, cols) = (self.find(selector), self.board("cols").parse::<usize>().unwrap());
        let place = self.all("div.cell").iter().position(|cell| *cell == found).unwrap();
        (place / cols, place % cols)
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        self.mounted = None;
        self.host.remove();
    }
}

/// Presses a key without letting anything else run, not even a timer.
pub fn key_down(code: &str, change: impl Fn(&KeyboardEventInit)) -> bool {
    let init = KeyboardEventInit::new();
    init.set_code(code);
    init.set_key(&match code.strip_prefix("Key") {
        Some(letter) => letter.to_lowercase(),
        None => code.replace("Space", " "),
    });
    init.set_bubbles(true);
    init.set_cancelable(true);
    change(&init);
    let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
    document().active_element().unwrap().dispatch_event(&event).unwrap()
}

/// Lets the effects of an event reach the page.
pub async fn settle() {
    TimeoutFuture::new(0).await;
}
