use crate::{DEPTH_LIMIT, Path, SIZE_LIMIT};

pub type Result<T> = std::result::Result<T, Error>;

const MIB: usize = SIZE_LIMIT >> 20;

/// No message repeats a value, since YAML may hold secrets.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("The YAML cannot be read: {cause}, at line {line}, column {column}.")]
    Syntax {
        cause: String,
        line: usize,
        column: usize,
    },
    #[error("The YAML has the key `{key}` twice in one mapping, at lines {first} and {second}.")]
    DuplicateKey {
        key: String,
        first: usize,
        second: usize,
    },
    #[error("The YAML has a list, a mapping or an alias for a key, at line {line}.")]
    ComplexKey { line: usize },
    #[error("The YAML is over the size limit of {MIB} MiB.")]
    TooLarge,
    #[error("The YAML is over the depth limit of {DEPTH_LIMIT} levels, at line {line}.")]
    TooDeep { line: usize },
    #[error("The YAML's aliases take it over the expansion limit of {MIB} MiB, at line {line}.")]
    ExpandsTooFar { line: usize },
    #[error("The YAML has more than one document.")]
    SeveralDocuments,
    #[error("The YAML has no mapping at `{0}`.")]
    NoMapping(Path),
    #[error("The YAML cannot be edited without changing more than was asked, at `{0}`.")]
    Entangled(Path),
}
