//! YAML as it was written. Knows nothing of Terraform.
//!
//! A [`Document`] keeps each scalar's text and each node's place. It is read as Jackson reads it,
//! which is how Harness does: by YAML 1.1, with text for keys, and an alias as its own name.

mod changes;
mod document;
mod edit;
mod error;
mod json;
mod meaning;
mod parse;
mod path;
mod plain;
mod print;
mod reprint;

pub use changes::{Change, Changed};
pub use document::{Document, Node};
pub use error::{Error, Result};
pub use meaning::{Key, Meaning};
pub use parse::{DEPTH_LIMIT, SIZE_LIMIT};
pub use path::{Path, Step};
pub use plain::{boolean, is_text};
pub use print::{Charset, print};
pub use reprint::{Moment, Printer, Reading};
