//! Getting the providers as a user does, outside the checkout, and applying an example with each.

use anyhow::{Context, Result, ensure};
use harness_testkit::{Provider, Workspace, paths};
use serde_json::json;

use crate::{cargo, cli, install};

#[derive(clap::Args)]
pub struct Args {
    /// Use `cargo install --git URL` in place of the release. It builds everything again
    #[arg(long, value_name = "URL")]
    git: Option<String>,
    /// The address that the release was made for
    #[arg(
        long,
        value_name = "HOST/NAMESPACE",
        default_value = "harness",
        conflicts_with = "git"
    )]
    source: String,
}

pub fn run(args: &Args) -> Result<()> {
    cli::ensure()?;
    for provider in Provider::ALL {
        let workspace = Workspace::bare()?;
        match &args.git {
            Some(url) => from_git(&workspace, provider, url)?,
            None => from_release(&workspace)?,
        }
        let source = format!("{}/{}", args.source, provider.name());
        let cycled = workspace.starter(provider, &source)?.init_and_cycle();
        cycled.with_context(|| format!("{source} does not work"))?;
        println!("{source} installs, applies, settles and destroys");
    }
    Ok(())
}

fn from_release(workspace: &Workspace) -> Result<()> {
    let mirror = paths::target()?.join("dist/mirror");
    ensure!(mirror.is_dir(), "run `cargo xtask release` first");
    let method = format!("filesystem_mirror {{ path = {} }}", json!(mirror));
    workspace.cli_config(&format!("provider_installation {{\n{method}\n}}\n"))
}

fn from_git(workspace: &Workspace, provider: Provider, url: &str) -> Result<()> {
    let root = workspace.path().join("cargo");
    // Apart from our own build, which it would spoil, but shared by the two providers.
    let target = paths::target()?.join("git-install");
    cargo::run([
        "install",
        "--locked",
        "--debug",
        &format!("--git={url}"),
        &format!("--root={}", root.display()),
        &format!("--target-dir={}", target.display()),
        &cargo::package(provider),
    ])?;
    workspace.install(&install::binary(&root.join("bin"), provider))
}
