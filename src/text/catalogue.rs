//! The Fluent files, parsed when the first message is read.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::value::{Value, thousands};

/// Each file's text, and the ids of its messages in order.
pub const SOURCES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

pub static FILES: LazyLock<Vec<File>> =
    LazyLock::new(|| SOURCES.iter().map(|(source, ids)| File::parse(source, ids)).collect());

pub struct File {
    bundle: FluentBundle<FluentResource>,
    ids: &'static [&'static str],
    /// Each message as it reads without values, so that drawing a plain one only indexes this.
    plain: Vec<String>,
}

impl File {
    pub fn parse(source: &str, ids: &'static [&'static str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("en names a language")]);
        // The fonts have no marks for right-to-left text.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| write_number(value)));
        bundle.add_builtins().expect("a new bundle has no functions");
        let resource = FluentResource::try_new(source.to_owned()).expect("build.rs has parsed it");
        bundle.add_resource_overriding(resource);
        let file = Self { bundle, ids, plain: Vec::new() };
        Self { plain: (0..ids.len()).map(|index| file.format(index, &[])).collect(), ..file }
    }

    pub fn plain(&self, index: usize) -> &str {
        &self.plain[index]
    }

    /// Fluent writes anything that is missing as its name in braces, which a test looks for.
    pub fn format(&self, index: usize, values: &[(&str, Value)]) -> String {
        let arguments = FluentArgs::from_iter(values.iter().map(|(name, value)| match value {
            Value::Number(number) => (*name, FluentValue::from(number)),
            Value::Text(text) => (*name, FluentValue::from(&**text)),
        }));
        let pattern = self.bundle.get_message(self.ids[index]).and_then(|message| message.value());
        pattern.map_or_else(String::new, |pattern| {
            self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
        })
    }
}

fn write_number(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    if !number.options.use_grouping {
        return None;
    }
    let sign = if number.value < 0.0 { "-" } else { "" };
    Some(format!("{sign}{}", thousands(number.value.abs() as u64)))
}
