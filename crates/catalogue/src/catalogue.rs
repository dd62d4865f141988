//! The messages of one language, which are the Fluent files in its folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use fluent_syntax::parser;

use crate::message::Message;

pub struct Catalogue {
    /// Such as `pt-BR`. It is the name of the folder.
    pub tag: String,
    /// By id.
    pub messages: BTreeMap<String, Message>,
}

impl Catalogue {
    pub fn english() -> Result<Self, String> {
        Self::read("en")
    }

    /// Every language but English, in the order of their tags.
    pub fn translations() -> Result<Vec<Self>, String> {
        let paths = entries(Path::new(locales::FOLDER))?;
        let folders = paths.iter().filter(|path| path.is_dir());
        let tags = folders.filter_map(|folder| folder.file_name()?.to_str());
        // Cargo makes `target` in a package that is built by itself.
        tags.filter(|tag| !["en", "target"].contains(tag)).map(Self::read).collect()
    }

    pub fn read(tag: &str) -> Result<Self, String> {
        let mut catalogue = Self { tag: tag.into(), messages: BTreeMap::new() };
        for path in entries(&Path::new(locales::FOLDER).join(tag))? {
            if path.extension().is_some_and(|extension| extension == "ftl") {
                let text = fs::read_to_string(&path).map_err(|error| error.to_string());
                text.and_then(|text| catalogue.add(&text))
                    .map_err(|error| format!("{}: {error}", path.display()))?;
            }
        }
        Ok(catalogue)
    }

    /// Adds the messages in the text of a Fluent file.
    pub fn add(&mut self, text: &str) -> Result<(), String> {
        let resource = parser::parse(text).map_err(|(_, errors)| {
            let before = &text.as_bytes()[..errors[0].pos.start];
            format!("line {}: {}", before.split(|&byte| byte == b'\n').count(), errors[0])
        })?;
        for entry in &resource.body {
            match entry {
                Entry::Message(source) => {
                    let id = source.id.name;
                    let message = Message::new(source).map_err(|error| format!("{id}: {error}"))?;
                    if id.contains('-') && !message.variables().is_empty() {
                        return Err(format!("{id}: a member of a family cannot have arguments"));
                    }
                    if self.messages.insert(id.into(), message).is_some() {
                        return Err(format!("{id} is defined twice"));
                    }
                }
                Entry::Term(term) => {
                    return Err(format!("-{}: terms are not supported", term.id.name));
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let paths = fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = paths.map_err(|error| format!("{}: {error}", folder.display()))?;
    paths.sort();
    Ok(paths)
}
