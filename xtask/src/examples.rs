//! The whole configurations under `examples/`, on the oldest CLI and the newest ones.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use harness_testkit::tools::{NEWEST_TERRAFORM, OLDEST_TERRAFORM, OPENTOFU, Tool};
use harness_testkit::{Provider, Workspace, paths};

use crate::{cargo, install};

pub fn run() -> Result<()> {
    cargo::build(&Provider::ALL)?;
    let examples = whole_configurations()?;
    let mut failures = 0;
    for cli in [OLDEST_TERRAFORM, NEWEST_TERRAFORM, OPENTOFU] {
        for example in &examples {
            let (name, package) = (example.strip_prefix(paths::root())?.display(), cli.package);
            match cycle(&cli, example) {
                Ok(()) => println!("{name} applies, settles and destroys on {package}"),
                Err(error) => {
                    eprintln!("{name} fails on {package}: {error:#}");
                    failures += 1;
                }
            }
        }
    }
    ensure!(failures == 0, "{failures} runs failed");
    Ok(())
}

fn whole_configurations() -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(paths::root().join("examples"))?;
    let mut folders = (entries.map(|entry| Ok(entry?.path()))).collect::<Result<Vec<_>>>()?;
    let is_per_type = |folder: &Path| Provider::ALL.iter().any(|p| folder.ends_with(p.name()));
    folders.retain(|folder| folder.is_dir() && !is_per_type(folder));
    folders.sort();
    ensure!(!folders.is_empty(), "there are no whole configurations");
    Ok(folders)
}

fn cycle(cli: &Tool, example: &Path) -> Result<()> {
    let mut workspace = Workspace::bare()?;
    workspace.set_cli(cli.path()?);
    for provider in Provider::ALL {
        workspace.install(&install::binary(&paths::binaries()?, provider))?;
    }
    workspace.copy_example(example)?;
    workspace.init_and_cycle()
}
