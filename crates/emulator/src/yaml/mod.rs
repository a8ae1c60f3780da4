//! YAML as the server's libraries, Jackson and SnakeYAML, read and print it: by version 1.1.

mod print;
mod read;
mod scalar;

pub use print::{Printer, print};
pub use read::{Reader, Scalars};
pub use scalar::{boolean, number};
