//! One Fluent message, as the Rust that formats it.

use fluent_syntax::ast::{self, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

const PLURAL_FORMS: [&str; 5] = ["zero", "one", "two", "few", "many"];

#[derive(Default)]
pub struct Message {
    /// A Rust expression of the type `&[Part]`.
    parts: String,
    arguments: Vec<Argument>,
    /// All of its text, which is the whole message if it has no arguments.
    text: String,
}

struct Argument {
    name: String,
    /// A plural form depends on it, so only a number will do.
    is_count: bool,
}

impl Message {
    pub fn new(source: &ast::Message<&str>) -> Result<Self, String> {
        let pattern = source.value.as_ref().filter(|_| source.attributes.is_empty());
        let mut message = Self::default();
        message.parts = message.compile(pattern.ok_or("attributes are not supported")?)?;
        Ok(message)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn has_arguments(&self) -> bool {
        !self.arguments.is_empty()
    }

    pub fn to_struct(&self, id: &str) -> String {
        let (mut fields, mut values) = (String::new(), String::new());
        for Argument { name, is_count } in &self.arguments {
            fields += &format!("pub {name}: {},", if *is_count { "Count" } else { "Argument" });
            values += &format!("self.{name}{},", if *is_count { ".into()" } else { "" });
        }
        let body = match self.has_arguments() {
            true => format!("format({}, &[{values}])", self.parts),
            false => format!("plain({:?})", self.text),
        };
        format!(
            "pub struct {id} {{ {fields} }} impl {id} {{ pub fn text(self) -> String {{ {body} }} }}\n"
        )
    }

    fn compile(&mut self, pattern: &Pattern<&str>) -> Result<String, String> {
        let mut parts = Vec::new();
        for element in &pattern.elements {
            parts.push(match element {
                PatternElement::TextElement { value } => self.compile_text(value),
                PatternElement::Placeable { expression } => self.compile_placeable(expression)?,
            });
        }
        Ok(format!("&[{}]", parts.join(",")))
    }

    fn compile_text(&mut self, text: &str) -> String {
        self.text += text;
        format!("Part::Text({text:?})")
    }

    fn compile_placeable(&mut self, expression: &Expression<&str>) -> Result<String, String> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Ok(self.compile_text(&unescape_unicode_to_string(value)))
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                Ok(format!("Part::Argument({})", self.index_of(id.name)))
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => self.compile_select(id.name, variants),
            _ => Err("only text, variables and selects on a variable are supported".into()),
        }
    }

    fn compile_select(
        &mut self,
        variable: &str,
        variants: &[ast::Variant<&str>],
    ) -> Result<String, String> {
        let index = self.index_of(variable);
        let mut variants = Vec::from_iter(variants);
        // The formatter takes the first that matches, and the last if none does.
        variants.sort_by_key(|variant| variant.default);
        let mut compiled = String::new();
        for variant in variants {
            let (key, is_count) = match variant.key {
                VariantKey::Identifier { name } => (name, PLURAL_FORMS.contains(&name)),
                VariantKey::NumberLiteral { value } => (value, true),
            };
            self.arguments[index].is_count |= is_count;
            compiled += &format!("({key:?}, {}),", self.compile(&variant.value)?);
        }
        Ok(format!("Part::Select({index}, &[{compiled}])"))
    }

    fn index_of(&mut self, name: &str) -> usize {
        self.arguments.iter().position(|argument| argument.name == name).unwrap_or_else(|| {
            self.arguments.push(Argument { name: name.into(), is_count: false });
            self.arguments.len() - 1
        })
    }
}
