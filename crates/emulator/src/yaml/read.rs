use granit_parser::{ErrorKind, Event, Parser, ScanError, Span};
use serde_json::{Map, Value};

use super::scalar::{boolean, is_null, number};

/// Jackson reads the first document alone, an alias as its name, and `<<` as any other key.
#[derive(Clone, Copy)]
pub struct Reader {
    pub scalars: Scalars,
    /// Otherwise the last of two wins.
    pub refuses_duplicates: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scalars {
    /// As in a tree of nodes, where `1.10` is 1.1 and `no` is false.
    Typed,
    /// As in the fields of a class, where text keeps its spelling. A scalar is typed only if that
    /// loses nothing.
    AsWritten,
}

enum Open {
    List(Vec<Value>),
    /// With the key whose value comes next.
    Map(Map<String, Value>, Option<String>),
}

impl Reader {
    pub fn read(self, text: &str) -> Result<Value, String> {
        let mut text = text.to_owned();
        loop {
            match self.first_document(&text) {
                // SnakeYAML needs no blank before a comment that follows a quote or a bracket.
                Err(error) if matches!(error.kind(), ErrorKind::CommentNotSeparated) => {
                    let at = error.marker().byte_offset();
                    let at = at.filter(|at| text.get(*at..).is_some_and(|r| r.starts_with('#')));
                    text.insert(at.ok_or_else(|| error.to_string())?, ' ');
                }
                read => return read.map_err(|error| error.to_string()),
            }
        }
    }

    fn first_document(self, text: &str) -> Result<Value, ScanError> {
        let options = granit_parser::options! {
            emit_unresolved_aliases: true,
            block_scalar_eof_without_line_feed: true,
            bom_inside_document_as_content: true,
        };
        let mut open = Vec::new();
        for next in Parser::new_from_str_with_options(text, options) {
            let (event, span) = next?;
            if let Some(Open::Map(entries, key @ None)) = open.last_mut()
                && event.is_node()
            {
                *key = Some(self.key(entries, &event, &span)?);
                continue;
            }
            let value = match event {
                Event::SequenceStart { .. } => {
                    open.push(Open::List(Vec::new()));
                    continue;
                }
                Event::MappingStart { .. } => {
                    open.push(Open::Map(Map::new(), None));
                    continue;
                }
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => match open.pop() {
                    Some(Open::List(items)) => items.into(),
                    Some(Open::Map(entries, _)) => entries.into(),
                    None => break,
                },
                Event::Scalar {
                    value, style, tag, ..
                } => match style.is_plain() && tag.is_none() {
                    true => self.plain(&value),
                    false => value.into(),
                },
                Event::Alias { .. } | Event::UnresolvedAlias { .. } => {
                    span.slice(text).and_then(|alias| alias.get(1..)).into()
                }
                _ => continue,
            };
            match open.last_mut() {
                Some(Open::List(items)) => items.push(value),
                Some(Open::Map(entries, key)) => entries.extend(key.take().zip(Some(value))),
                None => return Ok(value),
            }
        }
        Ok(Value::Null)
    }

    fn key(
        self,
        entries: &Map<String, Value>,
        event: &Event,
        span: &Span,
    ) -> Result<String, ScanError> {
        let message = match event.scalar() {
            Some((key, _)) if self.refuses_duplicates && entries.contains_key(key) => {
                format!("Duplicate field '{key}'")
            }
            Some((key, _)) => return Ok(key.to_owned()),
            None => "Expected a field name".to_owned(),
        };
        Err(ScanError::new(span.start, message))
    }

    fn plain(self, text: &str) -> Value {
        if is_null(text) {
            return Value::Null;
        }
        let typed = (boolean(text).map(Value::from)).or_else(|| number(text).map(Value::from));
        let is_spelt_so = |typed: &Value| typed.to_string().as_str() == text;
        let typed = typed.filter(|typed| self.scalars == Scalars::Typed || is_spelt_so(typed));
        typed.unwrap_or_else(|| text.into())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read(scalars: Scalars, text: &str) -> Result<Value, String> {
        let refuses_duplicates = true;
        Reader {
            scalars,
            refuses_duplicates,
        }
        .read(text)
    }

    /// The expected values are those of Jackson 2.15.
    #[test]
    fn yaml_1_1_is_read_as_jackson_reads_it() {
        let text =
            "[1.10, 0x1F, 010, 09, 1_000, 1:30, no, 'no', y, 2, ~, !Ref 1, &a x, *a, *b]#c\n---\n[";
        let typed = json!([
            1.1, 31, 8, "09", 1000, "1:30", false, "no", "y", 2, null, "1", "x", "a", "b"
        ]);
        assert_eq!(read(Scalars::Typed, text), Ok(typed));
        let written = read(Scalars::AsWritten, "{a: [1.10, no, 2, true], <<: {on: }}");
        assert_eq!(
            written,
            Ok(json!({"a": ["1.10", "no", 2, true], "<<": {"on": null}}))
        );
        let twice = read(Scalars::Typed, "a: 1\n'a': 2").unwrap_err();
        assert!(twice.starts_with("Duplicate field 'a'"), "{twice}");
    }
}
