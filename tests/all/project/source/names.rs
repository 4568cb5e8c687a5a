//! Following a path, through imports and re-exports, to where its item is defined.

use std::collections::{BTreeMap, BTreeSet};

use super::contents::{Contents, Import, Module};

/// What a path stands for.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Module(Module),
    /// An item with its name, or a part of one such as a variant.
    Item(Module, String),
    /// Something in another crate or in the prelude, by its full path.
    Outside(Vec<String>),
}

/// The names being looked up, so that imports which lead back to themselves come to an end.
type Trail<'a> = &'a mut Vec<Vec<String>>;

/// Every module of the crate, and the names in it.
#[derive(Default)]
pub struct Names {
    file_of_module: BTreeMap<Module, String>,
    definitions: BTreeSet<Vec<String>>,
    imports: BTreeMap<Module, Vec<Import>>,
}

impl Names {
    pub fn add_file(&mut self, path: &str, module: &Module, contents: &Contents) {
        for module in contents.inline_modules.iter().chain([module]) {
            self.file_of_module.insert(module.clone(), path.into());
        }
        self.definitions.extend(contents.definitions.iter().cloned());
        for import in &contents.imports {
            self.imports.entry(import.module.clone()).or_default().push(import.clone());
        }
    }

    pub fn file_of(&self, module: &Module) -> Option<&str> {
        self.file_of_module.get(module).map(String::as_str)
    }

    /// What `path` means in `module`. A module, a function and a macro may share a name, so there can be several.
    pub fn resolve(&self, module: &[String], path: &[String]) -> BTreeSet<Target> {
        self.follow(module, path, &mut Vec::new())
    }

    fn follow(&self, module: &[String], path: &[String], trail: Trail) -> BTreeSet<Target> {
        let mut targets = self.look_up(module, &path[0], trail);
        if targets.is_empty() {
            return [Target::Outside(path.to_vec())].into();
        }
        for name in &path[1..] {
            // Only a module can have more after it, if the name is both a module's and a function's.
            if targets.iter().any(|target| matches!(target, Target::Module(_))) {
                targets.retain(|target| matches!(target, Target::Module(_)));
            }
            targets = targets.into_iter().flat_map(|target| self.step_into(target, name, trail)).collect();
        }
        targets
    }

    fn step_into(&self, target: Target, name: &str, trail: Trail) -> BTreeSet<Target> {
        match target {
            Target::Module(module) => match self.look_up(&module, name, trail) {
                // The code compiles, so a macro must define it there.
                found if found.is_empty() => [Target::Item(module, name.into())].into(),
                found => found,
            },
            Target::Item(..) => [target].into(),
            Target::Outside(path) => [Target::Outside([path, vec![name.into()]].concat())].into(),
        }
    }

    fn look_up(&self, module: &[String], name: &str, trail: Trail) -> BTreeSet<Target> {
        match name {
            "crate" => return [Target::Module(Vec::new())].into(),
            "self" => return [Target::Module(module.to_vec())].into(),
            "super" => return [Target::Module(module[..module.len() - 1].to_vec())].into(),
            _ => {}
        }
        let full_path = [module, &[name.to_owned()]].concat();
        let mut found = BTreeSet::new();
        found.extend(self.file_of_module.contains_key(&full_path).then(|| Target::Module(full_path.clone())));
        found.extend(self.definitions.contains(&full_path).then(|| Target::Item(module.to_vec(), name.into())));
        if !trail.contains(&full_path) {
            trail.push(full_path);
            found.extend(self.imported(module, Some(name), trail));
            if found.is_empty() {
                found = self.through_globs(module, name, trail);
            }
            trail.pop();
        }
        found
    }

    /// What the module imports under this name, or with none, what it imports everything from.
    fn imported(&self, module: &[String], name: Option<&str>, trail: Trail) -> BTreeSet<Target> {
        let imports = self.imports.get(module).into_iter().flatten().filter(|import| import.name.as_deref() == name);
        imports.flat_map(|import| self.follow(module, &import.path, trail)).collect()
    }

    fn through_globs(&self, module: &[String], name: &str, trail: Trail) -> BTreeSet<Target> {
        let mut found = BTreeSet::new();
        for source in self.imported(module, None, trail) {
            if let Target::Module(source) = source {
                found.extend(self.look_up(&source, name, trail));
            }
        }
        found
    }
}
