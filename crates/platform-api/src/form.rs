//! The bodies that carry files.

use harness_transport::Part;
use serde_json::{Value, json};

use crate::Document;
use crate::body::SCOPE_KEYS;

/// A `multipart/form-data` body.
pub struct Form(pub(crate) Vec<Part>);

impl Form {
    /// A secret file. With no `content`, an update keeps what Harness has.
    pub fn secret(secret: &Document, content: Option<Vec<u8>>) -> Self {
        let spec = field("spec", &json!({"secret": secret}).to_string());
        // A refusal may quote the request.
        content.iter().for_each(|it| redact::register_bytes(it));
        let file = content.map(|content| file("file", content));
        Self([spec].into_iter().chain(file).collect())
    }

    /// A file or a folder of the file store, with a part for each of `fields` but the scope. With
    /// no `content`, an update empties the file.
    pub fn file(fields: &Document, content: Option<Vec<u8>>) -> Self {
        let fields = fields.iter().filter_map(|(name, value)| match value {
            _ if SCOPE_KEYS.contains(&name.as_str()) => None,
            Value::Null => None,
            Value::String(text) => Some(field(name, text)),
            other => Some(field(name, &other.to_string())),
        });
        Self(
            fields
                .chain(content.map(|it| file("content", it)))
                .collect(),
        )
    }
}

/// The `Content-Disposition` of an upload.
pub fn attachment(file_name: &str) -> String {
    let name = file_name.replace('\\', "\\\\").replace('"', "\\\"");
    format!("attachment; filename=\"{name}\"")
}

fn field(name: &str, text: &str) -> Part {
    Part {
        name: name.to_owned(),
        content: text.into(),
        ..Part::default()
    }
}

/// Kept out of the log even in the file store, where users keep whatever they like.
fn file(name: &str, content: Vec<u8>) -> Part {
    Part {
        name: name.to_owned(),
        file_name: Some(name.to_owned()),
        content_type: Some("application/octet-stream".to_owned()),
        content,
        secret: true,
    }
}
