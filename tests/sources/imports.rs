//! No files may import each other in a circle.
//!
//! A file imports another if it mentions an item that the other defines, however many re-exports
//! lie between them. Cargo already forbids circles between crates.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};

use crate::files;
use crate::modules::{self, Modules, Segments, join};

/// For each file, the files that it imports and the names that it takes from them.
type Graph<'a> = BTreeMap<&'a Path, BTreeMap<&'a Path, BTreeSet<String>>>;

enum Target {
    Module(Segments),
    Item { module: Segments, name: String },
}

/// Follows a path to the item or module that it names in this crate.
struct Resolver<'a> {
    modules: &'a Modules,
    /// The look-ups under way. Globs can lead back to one of them.
    pending: Vec<(Segments, String)>,
}

impl Resolver<'_> {
    /// `wants_module` settles whether the last segment is a module or a function of the same name.
    fn resolve(&mut self, from: &[String], path: &[String], wants_module: bool) -> Option<Target> {
        let mut module = from.to_vec();
        for (index, segment) in path.iter().enumerate() {
            match segment.as_str() {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                name => {
                    match self.look_up(&module, name, wants_module || index + 1 < path.len())? {
                        Target::Module(inner) => module = inner,
                        item => return Some(item),
                    }
                }
            }
        }
        Some(Target::Module(module))
    }

    fn look_up(&mut self, path: &[String], name: &str, wants_module: bool) -> Option<Target> {
        let module = self.modules.get(path)?;
        let child = Some(join(path, name)).filter(|child| self.modules.contains_key(child));
        if wants_module && child.is_some() {
            return child.map(Target::Module);
        }
        if module.items.contains(name) && !(wants_module && name.starts_with(char::is_lowercase)) {
            return Some(Target::Item { module: path.to_vec(), name: name.to_owned() });
        }
        let key = (path.to_vec(), name.to_owned());
        if self.pending.contains(&key) {
            return None;
        }
        self.pending.push(key);
        let found = match module.imports.iter().find(|(imported, _)| imported == name) {
            Some((_, original)) => self.resolve(path, original, wants_module),
            None if child.is_some() => None,
            None => module.globs.iter().find_map(|glob| match self.resolve(path, glob, true)? {
                Target::Module(source) => self.look_up(&source, name, wants_module),
                Target::Item { .. } => None,
            }),
        };
        self.pending.pop();
        found.or(child.map(Target::Module))
    }
}

fn import_graph(modules: &Modules) -> Graph<'_> {
    let mut resolver = Resolver { modules, pending: Vec::new() };
    let mut graph = Graph::new();
    for (path, module) in modules {
        let imports = graph.entry(&module.file).or_default();
        for mention in &module.mentions {
            if let Some(Target::Item { module, name }) = resolver.resolve(path, mention, false) {
                imports.entry(&modules[&module].file).or_default().insert(name);
            }
        }
        // A macro such as `twists!` builds a table from the submodules that it is given.
        for name in &module.macro_arguments {
            if let Some(child) = modules.get(&join(path, name)) {
                imports.entry(&child.file).or_default().insert(name.clone());
            }
        }
        imports.remove(module.file.as_path());
    }
    graph
}

/// The files that `start` imports, directly or not.
fn reachable<'a>(graph: &Graph<'a>, start: &'a Path) -> BTreeSet<&'a Path> {
    let (mut reached, mut queue) = (BTreeSet::new(), vec![start]);
    while let Some(file) = queue.pop() {
        queue.extend(graph[file].keys().filter(|&&imported| reached.insert(imported)));
    }
    reached
}

/// Lists each group of files that all reach each other, with the imports inside the group.
fn describe_circles(folder: &Path, files: &[(PathBuf, String)]) -> String {
    let modules = modules::parse(folder, files);
    let graph = import_graph(&modules);
    let reach: BTreeMap<_, _> = graph.keys().map(|&file| (file, reachable(&graph, file))).collect();
    let circle_of = |file: &Path| -> Vec<&Path> {
        reach[file].iter().copied().filter(|other| reach[other].contains(file)).collect()
    };
    let circles: BTreeSet<_> = graph.keys().map(|file| circle_of(file)).collect();

    let mut report = String::new();
    for circle in circles.iter().filter(|circle| !circle.is_empty()) {
        writeln!(report, "A circle of {} files:", circle.len()).unwrap();
        for file in circle {
            for (imported, names) in graph[file].iter().filter(|(to, _)| circle.contains(to)) {
                let names = Vec::from_iter(names.iter().cloned()).join(", ");
                writeln!(report, "  {} -> {}: {names}", file.display(), imported.display())
                    .unwrap();
            }
        }
    }
    report
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = |folder: &PathBuf| describe_circles(folder, &files::read_all(folder, "rs"));
    let report: String = files::source_folders().iter().map(circles).collect();
    assert!(report.is_empty(), "\n{report}");
}

/// The circles of a crate in which `a.rs` imports `B` from `b.rs`, which goes on with `rest_of_b`.
fn circles_with(rest_of_b: &str) -> String {
    let files = [
        ("lib.rs", "mod a; mod b; pub use a::A; pub use b::B;".to_owned()),
        ("a.rs", "use crate::B; pub struct A(B);".to_owned()),
        ("b.rs", format!("pub struct B; {rest_of_b}")),
    ];
    describe_circles(Path::new(""), &files.map(|(path, text)| (path.into(), text)))
}

#[test]
fn a_circle_is_found_however_the_import_is_written() {
    for code in [
        "use crate::A;",
        "use super::{a::{self, A as Other}};",
        "use crate::a; fn f(_: a::A) {}",
        "fn f() { crate::A::new(); }",
        "use crate::*; fn f(_: Vec<A>) {}",
        "fn f() { view! { <p>{super::a::A::new()}</p> } }",
    ] {
        let expected = "A circle of 2 files:\n  a.rs -> b.rs: B\n  b.rs -> a.rs: A\n";
        assert_eq!(circles_with(code), expected, "{code}");
    }
}

#[test]
fn re_exports_unused_globs_and_tests_make_no_circle() {
    for code in [
        "pub use crate::A;",
        "use crate::*;",
        "use other::A; use crate::*; fn f(_: A) {}",
        "#[cfg(test)] mod tests { use crate::A; }",
        "impl B { #[cfg(test)] fn f(_: crate::A) {} }",
    ] {
        assert_eq!(circles_with(code), "", "{code}");
    }
}

#[test]
fn a_macro_imports_the_modules_that_it_declares() {
    let files = [
        ("lib.rs", "twists! { wrap, } pub struct Twist;"),
        ("wrap.rs", "pub const TWIST: crate::Twist = crate::Twist;"),
    ];
    let report =
        describe_circles(Path::new(""), &files.map(|(path, text)| (path.into(), text.into())));
    assert_eq!(
        report,
        "A circle of 2 files:\n  lib.rs -> wrap.rs: wrap\n  wrap.rs -> lib.rs: Twist\n"
    );
}
