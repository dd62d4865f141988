//! The script in `crates/catalogue/web`, whose `languages.d.ts` describes each of these.

use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::dom::window;
use super::promise::await_call;

#[wasm_bindgen]
extern "C" {
    pub type Languages;

    #[wasm_bindgen(method, getter)]
    fn version(this: &Languages) -> u32;

    #[wasm_bindgen(method, getter, js_name = offered)]
    fn offered_array(this: &Languages) -> Array;

    #[wasm_bindgen(method)]
    pub fn find(this: &Languages, tag: &str) -> Option<Language>;

    #[wasm_bindgen(method)]
    pub fn choose(this: &Languages, asked: &str, picked: &str) -> Language;

    #[wasm_bindgen(method, js_name = askedIn)]
    pub fn asked_in(this: &Languages, query: &str) -> String;

    #[wasm_bindgen(method)]
    pub fn stored(this: &Languages) -> String;

    pub type Language;

    #[wasm_bindgen(method, getter)]
    pub fn tag(this: &Language) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Language) -> String;

    #[wasm_bindgen(method, getter)]
    fn direction(this: &Language) -> String;

    #[wasm_bindgen(method, getter, js_name = partsHere)]
    pub fn parts_here(this: &Language) -> u8;

    #[wasm_bindgen(method, js_name = load)]
    fn start_loading(this: &Language, parts: u8) -> Promise;

    #[wasm_bindgen(method, js_name = showIn)]
    pub fn show_in(this: &Language, element: &Element);

    #[wasm_bindgen(method, js_name = pattern)]
    fn find_pattern(this: &Language, key: &str) -> Option<String>;

    #[wasm_bindgen(method, js_name = pluralForm)]
    fn select_plural_form(this: &Language, count: f64) -> String;

    #[wasm_bindgen(method, js_name = number)]
    fn format_number(this: &Language, number: f64) -> String;

    #[wasm_bindgen(method, js_name = date)]
    fn format_date(this: &Language, date: &str) -> String;

    #[wasm_bindgen(method, js_name = list)]
    fn format_list(this: &Language, items: &Array) -> String;
}

impl Languages {
    /// Gives `None` on a page that lacks the script, or has that of another build.
    pub fn get() -> Option<Self> {
        let script = Reflect::get(&window(), &"dragonSnakeLanguages".into()).ok();
        let languages: Self = script.filter(JsValue::is_object)?.unchecked_into();
        (languages.version() == words::catalogue::VERSION).then_some(languages)
    }

    pub fn offered(&self) -> Vec<Language> {
        self.offered_array().iter().map(JsCast::unchecked_into).collect()
    }
}

impl Language {
    /// Downloads the first so many parts of its messages. `parts_here` then says how that went.
    pub async fn load(&self, parts: u8) {
        _ = await_call(Ok(self.start_loading(parts))).await;
    }
}

impl words::language::Language for Language {
    fn pattern(&self, key: &str) -> Option<String> {
        self.find_pattern(key)
    }

    fn plural_form(&self, count: u64) -> String {
        self.select_plural_form(count as f64)
    }

    fn number(&self, number: u64) -> String {
        self.format_number(number as f64)
    }

    fn date(&self, date: String) -> String {
        self.format_date(&date)
    }

    fn list(&self, items: Vec<String>) -> String {
        self.format_list(&items.into_iter().map(JsValue::from).collect())
    }

    fn is_right_to_left(&self) -> bool {
        self.direction() == "rtl"
    }
}
