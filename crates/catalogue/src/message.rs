//! One message, in the part of Fluent that the game supports.

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

/// CLDR's names for plural forms, without `other`, which every language has.
pub const PLURAL_FORMS: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// A whole message, or one variant of a select.
#[derive(Clone)]
pub struct Message(pub(crate) Vec<Element>);

#[derive(Clone)]
pub(crate) enum Element {
    Text(String),
    Variable(String),
    Select(Select),
}

#[derive(Clone)]
pub struct Select {
    pub variable: String,
    /// Each has its key. The default is the last.
    pub(crate) variants: Vec<(String, Message)>,
}

impl Message {
    pub(crate) fn new(source: &ast::Message<&str>) -> Result<Self, String> {
        let pattern = source.value.as_ref().filter(|_| source.attributes.is_empty());
        Self::of_pattern(pattern.ok_or("attributes are not supported")?)
    }

    fn of_pattern(pattern: &ast::Pattern<&str>) -> Result<Self, String> {
        pattern.elements.iter().map(Element::new).collect::<Result<_, _>>().map(Self)
    }

    /// The names of its variables, in the order in which they first appear.
    pub fn variables(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for element in self.all_elements() {
            if let Element::Variable(name) | Element::Select(Select { variable: name, .. }) =
                element
                && !names.contains(&name.as_str())
            {
                names.push(name.as_str());
            }
        }
        names
    }

    pub fn selects(&self) -> impl Iterator<Item = &Select> {
        self.all_elements().into_iter().filter_map(|element| match element {
            Element::Select(select) => Some(select),
            _ => None,
        })
    }

    /// The text of all its variants, without the variables.
    pub fn text(&self) -> String {
        String::from_iter(self.all_elements().into_iter().filter_map(|element| match element {
            Element::Text(text) => Some(text.as_str()),
            _ => None,
        }))
    }

    /// Its elements, and those inside its selects.
    fn all_elements(&self) -> Vec<&Element> {
        let mut all = Vec::new();
        for element in &self.0 {
            all.push(element);
            if let Element::Select(select) = element {
                all.extend(select.variants.iter().flat_map(|(_, variant)| variant.all_elements()));
            }
        }
        all
    }
}

impl Element {
    fn new(source: &PatternElement<&str>) -> Result<Self, String> {
        let expression = match source {
            PatternElement::TextElement { value } => return Ok(Self::Text((*value).into())),
            PatternElement::Placeable { expression } => expression,
        };
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Ok(Self::Text(unescape_unicode_to_string(value).into()))
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                Ok(Self::Variable(id.name.into()))
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => Select::new(id.name, variants).map(Self::Select),
            _ => Err("only text, variables and selects on a variable are supported".into()),
        }
    }
}

impl Select {
    fn new(variable: &str, sources: &[ast::Variant<&str>]) -> Result<Self, String> {
        let mut sources = Vec::from_iter(sources);
        sources.sort_by_key(|source| source.default);
        let mut variants = Vec::new();
        for source in sources {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                source.key;
            variants.push((key.into(), Message::of_pattern(&source.value)?));
        }
        Ok(Self { variable: variable.into(), variants })
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.variants.iter().map(|(key, _)| key.as_str())
    }

    /// Whether a key is the name of a plural form.
    pub fn is_plural(&self) -> bool {
        self.keys().any(|key| PLURAL_FORMS.contains(&key))
    }

    /// Whether only a number can match its keys.
    pub fn needs_number(&self) -> bool {
        self.is_plural() || self.keys().any(|key| key.parse::<u64>().is_ok())
    }
}
