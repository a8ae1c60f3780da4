mod content;
mod edits;
mod inventory;
mod playbook;

use harness_platform_api::Platform;
use provider_core::{Block, Result, Tags, Types, codec};

use super::inputs;
use super::{Named, no_repeats};
use crate::common::InProject;
use crate::rest::RestTypes;
use crate::to;

pub fn types(types: &mut Types<Platform>) {
    types.rest::<inventory::Inventory>();
    types.rest::<playbook::Playbook>();
}

#[derive(Block)]
struct Tagged {
    #[tf(flatten)]
    named: Named<InProject>,
    /// Tags, each `key:value` or `key`.
    #[tf(with = codec::PLAIN, always)]
    tags: Tags,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Variable {
    #[tf(flatten)]
    plain: inputs::Variable,
    /// The name of a file to which the value is written for the run.
    file_name: Option<String>,
}

fn check_keys(block: &'static str, variables: &[Variable]) -> Result<()> {
    no_repeats(
        block,
        "key",
        variables.iter().map(|variable| &*variable.plain.key),
    )
}

/// A file in Git, but for its path.
#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Repository {
    /// The repository that holds the file.
    repository: Option<String>,
    /// The connector to that repository. Leave it out for Harness Code.
    #[tf(refers_to = to::CONNECTOR)]
    repository_connector: Option<String>,
    /// The branch to read.
    repository_branch: Option<String>,
    /// The tag or commit to read.
    repository_commit: Option<String>,
}
