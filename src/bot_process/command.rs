//! The text of `--bot`, which no shell sees.

/// The words of a command. Quotes of either kind keep spaces in a word. A backslash is itself, as paths on Windows need.
pub fn split(command: &str) -> Result<Vec<String>, String> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for character in command.chars() {
        match (quote, character) {
            (None, '"' | '\'') => (quote, word) = (Some(character), Some(word.unwrap_or_default())),
            (None, _) if character.is_whitespace() => words.extend(word.take()),
            _ if quote == Some(character) => quote = None,
            _ => word.get_or_insert_default().push(character),
        }
    }
    words.extend(word);
    match quote {
        Some(quote) => Err(format!("the command has a {quote} that is not closed")),
        None if words.is_empty() => Err("the command is empty".into()),
        None => Ok(words),
    }
}
