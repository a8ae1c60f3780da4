//! Where things are in the checkout and on the machine.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Names the `terraform` or `tofu` to test with.
pub const CLI_VARIABLE: &str = "HARNESS_TEST_CLI";

/// The root of the checkout.
pub fn root() -> &'static Path {
    let testkit = Path::new(env!("CARGO_MANIFEST_DIR"));
    testkit.ancestors().nth(2).unwrap_or(testkit)
}

/// The folder that cargo put the workspace's binaries in, for the running profile.
pub fn binaries() -> Result<PathBuf> {
    let mut folder = env::current_exe()?;
    folder.pop();
    if folder.ends_with("deps") {
        folder.pop();
    }
    Ok(folder)
}

/// Cargo's target folder.
pub fn target() -> Result<PathBuf> {
    let mut folder = binaries()?;
    folder.pop();
    Ok(folder)
}

/// Where lifecycles record their exchanges, as `<provider>/<type>.jsonl`.
pub fn recordings() -> Result<PathBuf> {
    Ok(target()?.join("recordings"))
}

/// Where `cargo xtask` installs a CLI on a machine that has none.
pub fn installed_cli() -> Result<PathBuf> {
    Ok(target()?.join("cli").join(executable("tofu")))
}

/// The CLI named by [`CLI_VARIABLE`], else the one on the `PATH`, else the installed one.
pub fn cli() -> Result<PathBuf> {
    if let Some(chosen) = env::var_os(CLI_VARIABLE) {
        let chosen = PathBuf::from(chosen);
        return on_path(&chosen)
            .map_or_else(|| chosen.canonicalize(), Ok)
            .with_context(|| format!("{CLI_VARIABLE} names {}", chosen.display()));
    }
    let installed = installed_cli()?;
    ["terraform", "tofu"]
        .into_iter()
        .find_map(|name| on_path(Path::new(&executable(name))))
        .or_else(|| installed.is_file().then_some(installed))
        .context("neither terraform nor tofu is on the PATH; `cargo xtask test` installs one")
}

fn on_path(program: &Path) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(program))
        .find(|candidate| candidate.is_absolute() && candidate.is_file())
}

fn executable(name: &str) -> String {
    format!("{name}{}", env::consts::EXE_SUFFIX)
}
