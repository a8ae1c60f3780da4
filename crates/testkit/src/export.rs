//! A provider's `export` and `doctor`, run as a user runs them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::{Action, Provider, Run, Running, State, Workspace, paths, tools};

impl Workspace {
    /// The provider's own program, set to run in this workspace.
    pub fn own_command(&self, provider: Provider, args: &[&str]) -> Result<Command> {
        let name = format!("terraform-provider-{}", provider.name());
        let mut command = self.program(&provider.plugin()?.folder.join(name));
        command.args(args);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(command)
    }

    pub fn start_program(&self, provider: Provider, args: &[&str]) -> Result<Running> {
        Running::start(self.own_command(provider, args)?)
    }

    /// Runs a command that must not write to the server, and leaves the rest to the caller.
    pub fn survey(&self, provider: Provider, args: &[&str]) -> Result<Run> {
        self.emulator().take_exchanges();
        let run = self.start_program(provider, args)?.finish()?;
        ensure!(self.writes().is_empty(), "it wrote {:#?}", self.writes());
        Ok(run)
    }

    /// Exports to a new folder, with `args` after `--out`.
    pub fn export(&self, provider: Provider, args: &[&str]) -> Result<Exported> {
        let folder = tempfile::tempdir()?;
        let out = folder.path().join("module");
        let shown = out.to_string_lossy();
        let mut run = self.survey(provider, &[&["export", "--out", &shown], args].concat())?;
        run.stdout = run.stdout.replace(&*shown, "DIR");
        let mut files = BTreeMap::new();
        read_all(folder.path(), "", &mut files)?;
        let within = |(path, bytes): (String, _)| match path.strip_prefix("module/") {
            Some(path) => Ok((path.to_owned(), bytes)),
            None => bail!("it wrote {path}, outside its folder"),
        };
        Ok(Exported {
            provider,
            run,
            files: files.into_iter().map(within).collect::<Result<_>>()?,
        })
    }
}

/// What an `export` printed and wrote.
pub struct Exported {
    provider: Provider,
    pub run: Run,
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Exported {
    pub fn succeeded(self) -> Result<Self> {
        ensure!(self.run.succeeded, "{}", self.run);
        Ok(self)
    }

    /// The text of one file, which is empty if there is no such file.
    pub fn text(&self, path: &str) -> String {
        let bytes = self.files.get(path).map_or(&[][..], Vec::as_slice);
        String::from_utf8_lossy(bytes).into_owned()
    }

    /// Every `.tf` file under its name, as one text.
    pub fn code(&self) -> String {
        let names = self.files.keys().filter(|name| name.ends_with(".tf"));
        let texts = names.map(|name| format!("# {name}\n{}", self.text(name)));
        texts.collect::<Vec<_>>().join("\n")
    }

    /// Fails unless it has all that the provider's guide shows of an export.
    pub fn assert_shown_in_guide(&self) -> Result<()> {
        let name = self.provider.name();
        let guide = paths::root().join(format!("docs/guides/{name}/adopting-an-account.md"));
        let (guide, code) = (fs::read_to_string(guide)?, self.code());
        let (_, rest) = guide.split_once("```terraform\n").context("no sample")?;
        let (sample, _) = rest.split_once("```").context("no end of the sample")?;
        for block in sample.split_inclusive("\n}\n").map(str::trim_start) {
            ensure!(code.contains(block), "only the guide has\n{block}");
        }
        Ok(())
    }

    /// A new workspace that holds the module, and whose account is empty.
    pub fn workspace(&self) -> Result<Workspace> {
        let workspace = Workspace::new(self.provider)?;
        for (path, bytes) in &self.files {
            workspace.write(path, bytes)?;
        }
        Ok(workspace)
    }

    /// The same with a copy of `source`'s account, which it has imported under `cli`.
    ///
    /// The module must be formatted, plan nothing but imports, apply with no write, and then settle.
    pub fn adopted(&self, source: &Workspace, cli: &tools::Tool) -> Result<Workspace> {
        let mut workspace = self.workspace()?;
        workspace.set_cli(cli.path()?);
        workspace.emulator().restore(&source.emulator().snapshot());
        // What the account holds may well draw a check's warning, but no argument may.
        workspace.expect_warning(" in harness_");
        workspace.run(&["fmt", "-check", "-diff", "-no-color"])?;
        let plan = workspace.outline(&[])?;
        if plan.changes.values().any(|it| *it != Action::Import) {
            let plan = workspace.plan()?;
            let changes = (plan.resources.iter()).filter(|(_, it)| !it.changed().is_empty());
            let changes = changes.map(|(address, change)| format!("{address}: {change}"));
            let actions = plan.actions();
            bail!("{actions:?}\n{}", changes.collect::<String>());
        }
        let imports = self.text("imports.tf").matches("import {\n").count();
        ensure!(imports > 0 && plan.changes.len() == imports, "{plan}");
        workspace.apply_with(&["saved.tfplan"])?;
        let writes = workspace.writes();
        ensure!(writes.is_empty(), "it wrote {writes:#?}");
        workspace.assert_settles()?;
        Ok(workspace)
    }

    /// Adopts it under the newest Terraform and under OpenTofu, and gives the state.
    pub fn adopted_by_both(&self, source: &Workspace) -> Result<State> {
        self.adopted(source, &tools::OPENTOFU)?;
        self.adopted(source, &tools::NEWEST_TERRAFORM)?.state()
    }
}

fn read_all(folder: &Path, prefix: &str, files: &mut BTreeMap<String, Vec<u8>>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        match entry.path().is_dir() {
            true => read_all(&entry.path(), &format!("{name}/"), files)?,
            false => drop(files.insert(name, fs::read(entry.path())?)),
        }
    }
    Ok(())
}
