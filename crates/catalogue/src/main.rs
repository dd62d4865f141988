//! The command behind `scripts/languages`.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use dragon_snake_catalogue::{Catalogue, problems, site_files};

const USAGE: &str = "usage:
  languages check [TAG]   lists what a language lacks, or what each does
  languages write FOLDER  writes the language files to FOLDER/languages";

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args().skip(1));
    let arguments = Vec::from_iter(arguments.iter().map(String::as_str));
    let outcome = match (&arguments[..], env::var("TRUNK_STAGING_DIR").as_deref()) {
        (["check"], _) => check(Catalogue::translations()),
        (["check", tag], _) => check(Catalogue::read(tag).map(|language| vec![language])),
        // A hook of Trunk's has no shell, and so cannot pass the folder on.
        (&["write", folder], _) | (["write"], Ok(folder)) => write(Path::new(folder)),
        _ => Err(USAGE.into()),
    };
    if let Err(error) = outcome {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn check(languages: Result<Vec<Catalogue>, String>) -> Result<(), Box<dyn Error>> {
    let (english, mut count) = (Catalogue::english()?, 0);
    for language in languages? {
        let problems = problems(&language, &english);
        if problems.is_empty() {
            println!("{}: complete", language.tag);
        }
        problems.iter().for_each(|problem| println!("{}: {problem}", language.tag));
        count += problems.len();
    }
    if count == 0 { Ok(()) } else { Err(format!("{count} to mend").into()) }
}

fn write(site: &Path) -> Result<(), Box<dyn Error>> {
    let folder = site.join("languages");
    fs::create_dir_all(&folder)?;
    for (name, text) in site_files()? {
        fs::write(folder.join(name), text)?;
    }
    Ok(())
}
