//! No file depends on itself by way of others.
//!
//! A file depends on the file that defines each item that it names. `mod` and `pub use` only pass things on.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::source::{Offenders, Source, Target, assert_exactly, assert_none};

/// For each file, the files that it depends on, and the items that it takes from each.
type Graph<'a> = BTreeMap<&'a str, BTreeMap<&'a str, BTreeSet<String>>>;

fn dependencies(source: &Source) -> Graph<'_> {
    let mut graph = Graph::new();
    for file in &source.files {
        let needs = graph.entry(&file.path).or_default();
        for mention in file.contents.mentions.iter().filter(|mention| !mention.is_reexport) {
            for target in source.names.resolve(&mention.module, &mention.path) {
                if let Target::Item(module, name) = target
                    && let Some(other) = source.names.file_of(&module).filter(|&other| other != file.path)
                {
                    needs.entry(other).or_default().insert(name);
                }
            }
        }
    }
    graph
}

/// The files on the shortest way from `start` to `end`, with both.
fn shortest_way<'a>(graph: &Graph<'a>, start: &'a str, end: &str) -> Option<Vec<&'a str>> {
    let (mut ways, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::from([start]));
    while let Some(way) = ways.pop_front() {
        let last = way[way.len() - 1];
        if last == end {
            return Some(way);
        }
        ways.extend(graph[last].keys().filter(|&&next| seen.insert(next)).map(|&next| [&way[..], &[next]].concat()));
    }
    None
}

/// Enough circles, shortest first, to show every dependency that is part of one.
fn circles(source: &Source) -> Offenders {
    let graph = dependencies(source);
    let mut circles: Vec<Vec<&str>> = Vec::new();
    for (&file, needs) in &graph {
        let ways_back = needs.keys().filter_map(|next| shortest_way(&graph, next, file));
        circles.extend(ways_back.map(|way| [vec![file], way].concat()));
    }
    circles.sort_by_key(Vec::len);
    let mut shown = BTreeSet::new();
    circles.retain(|circle| circle.windows(2).filter(|step| shown.insert((step[0], step[1]))).count() > 0);
    circles.iter().map(|circle| describe(circle, &graph)).collect()
}

fn describe(circle: &[&str], graph: &Graph) -> String {
    let steps = circle.windows(2).map(|step| {
        let items: Vec<&str> = graph[step[0]][step[1]].iter().map(String::as_str).collect();
        format!(" → {} ({})", step[1], items.join(", "))
    });
    circle[0].to_owned() + &steps.collect::<String>()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_none(circles(Source::library()), "Move the items of one step of each circle down into a file of their own.");
}

/// The circles in a folder where `b.rs` needs `a.rs`.
fn judge(parent: &str, a: &str) -> Offenders {
    circles(&Source::of(&[
        ("src/ui/mod.rs", &format!("mod a; mod b; pub use a::A; pub(crate) use b::{{B as Bee, make}}; {parent}")),
        ("src/ui/a.rs", &format!("pub struct A; {a}")),
        ("src/ui/b.rs", "use super::A; pub struct B; pub fn make() {}"),
    ]))
}

#[test]
fn a_circle_is_caught_however_its_path_is_written() {
    for a in [
        "use super::b::B;",
        "use crate::ui::Bee as _;",
        "use super::*; fn f(_: Vec<Bee>) {}",
        "use super::b::{self as other}; fn f() { other::B::new(); }",
        "fn f() { format!(\"{}\", self::super::Bee::NAME); }",
        "fn f() { table! { 1 => [key: super::Bee] } }",
        "macro_rules! m { ($x:expr) => { $crate::ui::Bee::new($x) }; }",
        "mod inner { use super::super::b::*; impl B {} }",
    ] {
        assert_exactly(judge("", a), &["src/ui/a.rs → src/ui/b.rs (B) → src/ui/a.rs (A)"]);
    }
}

#[test]
fn a_circle_through_a_parent_is_caught() {
    assert_exactly(
        judge("struct Top(Bee);", "use super::Top;"),
        &["src/ui/a.rs → src/ui/mod.rs (Top) → src/ui/b.rs (B) → src/ui/a.rs (A)"],
    );
}

#[test]
fn reexports_variables_and_tests_make_no_circle() {
    assert_exactly(judge("struct Top; fn f(make: u8, b: u8) { make + b; }", "use super::Top;"), &[]);
    assert_exactly(judge("", "#[cfg(test)] use super::Bee;"), &[]);
}
