//! What joins the parts of the state: it hands each intent to its part, passes on what the parts ask
//! of each other, and returns the effects for the browser to carry out.

mod effect;
mod intent;
mod join;
mod page;
mod page_intent;

pub use effect::Effect;
pub use intent::Intent;
pub use join::{Parts, State};
pub use page_intent::PageIntent;
