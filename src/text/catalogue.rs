//! The Fluent files, each parsed when one of its messages is first read.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{
    language::Language,
    sources::IDS,
    value::{Value, thousands},
};

pub struct File {
    bundle: FluentBundle<FluentResource>,
    language: Language,
    number: usize,
    /// Each message as it reads without values, so that drawing a plain one only indexes this.
    plain: Vec<String>,
}

impl File {
    pub fn of(language: Language, number: usize) -> &'static Self {
        static PARSED: [[OnceLock<File>; IDS.len()]; Language::ALL.len()] =
            [const { [const { OnceLock::new() }; IDS.len()] }; Language::ALL.len()];
        PARSED[language as usize][number].get_or_init(|| Self::parse(language, number))
    }

    fn parse(language: Language, number: usize) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.code().parse().expect("it names a language")]);
        // The fonts have no marks for right-to-left text.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| write_number(value)));
        bundle.add_builtins().expect("a new bundle has no functions");
        let resource = FluentResource::try_new(language.files()[number]()).expect("build.rs has parsed it");
        bundle.add_resource_overriding(resource);
        let file = Self { bundle, language, number, plain: Vec::new() };
        Self { plain: (0..IDS[number].len()).map(|index| file.format(index, &[])).collect(), ..file }
    }

    pub fn plain(&self, index: usize) -> &str {
        &self.plain[index]
    }

    /// A message that is not translated yet reads in English. Fluent writes a missing value as its name in braces.
    pub fn format(&self, index: usize, values: &[(&str, Value)]) -> String {
        let Some(pattern) = self.bundle.get_message(IDS[self.number][index]).and_then(|message| message.value()) else {
            return match self.language {
                Language::English => String::new(),
                _ => Self::of(Language::English, self.number).format(index, values),
            };
        };
        let arguments = FluentArgs::from_iter(values.iter().map(|(name, value)| match value {
            Value::Number(number) => (*name, FluentValue::from(number)),
            Value::Text(text) => (*name, FluentValue::from(&**text)),
        }));
        self.language.finish(self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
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
