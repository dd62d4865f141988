//! Keeps text current in a page that the browser has translated.
//!
//! A translator swaps each text node for a `<font>` element, and Leptos goes on writing to the node
//! that has left the page. So when such a node changes, it is put back, to be translated afresh.

use js_sys::{Array, WeakMap};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, MutationObserver, MutationObserverInit, MutationRecord, Node};

/// Watches for translated text until it is dropped.
pub struct TranslationWatch {
    observer: MutationObserver,
    _callback: Closure<dyn FnMut(Array, MutationObserver)>,
}

impl TranslationWatch {
    pub fn new(root: &Element) -> Option<Self> {
        let replacements = WeakMap::new();
        let callback = Closure::new(move |records: Array, observer: MutationObserver| {
            for record in records {
                let record: MutationRecord = record.unchecked_into();
                match record.type_().as_str() {
                    "childList" => record_replacement(&record, &replacements, &observer),
                    _ => restore_text(&record, &replacements),
                };
            }
        });
        let observer = MutationObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        let options = MutationObserverInit::new();
        options.set_child_list(true);
        options.set_subtree(true);
        observer.observe_with_options(root, &options).ok()?;
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for TranslationWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

fn record_replacement(
    record: &MutationRecord,
    replacements: &WeakMap,
    observer: &MutationObserver,
) -> Option<()> {
    let text = record.removed_nodes().get(0).filter(|node| node.node_type() == Node::TEXT_NODE)?;
    // Some translators replace the node, and some insert beside it and then remove it.
    let neighbours =
        [record.added_nodes().get(0), record.previous_sibling(), record.next_sibling()];
    let font = neighbours.into_iter().flatten().find(|node| node.node_name() == "FONT")?;
    replacements.set(&text, &font);
    let options = MutationObserverInit::new();
    options.set_character_data(true);
    observer.observe_with_options(&text, &options).ok()
}

fn restore_text(record: &MutationRecord, replacements: &WeakMap) -> Option<()> {
    let text = record.target().filter(|text| !text.is_connected())?;
    let font: Element = replacements.get(&text).dyn_into().ok()?;
    font.replace_with_with_node_1(&text).ok()
}
