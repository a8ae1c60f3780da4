//! The one door for requests to Harness.

mod error;

pub use error::{Error, ErrorKind, Found};
