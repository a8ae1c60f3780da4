use super::{Exception, properties};

pub const EXCEPTIONS: &[Exception] = &[properties(
    &["the body"],
    &["migrationType", "toml"],
    "the Go provider: it updates a database schema with the DbSchemaIn of a create",
)];
