//! Where focus goes when a screen opens.

use leptos::html::{self, ElementType};
use leptos::prelude::*;
use play::Screen;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// The elements of the open screen that can take focus first. Screens get it from context.
#[derive(Clone, Copy, Default)]
pub struct ScreenFocus(StoredValue<Vec<Target>>);

struct Target {
    role: Role,
    /// This gives `None` once the element's screen has closed.
    element: Box<dyn Fn() -> Option<HtmlElement> + Send + Sync>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    LinkTo(Screen),
    Autofocus,
    Back,
}

impl ScreenFocus {
    pub fn get() -> Self {
        expect_context()
    }

    /// A reference for the button that opens `screen`, which gets focus on the way back.
    pub fn link_to(self, screen: Screen) -> NodeRef<html::Button> {
        self.register(Role::LinkTo(screen))
    }

    /// A reference for the element that the player most likely wants.
    pub fn autofocus<E>(self) -> NodeRef<E>
    where
        E: ElementType + 'static,
        E::Output: JsCast + Clone,
    {
        self.register(Role::Autofocus)
    }

    /// A reference for the Back button.
    pub fn back(self) -> NodeRef<html::Button> {
        self.register(Role::Back)
    }

    /// The element to focus on coming from the screen `previous`. There is none on the board.
    pub fn target(self, previous: Screen) -> Option<HtmlElement> {
        let targets = self.0.try_read_value()?;
        let element = |role| (targets.iter().find(|target| target.role == role)?.element)();
        [Role::LinkTo(previous), Role::Autofocus, Role::Back].into_iter().find_map(element)
    }

    fn register<E>(self, role: Role) -> NodeRef<E>
    where
        E: ElementType + 'static,
        E::Output: JsCast + Clone,
    {
        let node = NodeRef::<E>::new();
        let element = Box::new(move || Some(node.try_get_untracked()??.unchecked_into()));
        let mut targets = self.0.write_value();
        targets.retain(|target| target.role != role);
        targets.push(Target { role, element });
        node
    }
}
