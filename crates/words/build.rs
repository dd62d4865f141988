//! Compiles the English catalogue into Rust, so that ids and arguments are checked with the code.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use catalogue::{Catalogue, Message, Unit};

fn main() {
    println!("cargo::rerun-if-changed={}", Path::new(locales::FOLDER).join("en").display());
    if let Err(error) = compile() {
        println!("cargo::error={error}");
    }
}

fn compile() -> Result<(), Box<dyn Error>> {
    let english = Catalogue::english()?;
    let mut rust = format!("pub const VERSION: u32 = {};\n", catalogue::version(&english));
    for Unit { name, key, original, pattern } in catalogue::compile(&english, &english) {
        // The release finds which modules use a message by looking for this text in them.
        let entry = key + &pattern;
        rust += &match original {
            Some(message) => message_struct(name, message, &entry),
            None => {
                format!("pub fn {name}(key: &str) -> Option<String> {{ member({entry:?}, key) }}\n")
            }
        };
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("catalogue.rs"), rust)?)
}

/// A message becomes a struct of its arguments.
fn message_struct(id: &str, message: &Message, entry: &str) -> String {
    let (mut fields, mut values) = (String::new(), String::new());
    for name in message.variables() {
        let is_count =
            message.selects().any(|select| select.variable == name && select.needs_number());
        fields += &format!("pub {name}: {},", if is_count { "Count" } else { "Argument" });
        values += &format!("self.{name}{},", if is_count { ".into()" } else { "" });
    }
    let body = match values.is_empty() {
        true => format!("plain({entry:?})"),
        false => format!("format({entry:?}, &[{values}])"),
    };
    format!(
        "pub struct {id} {{ {fields} }} impl {id} {{ pub fn text(self) -> String {{ {body} }} }}\n"
    )
}
