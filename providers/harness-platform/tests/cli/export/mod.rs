//! `export` and `doctor`.

mod command;
mod doctor;
mod every_type;
mod organization;
mod people;
mod secrets;
mod text;

use harness_testkit::{Provider, Result, Workspace};

const PLATFORM: Provider = Provider::Platform;

/// An account that holds `examples/organization`.
fn organization() -> Result<Workspace> {
    let workspace = Workspace::new(PLATFORM)?;
    workspace.copy_example("organization")?.apply()?;
    Ok(workspace)
}
