//! What a lifecycle sent and what the server made of it, for a person to read in a snapshot.

use std::fmt;

use harness_emulator::{Exchange, Request};
use serde_json::Value;

use super::server_state::ServerState;
use crate::json;

/// Per step, the subject's write requests (`>`), and the objects that the server has gained
/// (`+`), changed (`~`) or lost (`-`).
#[derive(Debug)]
pub struct Transcript {
    type_name: String,
    live: bool,
    lines: Vec<String>,
}

impl Transcript {
    pub(super) fn new(type_name: &str, live: bool) -> Self {
        Self {
            type_name: type_name.to_owned(),
            live,
            lines: Vec::new(),
        }
    }

    pub fn type_name(&self) -> &str {
        &self.type_name
    }

    /// Whether it ran on a real account, whose requests and objects it cannot see.
    pub fn is_live(&self) -> bool {
        self.live
    }

    pub(super) fn note(&mut self, note: &str) {
        self.lines.push(format!("({note})"));
    }

    pub(super) fn step(
        &mut self,
        title: &str,
        writes: &[&Exchange],
        before: &ServerState,
        after: &ServerState,
    ) {
        if !self.lines.is_empty() {
            self.lines.push(String::new());
        }
        self.lines.push(format!("== {title}"));
        for write in writes {
            self.request(write, after);
        }
        for difference in after.since(before) {
            let sign = match (difference.before, difference.after) {
                (None, _) => '+',
                (_, None) => '-',
                _ => '~',
            };
            self.lines.push(format!("{sign} {}", difference.key));
            if difference.after.is_some() {
                for (path, _, value) in difference.scalars() {
                    self.value(path, value, after);
                }
            }
        }
    }

    fn request(&mut self, write: &Exchange, remote: &ServerState) {
        let pairs = write
            .query
            .iter()
            .map(|(key, value)| format!("{key}={value}"));
        let query = pairs.collect::<Vec<_>>().join("&");
        let line = format!("> {} {}?{query}", write.method, write.path);
        self.lines.push(remote.steady(line.trim_end_matches('?')));

        let request = Request {
            headers: write.headers.clone(),
            body: write.body.clone().into(),
            ..Request::default()
        };
        if let Ok(parts) = request.parts() {
            for part in parts {
                self.body(&part.name, &part.text(), remote);
            }
        } else if !write.body.is_empty() {
            self.body("", &write.body, remote);
        }
    }

    fn body(&mut self, name: &str, text: &str, remote: &ServerState) {
        let mut body = serde_json::from_str(text).unwrap_or_else(|_| Value::from(text));
        // A GraphQL document is in the source already. Its name says enough.
        if let Some(fields) = body
            .as_object_mut()
            .filter(|f| f.contains_key("operationName"))
        {
            fields.remove("query");
        }
        self.value(name, &body, remote);
    }

    /// One line per scalar or list of scalars. Null and empty show, since the server tells them apart.
    fn value(&mut self, path: &str, value: &Value, remote: &ServerState) {
        match value {
            Value::Object(fields) if !fields.is_empty() => {
                for (name, field) in fields {
                    self.value(&json::join(path, name), field, remote);
                }
            }
            Value::Array(items) if items.iter().any(Value::is_object) => {
                for (index, item) in items.iter().enumerate() {
                    self.value(&json::join(path, &index.to_string()), item, remote);
                }
            }
            Value::String(text) if text.contains('\n') => {
                self.lines.push(format!("    {path} = |"));
                let lines = text
                    .lines()
                    .map(|line| format!("      {}", remote.steady(line)));
                self.lines
                    .extend(lines.map(|line| line.trim_end().to_owned()));
            }
            _ => self
                .lines
                .push(remote.steady(&format!("    {path} = {value}"))),
        }
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
