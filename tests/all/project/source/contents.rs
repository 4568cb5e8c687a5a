//! What the checks need to know of one file.

use std::collections::BTreeSet;

use syn::Attribute;

/// A module's path from the crate's root, which is the empty one.
pub type Module = Vec<String>;

/// What a file holds outside its tests.
#[derive(Default)]
pub struct Contents {
    /// The full path of each item that it defines.
    pub definitions: Vec<Vec<String>>,
    pub inline_modules: Vec<Module>,
    /// The modules that it declares under `#[cfg(test)]`.
    pub test_modules: Vec<Module>,
    pub imports: Vec<Import>,
    pub mentions: BTreeSet<Mention>,
    /// The name of each `const` and `static`, and the types that it is made of.
    pub constants: Vec<(String, Vec<String>)>,
    /// The function and arguments of each call that is given only literal numbers.
    pub calls_with_numbers: Vec<(Vec<String>, Vec<String>)>,
    /// Its string literals, less those in attributes and in messages for programmers.
    pub strings: Vec<String>,
}

/// One name that a `use` brings in. A `use` in a function counts for its whole module.
#[derive(Clone)]
pub struct Import {
    pub module: Module,
    /// None for a glob.
    pub name: Option<String>,
    pub path: Vec<String>,
}

/// A path as it is written, in a `use` or in code.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Mention {
    pub module: Module,
    pub path: Vec<String>,
    pub is_reexport: bool,
}

pub fn segments(path: &syn::Path) -> Vec<String> {
    path.segments.iter().map(|segment| segment.ident.to_string()).collect()
}

/// Whether one of these is `#[cfg(test)]`.
pub fn is_test_only(attributes: &[Attribute]) -> bool {
    let mut conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions.any(|condition| condition.parse_args::<syn::Ident>().is_ok_and(|name| name == "test"))
}
