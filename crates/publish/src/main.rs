//! The commands that `cargo xtask` hands on.

use anyhow::Result;
use clap::Parser;
use harness_publish::{Mode, Project, changelog, docs, mirror, release, schema};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write each provider's registry pages, and check all links
    Docs {
        /// Write nothing, and fail if a page is stale
        #[arg(long)]
        check: bool,
    },
    /// Write each provider's changelog from the notes in .changelog/
    Changelog {
        /// Write nothing, and fail if a changelog is stale
        #[arg(long)]
        check: bool,
        /// Record this version's schemas too, for later versions to be held to
        #[arg(long, conflicts_with = "check")]
        freeze: bool,
    },
    /// Build both providers, and write what the registries take to target/dist/
    Release(release::Options),
    /// Add a release to a mirror, beside the versions that it holds
    Mirror(mirror::Options),
}

fn main() -> Result<()> {
    let task = Task::parse();
    let project = Project::checkout()?;
    let mode = |check| if check { Mode::Check } else { Mode::Write };
    match task {
        Task::Docs { check } => docs::run(&project, mode(check)),
        Task::Changelog { check, freeze } => {
            if freeze {
                schema::freeze(&project)?;
            }
            changelog::run(&project, mode(check))?;
            schema::check(&project)
        }
        Task::Release(options) => release::run(&project, &options),
        Task::Mirror(options) => mirror::run(&project, &options),
    }
}
