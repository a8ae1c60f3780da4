use serde_json::{Number, Value};

use super::scalar::{Pattern, boolean, has_type, is_null, pattern};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Printer {
    /// As NextGen sets it up. It quotes only some of the text that looks like another type.
    Jackson,
    /// As FirstGen sets it up, with the version and the type before the other keys.
    SnakeYaml,
}

/// What Jackson takes for a number, and what Harness has added to that.
static QUOTED_BY_JACKSON: Pattern = pattern!(
    r"[-+]?\d*(\.\d*)?",
    r"[-+]?(\d+\.\d*|\.\d+|\d+)[eE][-+]?\d+",
    r"\d[\d_]*_[\d_]*",
    r"\d{4}[-/]\d\d[-/]\d\d[Tt ]\d\d:\d\d:\d\d[Zz]?",
    r"[\d+:]+\d\.\d+",
);

pub fn print(printer: Printer, value: &Value) -> String {
    printer
        .lines(value)
        .into_iter()
        .map(|line| line + "\n")
        .collect()
}

impl Printer {
    fn lines(self, value: &Value) -> Vec<String> {
        match value {
            Value::Array(items) if !items.is_empty() => {
                let item = |item| match item {
                    &Value::String(_) => joined("- ", self.lines(item), ""),
                    _ => joined("- ", self.lines(item), "  "),
                };
                items.iter().flat_map(item).collect()
            }
            Value::Object(entries) if !entries.is_empty() => {
                let mut entries: Vec<_> = entries.iter().collect();
                if self == Self::SnakeYaml {
                    entries.sort_by_key(|(key, _)| (*key != "harnessApiVersion", *key != "type"));
                }
                entries
                    .into_iter()
                    .flat_map(|(key, value)| self.entry(key, value))
                    .collect()
            }
            Value::String(text) => literal(text).unwrap_or_else(|| vec![self.text(text)]),
            Value::Number(number) => vec![java_number(number)],
            other => vec![other.to_string()],
        }
    }

    fn entry(self, key: &str, value: &Value) -> Vec<String> {
        let key = match self {
            Self::Jackson if has_type(key) => double_quoted(key),
            _ => self.text(key),
        };
        let indent = match value {
            Value::Array(items) if !items.is_empty() && self == Self::SnakeYaml => "",
            Value::Array(items) if !items.is_empty() => "  ",
            Value::Object(entries) if !entries.is_empty() => "  ",
            _ => return joined(&format!("{key}: "), self.lines(value), ""),
        };
        [
            vec![format!("{key}:")],
            joined(indent, self.lines(value), indent),
        ]
        .concat()
    }

    fn text(self, text: &str) -> String {
        let is_quoted_by_jackson = is_null(text)
            || boolean(text).is_some()
            || ["y", "Y", "n", "N"].contains(&text)
            || QUOTED_BY_JACKSON.matches(text)
            || text.contains(['[', ']', '{', '}', ','])
            || text.contains(": ")
            || text.contains(" #");
        if text.contains(is_special) || (self == Self::Jackson && is_quoted_by_jackson) {
            double_quoted(text)
        } else if !can_be_plain(text) || (self == Self::SnakeYaml && has_type(text)) {
            format!("'{}'", text.replace('\'', "''"))
        } else {
            text.to_owned()
        }
    }
}

/// The first line behind `lead`, and the others behind `indent`.
fn joined(lead: &str, lines: Vec<String>, indent: &str) -> Vec<String> {
    let leads = [lead].into_iter().chain(std::iter::repeat(indent));
    let join = |(lead, line): (&str, String)| {
        if line.is_empty() {
            line
        } else {
            lead.to_owned() + &line
        }
    };
    leads.zip(lines).map(join).collect()
}

/// Several lines as a block, if one can hold them.
fn literal(text: &str) -> Option<Vec<String>> {
    let (header, body) = text
        .strip_suffix('\n')
        .map_or(("|-", text), |body| ("|", body));
    let fits = |line: &str| !line.ends_with(' ') && !line.contains(is_special);
    let is_trimmed = !body.is_empty() && body.trim() == body;
    (text.contains('\n') && is_trimmed && body.split('\n').all(fits)).then(|| {
        let lines = body.split('\n').map(str::to_owned).collect();
        [vec![header.to_owned()], joined("  ", lines, "  ")].concat()
    })
}

fn can_be_plain(text: &str) -> bool {
    let padded = format!("{text} ");
    text.trim() == text
        && !text.starts_with(|first| "#,[]{}&*!|>'\"%@`".contains(first))
        && !["- ", "? ", "---", "..."]
            .iter()
            .any(|start| padded.starts_with(start))
        && !padded.contains(": ")
        && !text.contains(" #")
}

fn is_special(each: char) -> bool {
    each.is_control()
        || matches!(
            each,
            '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
        )
}

fn double_quoted(text: &str) -> String {
    let escaped = text.chars().map(|each| match each {
        '"' | '\\' | '\n' | '\r' | '\t' => each.escape_default().to_string(),
        _ if is_special(each) => format!("\\u{:04x}", u32::from(each)),
        _ => each.to_string(),
    });
    format!("\"{}\"", String::from_iter(escaped))
}

/// Java writes a large or a small double as `1.0E7`.
fn java_number(number: &Number) -> String {
    match number.as_f64().filter(|_| number.is_f64()) {
        Some(double) if double != 0.0 && !(1e-3..1e7).contains(&double.abs()) => {
            let text = format!("{double:E}");
            if text.contains('.') {
                text
            } else {
                text.replace('E', ".0E")
            }
        }
        _ => number.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_printer_has_its_own_quotes() {
        let value = json!({
            "a": ["no", "1.10", "1:30", "0x1F", "*a", 1.234e59, {"b": "c\nd\n", "e": []}], "type": "x",
        });
        let jackson = "a:\n  - \"no\"\n  - \"1.10\"\n  - 1:30\n  - 0x1F\n  - '*a'\n  - 1.234E59\n  \
                       - b: |\n      c\n      d\n    e: []\ntype: x\n";
        assert_eq!(print(Printer::Jackson, &value), jackson);
        let snake = "type: x\na:\n- 'no'\n- '1.10'\n- '1:30'\n- '0x1F'\n- '*a'\n- 1.234E59\n\
                     - b: |\n    c\n    d\n  e: []\n";
        assert_eq!(print(Printer::SnakeYaml, &value), snake);
    }
}
