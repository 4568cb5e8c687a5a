//! Unit tests sit in their folder's `tests` module.

use syn::visit::{self, Visit};

use super::source::{Offenders, Source, assert_exactly, assert_none, is_in_tests_module, is_test_only, parse};

#[derive(Default)]
struct Finder {
    has_inline_module: bool,
    has_test: bool,
}

impl Visit<'_> for Finder {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.has_inline_module |= module.content.is_some() && (module.ident == "tests" || is_test_only(&module.attrs));
        visit::visit_item_mod(self, module);
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        self.has_test |= attribute.path().is_ident("test");
    }

    // `proptest!` holds its tests as bare tokens.
    fn visit_macro(&mut self, call: &syn::Macro) {
        self.has_test |= call.tokens.to_string().replace(' ', "").contains("#[test]");
    }
}

fn misplaced_tests(source: &Source) -> Offenders {
    let mut offenders = Offenders::new();
    for file in source.files.iter().filter(|file| file.text.contains("test")) {
        let mut finder = Finder::default();
        finder.visit_file(&parse(&file.path, &file.text));
        if finder.has_inline_module {
            offenders.insert(format!("{} has an inline test module", file.path));
        } else if finder.has_test && !is_in_tests_module(&file.module) {
            offenders.insert(format!("{} has a #[test]", file.path));
        }
    }
    offenders
}

#[test]
fn unit_tests_sit_in_a_tests_module_with_its_own_file() {
    assert_none(misplaced_tests(Source::library()), "Move these tests to their folder's tests.rs or tests/.");
}

#[test]
fn a_misplaced_test_is_caught() {
    let source = Source::of(&[
        ("src/ui/a.rs", "#[cfg(test)] mod checks {}"),
        ("src/ui/b.rs", "#[test] fn f() {}"),
        ("src/ui/c.rs", "proptest! { #[test] fn f(x in 0..9) {} }"),
        ("src/ui/mod.rs", "#[cfg(test)] mod tests; mod keys {}"),
        ("src/ui/tests/a.rs", "#[test] fn f() {}"),
    ]);
    assert_exactly(
        misplaced_tests(&source),
        &["src/ui/a.rs has an inline test module", "src/ui/b.rs has a #[test]", "src/ui/c.rs has a #[test]"],
    );
}
