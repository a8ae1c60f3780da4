//! Documents to and from YAML text.

use harness_transport::{Error, ErrorKind};
use serde_json::Value;
use yaml_model::Charset;

use crate::Document;

/// Writes `document` so that Harness reads every string as that string.
pub fn to_yaml(document: &Document) -> String {
    yaml_model::print(&document.clone().into(), Charset::Ascii)
}

/// Reads a file that Harness printed, which holds one mapping.
pub fn from_yaml(text: &str) -> Result<Document, Error> {
    let message = match yaml_model::Document::parse(text).and_then(|file| file.to_json()) {
        Ok(Value::Object(document)) => return Ok(document),
        Ok(Value::Null) => return Ok(Document::new()),
        Ok(_) => "The YAML cannot be read: it is not a mapping.".to_owned(),
        Err(error) => error.to_string(),
    };
    Err(Error::new(ErrorKind::BadReply, message))
}
