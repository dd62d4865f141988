//! The command line of the examples: pairs of a flag and its value.

use std::env;
use std::num::NonZero;
use std::process::ExitCode;

use dragon_snake::Twists;

pub struct Flag {
    pub name: String,
    value: String,
}

impl Flag {
    /// The flag's value as `parse` reads it, or an error that says the flag needs `what`.
    pub fn read<T>(&self, what: &str, parse: fn(&str) -> Option<T>) -> Result<T, String> {
        let Self { name, value } = self;
        parse(value).ok_or_else(|| format!("{name} needs {what}, not \"{value}\"."))
    }

    pub fn count(&self) -> Result<u32, String> {
        self.read("a number from 1", |value| value.parse().ok().map(NonZero::get))
    }

    pub fn seed(&self) -> Result<u64, String> {
        self.read("a number from 0", |value| value.parse().ok())
    }

    pub fn twists(&self) -> Result<Twists, String> {
        self.read("names of twists", |names| Twists::named(names.split(',')))
    }

    pub fn unknown(&self) -> String {
        format!("There is no option {}.", self.name)
    }
}

/// Lets each flag `set` the default options, and runs `work` with them. It prints `usage` instead
/// when that is asked for, or a flag is wrong.
pub fn run<Options: Default>(
    usage: &str,
    set: fn(&mut Options, &Flag) -> Result<(), String>,
    work: fn(&Options) -> ExitCode,
) -> ExitCode {
    if env::args().any(|arg| arg == "--help" || arg == "-h") {
        println!("{usage}");
        return ExitCode::SUCCESS;
    }
    let (mut options, mut args) = (Options::default(), env::args().skip(1));
    while let Some(name) = args.next() {
        let flag = Flag { name, value: args.next().unwrap_or_default() };
        if let Err(message) = set(&mut options, &flag) {
            eprintln!("{message}\n{usage}");
            return ExitCode::from(2);
        }
    }
    work(&options)
}
