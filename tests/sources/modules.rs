//! Reads what each module defines, imports and mentions, leaving out `#[cfg(test)]` code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Item, UseTree, Visibility};

/// The segments of a path, such as `["crate", "grid", "Cell"]`.
pub type Segments = Vec<String>;

/// The modules of one crate, by their path from its root.
pub type Modules = BTreeMap<Segments, Module>;

#[derive(Default)]
pub struct Module {
    pub file: PathBuf,
    pub items: BTreeSet<String>,
    /// Each name that a `use` brings in, with the path that it stands for.
    pub imports: Vec<(String, Segments)>,
    pub globs: Vec<Segments>,
    /// The paths in the code and in private `use` lines. A re-export mentions nothing.
    pub mentions: BTreeSet<Segments>,
    /// The words inside macros that stand in place of items. They may name submodules.
    pub macro_arguments: BTreeSet<String>,
}

/// Modules are named after their files, so those that a macro declares are found too.
pub fn parse(folder: &Path, files: &[(PathBuf, String)]) -> Modules {
    let mut modules = Modules::new();
    for (file, text) in files {
        let relative = file.strip_prefix(folder).unwrap().with_extension("");
        let mut path: Segments = relative.iter().map(|part| part.display().to_string()).collect();
        path.pop_if(|last| last == "mod" || last == "lib");
        let syntax = syn::parse_file(text).unwrap_or_else(|error| panic!("{file:?}: {error}"));
        read_module(&mut modules, file, path, &syntax.items);
    }
    modules
}

fn read_module(modules: &mut Modules, file: &Path, path: Segments, items: &[Item]) {
    let mut module = Module { file: file.to_owned(), ..Module::default() };
    for item in items {
        match item {
            Item::Mod(inline) if !is_for_tests(&inline.attrs) => {
                if let Some((_, items)) = &inline.content {
                    read_module(modules, file, join(&path, &inline.ident), items);
                }
            }
            _ => module.visit_item(item),
        }
    }
    modules.insert(path, module);
}

pub fn join(path: &[String], name: impl ToString) -> Segments {
    [path, &[name.to_string()]].concat()
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions.any(|condition| condition.parse_args::<Ident>().is_ok_and(|name| name == "test"))
}

impl Module {
    fn read_use(&mut self, tree: &UseTree, prefix: &[String], is_private: bool) {
        let (original, name) = match tree {
            UseTree::Path(path) => {
                return self.read_use(&path.tree, &join(prefix, &path.ident), is_private);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.read_use(tree, prefix, is_private));
            }
            UseTree::Glob(_) => return self.globs.push(prefix.to_vec()),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        let path = if original == "self" { prefix.to_vec() } else { join(prefix, original) };
        if is_private {
            self.mentions.insert(path.clone());
        }
        self.imports.push((name.unwrap_or_else(|| path[path.len() - 1].clone()), path));
    }

    /// A macro has no fixed grammar, so its paths and definitions are picked out of its tokens.
    fn read_tokens(&mut self, tokens: TokenStream) {
        let mut path = Segments::new();
        let mut previous = String::new();
        for token in tokens {
            let text = match &token {
                TokenTree::Group(group) => {
                    self.read_tokens(group.stream());
                    String::new()
                }
                TokenTree::Punct(mark) if previous == ":" && mark.as_char() == ':' => "::".into(),
                TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint => mark.to_string(),
                TokenTree::Punct(mark) if previous != "." && mark.as_char() == '.' => ".".into(),
                TokenTree::Ident(name) => name.to_string(),
                _ => String::new(),
            };
            if let TokenTree::Ident(_) = token {
                match previous.as_str() {
                    "const" | "static" | "fn" | "struct" | "enum" => {
                        self.items.insert(text.clone());
                    }
                    "." => {}
                    "::" => path.push(text.clone()),
                    _ => path = vec![text.clone()],
                }
                self.mentions.insert(path.clone());
            }
            previous = text;
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(item) => (&item.attrs, Some(&item.ident)),
            Item::Enum(item) => (&item.attrs, Some(&item.ident)),
            Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
            Item::Impl(item) => (&item.attrs, None),
            Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
            Item::Static(item) => (&item.attrs, Some(&item.ident)),
            Item::Struct(item) => (&item.attrs, Some(&item.ident)),
            Item::Trait(item) => (&item.attrs, Some(&item.ident)),
            Item::Type(item) => (&item.attrs, Some(&item.ident)),
            Item::Use(item) => (&item.attrs, None),
            _ => return,
        };
        if !is_for_tests(attributes) {
            self.items.extend(name.map(Ident::to_string));
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_for_tests(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.read_use(&item.tree, &[], matches!(item.vis, Visibility::Inherited));
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        self.macro_arguments
            .extend(item.mac.tokens.clone().into_iter().map(|word| word.to_string()));
        visit::visit_item_macro(self, item);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.read_tokens(call.tokens.clone());
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.insert(path.segments.iter().map(|part| part.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}
