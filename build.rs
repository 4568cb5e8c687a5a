//! Turns the English catalogue in `text/en` into Rust items, so that a missing
//! message or value does not compile and an unused message is a warning, and
//! embeds every language's files. `src/text/mod.rs` shows what the items look like.
//!
//! It deflates those, the word lists and the Hangul fonts, for `src/deflated.rs`.

use std::{
    collections::BTreeSet,
    env,
    error::Error,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource},
    parser,
};

const LANGUAGES: &str = "text";
const ENGLISH: &str = "text/en";
/// Folders, and the kind of file in each that is deflated.
const DEFLATED: [(&str, &str); 4] = [("words", "txt"), ("words/second", "txt"), ("words/ko", "txt"), ("fonts", "ttc")];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    let mut files = list(ENGLISH)?;
    files.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));

    let (mut modules, mut all_ids) = (String::new(), Vec::new());
    for (file, path) in files.iter().enumerate() {
        let source = fs::read_to_string(path)?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut ids = Vec::new();
        if name == "window" {
            modules += "#[cfg_attr(not(feature = \"platform\"), allow(dead_code))]\n";
        }
        writeln!(modules, "pub mod {name} {{")?;
        for entry in &parse(&source, path)?.body {
            let Entry::Message(message) = entry else { continue };
            let mut values = BTreeSet::new();
            message.value.iter().for_each(|pattern| collect_values(pattern, &mut values));
            modules += &item(message.id.name, &format!("super::Message::new({file}, {})", ids.len()), &values);
            ids.push(message.id.name);
        }
        writeln!(modules, "}}")?;
        all_ids.push(format!("&{ids:?}"));
    }

    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut sources = format!("pub const IDS: [&[&str]; {}] = [{}];\n", files.len(), all_ids.join(","));
    for folder in list(LANGUAGES)?.iter().filter(|path| path.is_dir()) {
        sources += &embed(folder, &files, &out)?;
    }
    fs::write(out.join("messages.rs"), modules)?;
    fs::write(out.join("sources.rs"), sources)?;
    DEFLATED.into_iter().try_for_each(|(folder, kind)| deflate(folder, kind, &out))
}

fn deflate(folder: &str, kind: &str, out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={folder}");
    fs::create_dir_all(out.join(folder))?;
    for path in list(folder)?.iter().filter(|path| path.extension().is_some_and(|extension| extension == kind)) {
        fs::write(out.join(path), miniz_oxide::deflate::compress_to_vec(&fs::read(path)?, 9))?;
    }
    Ok(())
}

fn list(folder: &str) -> std::io::Result<Vec<PathBuf>> {
    let paths: std::io::Result<BTreeSet<_>> = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect();
    Ok(Vec::from_iter(paths?))
}

fn parse<'a>(source: &'a str, path: &Path) -> Result<Resource<&'a str>, String> {
    parser::parse(source).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].lines().count();
        format!("{}, line {line}: {}", path.display(), errors[0].kind)
    })
}

/// A constant, named for a language's `folder`, with its text of each of the `english` files. One that it lacks is empty.
fn embed(folder: &Path, english: &[PathBuf], out: &Path) -> Result<String, Box<dyn Error>> {
    let (mut texts, code) = (String::new(), folder.file_name().unwrap_or_default().to_string_lossy());
    deflate(&format!("{LANGUAGES}/{code}"), "ftl", out)?;
    for name in english.iter().filter_map(|path| path.file_name()) {
        let path = folder.join(name);
        if path.exists() {
            parse(&fs::read_to_string(&path)?, &path)?;
            writeln!(texts, "|| crate::deflated::read_to_string!(\"{LANGUAGES}/{code}/{}\"),", name.display())?;
        } else {
            texts += "String::new,\n";
        }
    }
    Ok(format!("pub static {}: [fn() -> String; IDS.len()] = [{texts}];\n", code.to_uppercase()))
}

/// A constant for a plain message, and for any other a struct with a field for each value.
fn item(id: &str, message: &str, values: &BTreeSet<&str>) -> String {
    if values.is_empty() {
        return format!("pub const {}: super::Message = {message};\n", id.replace('-', "_").to_uppercase());
    }
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    let name: String = id.split('-').map(capitalised).collect();
    let for_each_value = |write: &dyn Fn(usize, &str) -> String| {
        values.iter().enumerate().map(|(index, value)| write(index, value)).collect::<Vec<_>>().join(", ")
    };
    let types = for_each_value(&|index, _| format!("V{index}"));
    let bounds = for_each_value(&|index, _| format!("V{index}: super::ToValue"));
    let fields = for_each_value(&|index, value| format!("pub {value}: V{index}"));
    let pairs = for_each_value(&|_, value| format!("({value:?}, self.{value}.to_value())"));
    format!(
        "pub struct {name}<{types}> {{ {fields} }}\n\
         impl<{bounds}> {name}<{types}> {{ pub fn text(&self) -> String {{ {message}.format(&[{pairs}]) }} }}\n"
    )
}

/// Gathers the name of each `$value` that `pattern` uses.
fn collect_values<'a>(pattern: &Pattern<&'a str>, values: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            collect_from_expression(expression, values);
        }
    }
}

fn collect_from_expression<'a>(expression: &Expression<&'a str>, values: &mut BTreeSet<&'a str>) {
    match expression {
        Expression::Inline(inline) => collect_from_inline(inline, values),
        Expression::Select { selector, variants } => {
            collect_from_inline(selector, values);
            variants.iter().for_each(|variant| collect_values(&variant.value, values));
        }
    }
}

fn collect_from_inline<'a>(inline: &InlineExpression<&'a str>, values: &mut BTreeSet<&'a str>) {
    match inline {
        InlineExpression::VariableReference { id } => drop(values.insert(id.name)),
        InlineExpression::Placeable { expression } => collect_from_expression(expression, values),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().for_each(|argument| collect_from_inline(argument, values));
        }
        _ => {}
    }
}
