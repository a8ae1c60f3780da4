//! Edits a configuration for the Go provider so that it uses ours. It never opens a state.
//!
//! An outline of each file gives the places, and the edits are made to the text, so every other
//! byte stays.

mod blocks;
mod change;
mod constraint;
mod diff;
mod drop_in;
mod file;
mod folders;
mod generate_blocks;
mod generated;
mod groups;
mod layout;
mod mock_guard;
mod module;
mod names;
mod pins;
mod problems;
mod providers;
mod report;
mod requirement;
mod short_names;
mod soundness;
mod syntax;
mod terragrunt;
mod test_files;
mod text;
mod tree;
mod types;
mod write;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use provider_command::Namespace;

use crate::change::Change;
use crate::names::Names;
pub use crate::pins::constraints;
use crate::report::Findings;
use crate::requirement::Wanted;
use crate::short_names::Shortened;
use crate::tree::Tree;
pub use crate::types::{Generation, Served};

/// The arguments of `migrate`.
#[derive(clap::Args, Default)]
pub struct Migrate {
    /// The root module, or with --recursive any folder
    #[arg(default_value = ".")]
    pub dir: PathBuf,
    /// Make the edits. Without this they are only shown
    #[arg(long)]
    pub write: bool,
    /// Fail if there are edits to make
    #[arg(long, conflicts_with = "write")]
    pub check: bool,
    /// Take in every module under the folder
    #[arg(long)]
    pub recursive: bool,
    /// Where the providers are published, if not in the public registry
    #[arg(long, value_name = "HOST/NAMESPACE")]
    pub source: Option<Namespace>,
    /// Also rename `harness_platform_x` to `harness_x`, which ends the way back
    #[arg(long)]
    pub short_names: bool,
    /// The user's plugin folder, in which a drop-in may be.
    #[arg(skip)]
    pub plugin_folder: Option<PathBuf>,
}

impl Migrate {
    /// Fails if the result is not known to work, after it has done what it can.
    pub fn run(&self, served: &Served, out: &mut impl Write) -> Result<()> {
        let mut findings = Findings::default();
        let tree = Tree::load(
            &self.dir,
            self.recursive,
            self.source.as_ref(),
            &mut findings,
        )?;
        let changes = self.changes(&tree, served, &mut findings)?;
        if self.write {
            write::all(&changes)?;
        }
        match report::print(&changes, self.write, &findings, out) {
            // The reader has seen enough, as `head` has.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            printed => printed?,
        }
        ensure!(!findings.has_problems(), "the migration is not complete");
        ensure!(!self.check || changes.is_empty(), "there are edits to make");
        Ok(())
    }

    fn changes(
        &self,
        tree: &Tree,
        served: &Served,
        findings: &mut Findings,
    ) -> Result<Vec<Change>> {
        let groups = groups::of(tree);
        let names = Names::choose(tree, &groups);
        let wanted = Wanted::new(tree, served.version, self.source.as_ref());
        let shortened = match self.short_names {
            true => short_names::choose(tree, served, findings),
            false => Shortened::default(),
        };
        let at_risk = mock_guard::at_risk(tree, &names);
        problems::find(tree, &names, &wanted, served, findings);
        drop_in::find(tree, &names, self.plugin_folder.as_deref(), findings);

        let mut all = Vec::new();
        for group in &groups {
            let mut changes = Vec::new();
            for module in group.iter().filter(|module| module.remote.is_none()) {
                let local_names = names.of(&module.folder);
                changes.extend(short_names::edit(tree, module, &shortened));
                wanted.edit(module, local_names);
                // After those two, so that its copies of blocks have their edits.
                providers::edit(module, &names);
                generated::edit(module, local_names);
                if at_risk.contains(module.folder.as_path()) {
                    changes.extend(mock_guard::add(module));
                }
                for file in module.all_files() {
                    changes.extend(Change::of(file)?);
                }
            }
            if soundness::is_readable(group, findings)
                && soundness::links_agree(group, &changes, findings)
            {
                all.extend(changes);
            }
        }
        all.sort_by(|a, b| a.shown.cmp(&b.shown));
        soundness::note_outside_links(&tree.base, &all, findings);
        Ok(all)
    }
}
