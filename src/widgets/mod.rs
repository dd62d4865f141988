//! The few controls that every screen is built from. They take props, and need no context.

mod attribute;
mod button;
mod deferred;
mod definition_list;
mod dialog;
mod field;
mod file_button;
mod icon;
mod keyed;
pub mod lifetime;
mod memo;
pub mod part;
mod picker;
mod picture;
mod remount;
mod show;
mod slider;

pub use attribute::bind_attribute;
pub use button::Button;
pub use deferred::DeferredIfLarge;
pub use definition_list::DefinitionList;
pub use dialog::Dialog;
pub use field::Field;
pub use file_button::FileButton;
pub use icon::{Icon, IconPicture};
pub use keyed::For;
pub use lifetime::handler;
pub use memo::Memo;
pub use part::Part;
pub use picker::{Picker, SpeedPicker};
pub use picture::Picture;
pub use remount::remounting;
pub use show::Show;
pub use slider::{Slider, widened};
