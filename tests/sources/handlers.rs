//! Every `on:` attribute must wrap its closure in `handler`, or that could outlive its component.

use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

use crate::files;

/// Adds the event and the first word of the value of each `on:EVENT=VALUE` in `code`.
fn add_attributes(code: TokenStream, attributes: &mut Vec<(String, String)>) {
    let tokens = Vec::from_iter(code);
    let words = Vec::from_iter(tokens.iter().map(TokenTree::to_string));
    for window in words.windows(5) {
        if let [on, colon, event, equals, value] = window
            && [on, colon, equals] == ["on", ":", "="]
        {
            attributes.push((event.clone(), value.clone()));
        }
    }
    for token in tokens {
        if let TokenTree::Group(group) = token {
            add_attributes(group.stream(), attributes);
        }
    }
}

fn unwrapped_events(source: &str) -> Vec<String> {
    let mut attributes = Vec::new();
    add_attributes(source.parse().unwrap(), &mut attributes);
    attributes.into_iter().filter(|(_, value)| value != "handler").map(|(event, _)| event).collect()
}

#[test]
fn every_event_attribute_is_wrapped() {
    for (path, source) in files::read_all(Path::new("src"), "rs") {
        let events = unwrapped_events(&source);
        assert!(events.is_empty(), "{path:?} needs `handler(…)` round its on:{events:?}");
    }
}

#[test]
fn a_bare_closure_and_a_named_one_are_both_found() {
    let source = "fn field() { view! {
        <input on:input=handler(on_type) on:blur=move |_| leave() on:keyup=release />
    } }";
    assert_eq!(unwrapped_events(source), ["blur", "keyup"]);
}
