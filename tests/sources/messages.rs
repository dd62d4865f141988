//! Every message in the English catalogue must be used, or translators would work for nothing.
//!
//! The compiler checks the other direction: that every id in the code has a message.

use std::collections::BTreeSet;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

use crate::files;

const STARTUP: &str = include_str!("../../locales/en/startup.ftl");

/// The ids in a Fluent file. `FAMILY-KEY` gives the family, since code looks keys up as it runs.
fn defined_ids(catalogue: &str) -> impl Iterator<Item = &str> {
    let messages = catalogue.lines().filter(|line| line.starts_with(char::is_alphabetic));
    messages.filter_map(|line| line.split(['-', ' ', '=']).next())
}

/// Adds the id of every `t!` in `code`. A comment is not a token, so examples in docs do not count.
fn add_used_ids(code: TokenStream, ids: &mut BTreeSet<String>) {
    let tokens = Vec::from_iter(code);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(mark)] = &tokens[..index]
            && name == "t"
            && mark.as_char() == '!'
        {
            ids.extend(group.stream().into_iter().next().map(|id| id.to_string()));
        }
        add_used_ids(group.stream(), ids);
    }
}

fn unused_ids<'a>(catalogue: &'a str, sources: &[String]) -> BTreeSet<&'a str> {
    let mut used = BTreeSet::new();
    for source in sources {
        add_used_ids(source.parse().unwrap(), &mut used);
    }
    defined_ids(catalogue).filter(|&id| !used.contains(id)).collect()
}

#[test]
fn every_message_is_used() {
    let texts = |folder: &Path, extension| {
        files::read_all(folder, extension).into_iter().map(|(_, text)| text)
    };
    let catalogue = Vec::from_iter(texts(Path::new("locales/en"), "ftl")).join("\n");
    let folders = files::source_folders();
    let sources = Vec::from_iter(folders.iter().flat_map(|folder| texts(folder, "rs")));

    assert_ne!(defined_ids(&catalogue).count(), 0);
    let mut unused = unused_ids(&catalogue, &sources);
    // The page's script shows these.
    unused.retain(|id| !defined_ids(STARTUP).any(|other| other == *id));
    assert!(unused.is_empty(), "No source file uses {unused:#?}");
}

#[test]
fn the_page_has_the_english_of_its_messages() {
    let page = include_str!("../../index.html");
    let messages = Vec::from_iter(STARTUP.lines().filter_map(|line| line.split_once(" = ")));
    for &(id, text) in &messages {
        let expected = match id {
            // A site's owner may change the title.
            "language_name" | "startup_title" => continue,
            _ => format!("data-message=\"{id}\">{text}<"),
        };
        assert!(page.contains(&expected), "index.html lacks {expected}");
    }
    assert_eq!(page.matches("data-message=").count() + 2, messages.len());
}

#[test]
fn a_message_counts_as_used_only_in_a_call_of_the_macro() {
    let catalogue = "# A comment\nplay = Play\nplay_again =\n    Play again\nquit=Quit\n\
                     mode-classic = Classic\nmaze-box = Box";
    let source = "/// t!(quit)\n\
                  fn play_again() { view! { <p>{words::t!(play, count)}</p> }; t!(mode[name]) }";
    let unused = unused_ids(catalogue, &[source.into()]);
    assert_eq!(Vec::from_iter(unused), ["maze", "play_again", "quit"]);
}
