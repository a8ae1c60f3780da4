//! YAML in the layout that the Go provider prints, so that a data source's text stays the same.

use crate::common::*;

const STEP: usize = 4;

pub fn print(json: &Json) -> Result<String> {
    Ok(node(json, 0)? + "\n")
}

/// A value whose lines after the first start at `column`.
fn node(json: &Json, column: usize) -> Result<String> {
    let entry = |(key, value): (&String, &Json)| {
        let inner = column - column % STEP + STEP;
        let (key, text) = (string(key, inner)?, node(value, inner)?);
        let is_nested =
            value.get(0).is_some() || value.as_object().is_some_and(|it| !it.is_empty());
        let gap = if is_nested {
            new_line(inner)
        } else {
            " ".to_owned()
        };
        Ok(format!("{key}:{gap}{text}"))
    };
    let item = |item| Ok(format!("- {}", node(item, column + 2)?));
    let lines: Result<Vec<_>> = match json {
        Json::Object(entries) if !entries.is_empty() => entries.iter().map(entry).collect(),
        Json::Array(items) if !items.is_empty() => items.iter().map(item).collect(),
        Json::String(text) => return string(text, column),
        other => return Ok(other.to_string()),
    };
    Ok(lines?.join(&new_line(column)))
}

fn string(text: &str, column: usize) -> Result<String> {
    const OLD_BOOLEANS: [&str; 16] = [
        "y", "Y", "yes", "Yes", "YES", "on", "On", "ON", "n", "N", "no", "No", "NO", "off", "Off",
        "OFF",
    ];
    let printed = yaml_serde::to_string(text)?;
    let reads_as_another_type = OLD_BOOLEANS.contains(&text)
        || matches!(text, "" | "~" | "null" | "Null" | "NULL")
        || (!text.contains(char::is_whitespace)
            && matches!(yaml::parse(text), Ok(Json::Bool(_) | Json::Number(_))));
    // The printer spreads such text over lines in ways that do not bear moving.
    let is_irregular = text.starts_with([' ', '\n']) && text.contains('\n')
        || text.ends_with("\n\n")
        || text.contains(['\u{85}', '\u{2028}', '\u{2029}']);
    if reads_as_another_type || is_irregular {
        return Ok(Json::from(text).to_string());
    }
    let mut lines = printed.lines();
    let first = lines.next().unwrap_or_default().to_owned();
    Ok(
        lines.fold(first, |all, line| match line.strip_prefix("  ") {
            Some(line) => all + &new_line(column) + line,
            None => all + "\n",
        }),
    )
}

fn new_line(column: usize) -> String {
    format!("\n{:column$}", "")
}
