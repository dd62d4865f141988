//! The names and values of a query, and messages about the values that cannot be used.

use words::{list, t};

pub(super) struct Parameters {
    pairs: Vec<(String, String)>,
    pub errors: Vec<String>,
}

impl Parameters {
    pub fn new(text: &str) -> Self {
        let unspaced = |text: &str| text.split_whitespace().collect::<String>();
        let pairs = form_urlencoded::parse(text.as_bytes()).map(|(name, value)| {
            let name = unspaced(&name).to_ascii_lowercase();
            // Only a player's name has spaces of its own. Any other value got them from a mail.
            let value = if name == "by" { value.into_owned() } else { unspaced(&value) };
            (name, value)
        });
        Self { pairs: pairs.collect(), errors: Vec::new() }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.pairs.iter().rfind(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }

    /// Whether each is among `known`, has no value, or was added by a site to track its links.
    pub fn are_among(&self, known: &[&[&str]]) -> bool {
        self.pairs.iter().all(|(name, value)| {
            known.iter().any(|names| names.contains(&name.as_str()))
                || value.is_empty()
                || name.starts_with("utm")
                || name.ends_with("clid")
        })
    }

    /// The parameter's value, if it is there and `parse` takes it. Otherwise an error says what it
    /// `accepts`.
    pub fn read<T>(
        &mut self,
        name: &str,
        accepts: &dyn Fn() -> String,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let value = parse(&self.get(name)?.to_ascii_lowercase());
        if value.is_none() {
            self.refuse(name, accepts());
        }
        value
    }

    pub fn named<T: Copy>(
        &mut self,
        name: &str,
        all: &[T],
        name_of: fn(T) -> &'static str,
    ) -> Option<T> {
        let accepts = || listed(&mut all.iter().copied().map(name_of));
        self.read(name, &accepts, |text| all.iter().copied().find(|&item| name_of(item) == text))
    }

    fn refuse(&mut self, name: &str, accepts: String) {
        let value: String = self.get(name).unwrap_or_default().chars().take(40).collect();
        self.errors.push(t!(link_bad_value, name, value, accepts));
    }
}

pub(super) fn listed(names: &mut dyn Iterator<Item = &'static str>) -> String {
    list::commas(names.map(String::from))
}
