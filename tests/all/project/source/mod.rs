//! The crate's source, parsed, for the checks to ask questions of.

mod contents;
mod names;
mod scan;

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

pub use contents::is_test_only;
use contents::{Contents, Module};
use names::Names;
pub use names::Target;

/// What a check found, one line for each offender.
pub type Offenders = BTreeSet<String>;

pub struct SourceFile {
    /// From the package's root, such as `src/ui/list.rs`.
    pub path: String,
    pub module: Module,
    pub text: String,
    /// What it holds outside tests, so nothing at all for a file of tests.
    pub contents: Contents,
}

impl SourceFile {
    /// Whether it is this module, or is inside it.
    pub fn is_in(&self, module: &[&str]) -> bool {
        self.module.len() >= module.len() && self.module.iter().zip(module).all(|(one, other)| one == other)
    }
}

pub struct Source {
    pub files: Vec<SourceFile>,
    pub names: Names,
}

impl Source {
    /// The library in the current directory, read once. Cargo runs tests in the package's root.
    pub fn library() -> &'static Self {
        static LIBRARY: LazyLock<Source> = LazyLock::new(Source::read);
        &LIBRARY
    }

    fn read() -> Self {
        let texts: Vec<(String, String)> = files_under(Path::new("src"))
            .iter()
            .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
            .map(|path| (path.to_string_lossy().replace('\\', "/"), fs::read_to_string(path).unwrap()))
            .filter(|(path, _)| path != "src/main.rs")
            .collect();
        let source = Self::of(&Vec::from_iter(texts.iter().map(|(path, text)| (path.as_str(), text.as_str()))));
        assert!(!source.games().is_empty(), "no game was found, so the checks of games would check nothing");
        source
    }

    /// A crate of these paths and texts.
    pub fn of(texts: &[(&str, &str)]) -> Self {
        let mut texts = texts.to_vec();
        // Parents come first, since they say which of their children are only for tests.
        texts.sort_by_key(|(path, _)| module_of(path).len());
        let (mut files, mut names) = (Vec::<SourceFile>::new(), Names::default());
        for (path, text) in texts {
            let module = module_of(path);
            let is_test = is_in_tests_module(&module)
                || files.iter().flat_map(|file| &file.contents.test_modules).any(|test| module.starts_with(test));
            let contents = if is_test { Contents::default() } else { scan::scan(&module, &parse(path, text)) };
            names.add_file(path, &module, &contents);
            files.push(SourceFile { path: path.into(), module, text: text.into(), contents });
        }
        Self { files, names }
    }

    /// The folders of `src/games` that `src/rules` has too.
    pub fn games(&self) -> BTreeSet<&str> {
        let folders_of = |parent: &str| -> BTreeSet<&str> {
            self.files.iter().filter_map(|file| Some(file.path.strip_prefix(parent)?.split_once('/')?.0)).collect()
        };
        let in_both = &folders_of("src/games/") & &folders_of("src/rules/");
        in_both.into_iter().filter(|&folder| folder != "tests").collect()
    }
}

pub fn parse(path: &str, text: &str) -> syn::File {
    syn::parse_file(text).unwrap_or_else(|error| panic!("{path} is not Rust: {error}"))
}

pub fn is_in_tests_module(module: &[String]) -> bool {
    module.iter().any(|name| name == "tests")
}

fn module_of(path: &str) -> Module {
    let names = path.trim_start_matches("src/").trim_end_matches(".rs").split('/');
    names.filter(|&name| name != "mod" && name != "lib").map(String::from).collect()
}

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Fails with every offender, and with `advice` on how to mend them.
#[track_caller]
pub fn assert_none(offenders: Offenders, advice: &str) {
    let count = offenders.len();
    assert!(count == 0, "{count} to mend. {advice}\n{}\n", Vec::from_iter(offenders).join("\n"));
}

#[track_caller]
pub fn assert_exactly(offenders: Offenders, expected: &[&str]) {
    assert_eq!(offenders, expected.iter().map(|&line| line.to_owned()).collect());
}
