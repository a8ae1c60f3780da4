//! What users get of the providers: registry pages, changelogs and releases.
//!
//! It links both providers to read their declarations. That is why it is not part of `xtask`, whose
//! other commands would then wait for them to build.

pub mod changelog;
pub mod docs;
mod files;
pub mod mirror;
mod project;
pub mod release;
pub mod schema;
mod types;

pub use crate::files::Mode;
pub use crate::project::{Product, Project};

/// Fails with every problem, if there are any.
fn refuse(what: &str, problems: &[String]) -> anyhow::Result<()> {
    anyhow::ensure!(problems.is_empty(), "{what}:\n  {}", problems.join("\n  "));
    Ok(())
}
