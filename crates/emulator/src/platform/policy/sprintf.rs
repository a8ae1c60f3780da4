//! Rego's `sprintf`, which is Go's. It never fails: a mistake shows in the text, as `%!d(string=a)`.

use std::fmt;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex::{Captures, Regex};
use regorus::Value;

use super::builtins::{Outcome, text};

/// Flags, width, precision and verb. A longer number is left to be an unknown verb.
static DIRECTIVE: LazyLock<Result<Regex, regex::Error>> =
    LazyLock::new(|| Regex::new(r"(?s)%([-+# 0]*)([0-9]{0,4})(\.[0-9]{0,4})?(.?)"));

pub(super) fn call(operands: &[Value]) -> Outcome {
    let (format, values) = (text(operands.first()?)?, operands.get(1)?.as_array().ok()?);
    Some(sprintf(format, values).map(Value::from))
}

fn sprintf(format: &str, values: &[Value]) -> Result<String> {
    let (mut operands, mut out, mut done) = (values.iter().map(Operand::of), String::new(), 0);
    for found in DIRECTIVE.clone()?.captures_iter(format) {
        let (whole, directive) = (found.get_match(), Directive::of(&found));
        out += format.get(done..whole.start()).unwrap_or_default();
        done = whole.end();
        out += &match directive.verb {
            "%" => "%".to_owned(),
            "" => "%!(NOVERB)".to_owned(),
            verb => match operands.next() {
                None => format!("%!{verb}(MISSING)"),
                Some(operand) => directive.write(&operand).with_context(|| {
                    format!(
                        "the emulator's `sprintf` does not have the format `{}`",
                        whole.as_str()
                    )
                })?,
            },
        };
    }
    out += format.get(done..).unwrap_or_default();
    let extra = Vec::from_iter(operands.map(|it| format!("{}={it}", it.type_name())));
    if !extra.is_empty() {
        out += &format!("%!(EXTRA {})", extra.join(", "));
    }
    Ok(out)
}

/// OPA hands Go anything but a number as text.
enum Operand {
    Int(i128),
    Float(f64),
    Text(String),
}

impl Operand {
    fn of(value: &Value) -> Self {
        (value.as_i128().map(Self::Int))
            .or_else(|_| value.as_f64().map(Self::Float))
            .unwrap_or_else(|_| Self::Text(text(value).map_or_else(|| term(value), str::to_owned)))
    }

    fn type_name(&self) -> &'static str {
        match self {
            Self::Int(_) => "int",
            Self::Float(_) => "float64",
            Self::Text(_) => "string",
        }
    }
}

/// As by `%v`.
impl fmt::Display for Operand {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int(number) => write!(out, "{number}"),
            Self::Float(number) => write!(out, "{number}"),
            Self::Text(text) => out.write_str(text),
        }
    }
}

/// A value as it is written in Rego.
fn term(value: &Value) -> String {
    let joined = |items: Vec<String>| items.join(", ");
    match value {
        Value::String(text) => quoted(text),
        Value::Array(items) => format!("[{}]", joined(items.iter().map(term).collect())),
        Value::Set(items) if items.is_empty() => "set()".to_owned(),
        Value::Set(items) => format!("{{{}}}", joined(items.iter().map(term).collect())),
        Value::Object(entries) => {
            let entries = entries
                .iter_sorted()
                .map(|(key, it)| format!("{}: {}", term(key), term(it)));
            format!("{{{}}}", joined(entries.collect()))
        }
        other => other.to_string(),
    }
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

#[derive(Clone, Copy)]
struct Directive<'a> {
    flags: &'a str,
    width: usize,
    precision: Option<usize>,
    verb: &'a str,
}

impl<'a> Directive<'a> {
    fn of(found: &Captures<'a>) -> Self {
        let part = |index| found.get(index).map_or("", |it| it.as_str());
        Self {
            flags: part(1),
            width: part(2).parse().unwrap_or(0),
            precision: part(3).strip_prefix('.').map(|it| it.parse().unwrap_or(0)),
            verb: part(4),
        }
    }

    /// None for what Go has and this does not.
    fn write(self, operand: &Operand) -> Option<String> {
        if self.flags.contains('#')
            || self
                .verb
                .contains(|it: char| it.is_ascii_digit() || "[*".contains(it))
        {
            return None;
        }
        let cut =
            |text: &str| String::from_iter(text.chars().take(self.precision.unwrap_or(usize::MAX)));
        Some(match (self.verb, operand) {
            ("T", _) => self.padded("", operand.type_name()),
            ("v" | "s", Operand::Text(text)) => self.padded("", &cut(text)),
            ("q", Operand::Text(text)) => self.padded("", &quoted(&cut(text))),
            ("x", Operand::Text(text)) => self.padded("", &hex::encode(text)),
            ("X", Operand::Text(text)) => self.padded("", &hex::encode_upper(text)),
            ("v" | "d" | "b" | "o" | "x" | "X", Operand::Int(number)) => {
                let (size, least) = (number.unsigned_abs(), self.precision.unwrap_or(0));
                let digits = match self.verb {
                    "b" => format!("{size:0least$b}"),
                    "o" => format!("{size:0least$o}"),
                    "x" => format!("{size:0least$x}"),
                    "X" => format!("{size:0least$X}"),
                    _ => format!("{size:0least$}"),
                };
                self.padded(self.sign(*number < 0), &digits)
            }
            ("c" | "q", Operand::Int(code)) => {
                let letter = u32::try_from(*code).ok().and_then(char::from_u32)?;
                let quote = if self.verb == "q" { "'" } else { "" };
                self.padded("", &format!("{quote}{letter}{quote}"))
            }
            ("f" | "F", Operand::Float(number)) => {
                let digits = format!("{:.*}", self.precision.unwrap_or(6), number.abs());
                self.padded(self.sign(*number < 0.0), &digits)
            }
            ("v", Operand::Float(number)) if self.precision.is_none() => {
                self.padded(self.sign(*number < 0.0), &number.abs().to_string())
            }
            ("O" | "U", Operand::Int(_))
            | ("v" | "b" | "e" | "E" | "g" | "G" | "x" | "X", Operand::Float(_)) => return None,
            (verb, _) => {
                let value = Self { verb: "v", ..self }.write(operand)?;
                format!("%!{verb}({}={value})", operand.type_name())
            }
        })
    }

    fn sign(self, is_negative: bool) -> &'static str {
        match is_negative {
            true => "-",
            false if self.flags.contains('+') && self.verb != "v" => "+",
            false if self.flags.contains(' ') => " ",
            false => "",
        }
    }

    fn padded(self, sign: &str, text: &str) -> String {
        let room = self.width.saturating_sub(sign.len() + text.chars().count());
        if self.flags.contains('-') {
            format!("{sign}{text}{}", " ".repeat(room))
        } else if self.flags.contains('0') {
            format!("{sign}{}{text}", "0".repeat(room))
        } else {
            format!("{}{sign}{text}", " ".repeat(room))
        }
    }
}
