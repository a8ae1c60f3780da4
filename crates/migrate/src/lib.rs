//! Edits a configuration for the Go provider so that it uses ours. It never opens a state.
//!
//! `hcl-edit` finds the places, and the edits are made to the text, so every other byte stays.

mod blocks;
mod file;
mod names;
mod problems;
mod providers;
mod requirement;
mod short_names;
mod syntax;
mod tree;
mod types;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use provider_command::Namespace;

use crate::file::Change;
use crate::names::Names;
use crate::short_names::Shortened;
use crate::tree::Tree;
pub use crate::types::{Generation, Served};

/// The arguments of `migrate`.
#[derive(clap::Args, Default)]
pub struct Migrate {
    /// The root module
    #[arg(default_value = ".")]
    pub dir: PathBuf,
    /// Make the edits. Without this they are only shown
    #[arg(long)]
    pub write: bool,
    /// Where the providers are published, if not in the public registry
    #[arg(long, value_name = "HOST/NAMESPACE")]
    pub source: Option<Namespace>,
    /// Also rename `harness_platform_x` to `harness_x`, which ends the way back
    #[arg(long)]
    pub short_names: bool,
}

impl Migrate {
    /// Fails if something is left to do by hand, after it has done the rest.
    pub fn run(&self, served: &Served, out: &mut impl Write) -> Result<()> {
        let mut tree = Tree::load(&self.dir, self.source.as_ref())?;
        let names = Names::choose(&tree);
        let mut changes = Vec::new();
        let shortened = if self.short_names {
            short_names::choose(&tree, served)
        } else {
            Shortened::default()
        };
        for (path, module) in tree.modules.iter().filter(|(_, m)| m.remote.is_none()) {
            requirement::edit(module, names.of(path), served.version, self.source.as_ref());
            providers::edit(module, names.of(path), &names);
            changes.extend(short_names::edit(&tree, path, &shortened));
            for file in &module.files {
                changes.extend(file.change()?);
            }
        }
        let problems = problems::find(&tree, served, !changes.is_empty());
        tree.notes.extend(shortened.notes);
        changes.sort_by(|a, b| a.shown.cmp(&b.shown));

        if self.write {
            changes.iter().try_for_each(Change::write)?;
        }
        self.report(&changes, &tree.notes, &problems, out)?;
        ensure!(problems.is_empty(), "the migration is not complete");
        Ok(())
    }

    fn report(
        &self,
        changes: &[Change],
        notes: &[String],
        problems: &[String],
        out: &mut impl Write,
    ) -> io::Result<()> {
        for change in changes {
            writeln!(out, "{}", change.diff())?;
        }
        let files = match changes.len() {
            1 => "1 file".to_owned(),
            count => format!("{count} files"),
        };
        match (changes.is_empty(), self.write) {
            (true, _) => writeln!(out, "Nothing to change."),
            (_, true) => writeln!(out, "Changed {files}. Run `init -upgrade`, then `plan`."),
            (_, false) => writeln!(out, "Would change {files}. Add --write to do so."),
        }?;
        for (heading, lines) in [("Notes", notes), ("Left to do by hand", problems)] {
            if !lines.is_empty() {
                writeln!(out, "\n{heading}:\n- {}", lines.join("\n- "))?;
            }
        }
        Ok(())
    }
}
