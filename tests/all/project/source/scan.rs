//! One walk over a file, which gathers what the checks need and leaves out `#[cfg(test)]` items.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};
use syn::{
    Attribute, Expr, Ident, ImplItem, Item, Type, UseTree, Visibility,
    parse::{Parse, ParseStream, Parser, discouraged::Speculative},
    visit::{self, Visit},
};

use super::contents::{Contents, Import, Mention, Module, is_test_only, segments};

/// The strings in these are read by a programmer or by the compiler.
const PROGRAMMERS_MACROS: [&str; 11] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
    "env",
    "include_bytes",
    "include_str",
    "panic",
    "unreachable",
];

pub fn scan(module: &[String], file: &syn::File) -> Contents {
    let mut scanner = Scanner { module: module.to_vec(), ..Scanner::default() };
    scanner.visit_file(file);
    scanner.found
}

#[derive(Default)]
struct Scanner {
    found: Contents,
    module: Module,
    /// The variables of the function so far. They hide items of the same name.
    variables: BTreeSet<String>,
}

impl Scanner {
    fn child(&self, name: &Ident) -> Module {
        [&self.module[..], &[name.to_string()]].concat()
    }

    fn mention(&mut self, path: Vec<String>, is_reexport: bool) {
        self.found.mentions.insert(Mention { module: self.module.clone(), path, is_reexport });
    }

    fn import(&mut self, tree: &UseTree, mut path: Vec<String>, is_reexport: bool) {
        let mut end_with = |last: &Ident| path.extend((last != "self").then(|| last.to_string()));
        let name = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(&step.tree, path, is_reexport);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(tree, path.clone(), is_reexport));
            }
            UseTree::Name(last) => {
                end_with(&last.ident);
                path.last().cloned()
            }
            UseTree::Rename(last) => {
                end_with(&last.ident);
                Some(last.rename.to_string())
            }
            UseTree::Glob(_) => None,
        };
        self.found.imports.push(Import { module: self.module.clone(), name, path: path.clone() });
        self.mention(path, is_reexport);
    }

    fn constant(&mut self, name: &Ident, kind: &Type) {
        self.found.constants.push((name.to_string(), types_in(kind)));
    }

    fn without_strings(&mut self, visit: impl FnOnce(&mut Self)) {
        let before = self.found.strings.len();
        visit(self);
        self.found.strings.truncate(before);
    }

    /// A macro's arguments have no fixed grammar, so this visits every stretch that reads as an expression or a path.
    fn visit_tokens(&mut self, tokens: TokenStream) {
        let visit_all = |input: ParseStream| {
            while !input.is_empty() {
                if let Some(expression) = try_parse(input) {
                    self.visit_expr(&expression);
                } else if let Some(path) = try_parse(input) {
                    self.visit_path(&path);
                } else if let TokenTree::Group(group) = input.parse()? {
                    self.visit_tokens(group.stream());
                }
            }
            Ok(())
        };
        visit_all.parse2(tokens).expect("any token can be skipped");
    }
}

/// Takes a `T` from the front of `input`, or takes nothing.
fn try_parse<T: Parse>(input: ParseStream) -> Option<T> {
    let ahead = input.fork();
    ahead.parse().ok().inspect(|_| input.advance_to(&ahead))
}

/// An item's attributes, and the name that it defines.
fn heading(item: &Item) -> (&[Attribute], Option<&Ident>) {
    match item {
        Item::Const(item) => (&item.attrs, Some(&item.ident)),
        Item::Enum(item) => (&item.attrs, Some(&item.ident)),
        Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
        Item::Impl(item) => (&item.attrs, None),
        Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
        Item::Mod(item) => (&item.attrs, None),
        Item::Static(item) => (&item.attrs, Some(&item.ident)),
        Item::Struct(item) => (&item.attrs, Some(&item.ident)),
        Item::Trait(item) => (&item.attrs, Some(&item.ident)),
        Item::Type(item) => (&item.attrs, Some(&item.ident)),
        Item::Use(item) => (&item.attrs, None),
        _ => (&[], None),
    }
}

impl Visit<'_> for Scanner {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = heading(item);
        if is_test_only(attributes) {
            if let Item::Mod(module) = item {
                self.found.test_modules.push(self.child(&module.ident));
            }
            return;
        }
        self.found.definitions.extend(name.map(|name| self.child(name)));
        match item {
            Item::Const(item) => self.constant(&item.ident, &item.ty),
            Item::Static(item) => self.constant(&item.ident, &item.ty),
            _ => {}
        }
        let outer_variables = std::mem::take(&mut self.variables);
        visit::visit_item(self, item);
        self.variables = outer_variables;
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        match item {
            ImplItem::Fn(function) if is_test_only(&function.attrs) => return,
            ImplItem::Const(constant) if is_test_only(&constant.attrs) => return,
            ImplItem::Const(constant) => self.constant(&constant.ident, &constant.ty),
            _ => {}
        }
        self.variables.clear();
        visit::visit_impl_item(self, item);
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.content.is_some() {
            self.module.push(module.ident.to_string());
            self.found.inline_modules.push(self.module.clone());
            visit::visit_item_mod(self, module);
            self.module.pop();
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import(&item.tree, Vec::new(), !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if !path.get_ident().is_some_and(|name| self.variables.contains(&name.to_string())) {
            self.mention(segments(path), false);
        }
        visit::visit_path(self, path);
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        // The parser cannot tell a new variable from a constant that is matched against.
        match pattern.ident.to_string() {
            name if name.starts_with(char::is_uppercase) => self.mention(vec![name], false),
            name => drop(self.variables.insert(name)),
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let path = segments(&call.path);
        if path.last().is_some_and(|name| PROGRAMMERS_MACROS.contains(&name.as_str())) {
            self.without_strings(|scanner| scanner.visit_tokens(call.tokens.clone()));
        } else {
            self.visit_tokens(call.tokens.clone());
        }
        self.mention(path, false);
    }

    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        let Expr::Path(function) = &*call.func else { return visit::visit_expr_call(self, call) };
        let path = segments(&function.path);
        if path.iter().rev().nth(1).is_some_and(|owner| owner == "Invalid") {
            self.without_strings(|scanner| visit::visit_expr_call(scanner, call));
        } else {
            visit::visit_expr_call(self, call);
        }
        let numbers: Option<Vec<String>> = call.args.iter().map(literal_number).collect();
        self.found.calls_with_numbers.extend(numbers.map(|numbers| (path, numbers)));
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if call.method != "expect" {
            return visit::visit_expr_method_call(self, call);
        }
        self.visit_expr(&call.receiver);
        self.without_strings(|scanner| call.args.iter().for_each(|message| scanner.visit_expr(message)));
    }

    fn visit_lit_str(&mut self, literal: &syn::LitStr) {
        self.found.strings.push(literal.value());
    }

    fn visit_attribute(&mut self, _: &Attribute) {}

    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn literal_number(expression: &Expr) -> Option<String> {
    match expression {
        Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(number), .. }) => Some(number.to_string()),
        Expr::Unary(syn::ExprUnary { op: syn::UnOp::Neg(_), expr, .. }) => Some(format!("-{}", literal_number(expr)?)),
        _ => None,
    }
}

/// The name of a type, or the names of the types in a table.
fn types_in(kind: &Type) -> Vec<String> {
    match kind {
        Type::Path(named) => Vec::from_iter(segments(&named.path).pop()),
        Type::Array(array) => types_in(&array.elem),
        Type::Slice(slice) => types_in(&slice.elem),
        Type::Reference(reference) => types_in(&reference.elem),
        Type::Tuple(tuple) => tuple.elems.iter().flat_map(types_in).collect(),
        _ => Vec::new(),
    }
}
