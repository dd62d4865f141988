//! Compiles the English catalogue into Rust, so that ids and arguments are checked with the code.

mod message;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::Entry;
use fluent_syntax::parser;
use message::Message;

fn main() {
    let folder = Path::new(locales::FOLDER).join("en");
    println!("cargo::rerun-if-changed={}", folder.display());
    if let Err(error) = compile(&folder) {
        println!("cargo::error={error}");
    }
}

fn compile(folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut messages = BTreeMap::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            read_file(&fs::read_to_string(&path)?, &mut messages)
                .map_err(|error| format!("{}: {error}", path.display()))?;
        }
    }
    let output = PathBuf::from(env::var("OUT_DIR")?).join("catalogue.rs");
    Ok(fs::write(output, to_rust(&messages)?)?)
}

fn read_file(text: &str, messages: &mut BTreeMap<String, Message>) -> Result<(), String> {
    let resource = parser::parse(text).map_err(|(_, errors)| {
        format!("line {}: {}", text[..errors[0].pos.start].split('\n').count(), errors[0])
    })?;
    for entry in &resource.body {
        match entry {
            Entry::Message(source) => {
                let id = source.id.name;
                let message = Message::new(source).map_err(|error| format!("{id}: {error}"))?;
                if messages.insert(id.to_owned(), message).is_some() {
                    return Err(format!("{id} is defined twice"));
                }
            }
            Entry::Term(term) => return Err(format!("-{}: terms are not supported", term.id.name)),
            _ => {}
        }
    }
    Ok(())
}

/// A message becomes a struct of its arguments, and a family a function of its keys.
fn to_rust(messages: &BTreeMap<String, Message>) -> Result<String, String> {
    let mut rust = String::new();
    let mut families = BTreeMap::<&str, String>::new();
    for (id, message) in messages {
        match id.split_once('-') {
            None => rust += &message.to_struct(id),
            Some(_) if message.has_arguments() => {
                return Err(format!("{id}: a member of a family cannot have arguments"));
            }
            Some((family, key)) => {
                *families.entry(family).or_default() += &format!("{key}={}\0", message.text());
            }
        }
    }
    for (family, members) in families {
        rust += &format!(
            "pub fn {family}(key: &str) -> Option<String> {{ member({members:?}, key) }}\n"
        );
    }
    Ok(rust)
}
