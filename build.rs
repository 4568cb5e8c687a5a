//! Turns the English catalogue in `text/en` into Rust items, so that a missing
//! message or value does not compile and an unused message is a warning.
//! `src/text/mod.rs` shows what the items look like.

use std::{collections::BTreeSet, env, error::Error, fmt::Write, fs, path::PathBuf};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

const ENGLISH: &str = "text/en";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let mut paths = fs::read_dir(ENGLISH)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.sort();

    let (mut modules, mut sources) = (String::new(), String::new());
    for (file, path) in paths.iter().enumerate() {
        let source = fs::read_to_string(path)?;
        let resource = parser::parse(source.as_str()).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].lines().count();
            format!("{}, line {line}: {}", path.display(), errors[0].kind)
        })?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut ids = Vec::new();
        if name == "window" {
            modules += "#[cfg_attr(not(feature = \"platform\"), allow(dead_code))]\n";
        }
        writeln!(modules, "pub mod {name} {{")?;
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut values = BTreeSet::new();
            message.value.iter().for_each(|pattern| collect_values(pattern, &mut values));
            modules += &item(message.id.name, &format!("super::Message::new({file}, {})", ids.len()), &values);
            ids.push(message.id.name);
        }
        writeln!(modules, "}}")?;
        let path = format!("/{ENGLISH}/{name}.ftl");
        writeln!(sources, "(include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})), &{ids:?}),")?;
    }

    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("messages.rs"), modules)?;
    fs::write(out.join("sources.rs"), format!("&[{sources}]"))?;
    Ok(())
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
