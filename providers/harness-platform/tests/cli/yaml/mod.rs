//! What holds for every type that takes or carries YAML, in both providers.

mod carrying;
mod comparing;
mod drift;
mod faults;
mod identity;
mod known;
mod notes;
mod omitted;
mod reprints;
mod samples;

use harness_testkit::{Result, Workspace, world};

use crate::outside::{call, inherit, on_server};

/// Both providers, and what their examples refer to.
fn workspace() -> Result<Workspace> {
    let workspace = Workspace::side_by_side()?.with_dangling_references();
    world::first_gen(workspace.emulator())?;
    world::platform(workspace.emulator())?;
    Ok(workspace)
}

/// Leaves the objects where they are, and the state empty.
fn forget_all(workspace: &Workspace) -> Result<()> {
    let mut state = workspace.state()?;
    state.resources.clear();
    workspace.set_state(&state)
}
