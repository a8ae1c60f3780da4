//! A folder of configuration, an emulator and a real CLI.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail, ensure};
use harness_emulator::{Emulator, Exchange, Options};
use serde::de::DeserializeOwned;
use serde_json::json;
use tempfile::TempDir;

use crate::environment::Environment;
use crate::named_types::named_types;
use crate::{Diagnostics, Plan, Plugin, Provider, Run, Running, State, paths};

const PLAN: [&str; 3] = ["plan", "-json", "-lock=false"];
const APPLY: [&str; 4] = ["apply", "-json", "-auto-approve", "-lock=false"];
const DESTROY: [&str; 4] = ["destroy", "-json", "-auto-approve", "-lock=false"];
const PLAN_FILE: &str = "saved.tfplan";

/// A temporary Terraform workspace whose providers talk to its own emulator.
///
/// A command fails if the CLI does, or if it warns of something that was not expected.
pub struct Workspace {
    folder: TempDir,
    emulator: Emulator,
    cli: PathBuf,
    /// By local name.
    plugins: BTreeMap<String, Plugin>,
    pub(crate) environment: Environment,
    expected_warnings: Vec<String>,
}

impl Workspace {
    /// How the summary of a warning of drift ends.
    pub const DRIFT: &str = "was changed outside Terraform";

    /// A new account, with `provider` under the local name `harness`.
    pub fn new(provider: Provider) -> Result<Self> {
        Self::with_plugins([("harness", provider.plugin()?)])
    }

    /// The same, with the objects of the provider's [`world`](crate::world) already there.
    pub fn seeded(provider: Provider) -> Result<Self> {
        let workspace = Self::new(provider)?;
        crate::world::of(provider)(workspace.emulator())?;
        Ok(workspace)
    }

    /// The platform provider as `harness`, and the FirstGen one as `firstgen`.
    pub fn side_by_side() -> Result<Self> {
        Self::with_plugins([
            ("harness", Provider::Platform.plugin()?),
            ("firstgen", Provider::FirstGen.plugin()?),
        ])
    }

    /// Any providers, each under a local name.
    pub fn with_plugins<'a>(plugins: impl IntoIterator<Item = (&'a str, Plugin)>) -> Result<Self> {
        let (folder, emulator) = (TempDir::new()?, Emulator::start(Options::default())?);
        let mut workspace = Self {
            environment: Environment::new(folder.path(), &emulator),
            folder,
            emulator,
            cli: paths::cli()?,
            plugins: BTreeMap::new(),
            expected_warnings: Vec::new(),
        };
        workspace.set_plugins(plugins)?;
        Ok(workspace)
    }

    /// Swaps the providers. The next [`config`](Self::config) declares the new ones.
    pub fn set_plugins<'a>(
        &mut self,
        plugins: impl IntoIterator<Item = (&'a str, Plugin)>,
    ) -> Result<()> {
        let named = plugins.into_iter();
        self.plugins = named.map(|(name, p)| (name.to_owned(), p)).collect();
        let overrides: String = (self.plugins.values())
            .map(|plugin| format!("    {} = {}\n", json!(plugin.source), json!(plugin.folder)))
            .collect();
        let settings =
            format!("provider_installation {{\n  dev_overrides {{\n{overrides}  }}\n}}\n");
        self.write(Environment::CLI_CONFIG, settings)
    }

    /// Runs later commands with another `terraform` or `tofu`.
    pub fn set_cli(&mut self, cli: PathBuf) {
        self.cli = cli;
    }

    pub fn emulator(&self) -> &Emulator {
        &self.emulator
    }

    /// The requests that asked for a change, oldest first. `take_exchanges` forgets them.
    pub fn writes(&self) -> Vec<Exchange> {
        let sent = self.emulator.exchanges().into_iter();
        sent.filter(Exchange::is_write).collect()
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Sets a variable for later commands. An endpoint may only be moved within loopback.
    pub fn env(&mut self, name: &str, value: impl Into<String>) -> Result<&mut Self> {
        self.environment.set(name, Some(value.into()))?;
        Ok(self)
    }

    pub fn env_remove(&mut self, name: &str) -> Result<&mut Self> {
        self.environment.set(name, None)?;
        Ok(self)
    }

    /// Has the CLI and its providers talk over TLS, as they do for a user.
    pub fn with_plugin_tls(&mut self) -> Result<&mut Self> {
        self.env_remove(Environment::NO_PLUGIN_TLS)
    }

    /// Fills [`Run::log`] with the providers' log at `level`, and with the CLI's own warnings.
    pub fn log(&mut self, level: &str) -> Result<&mut Self> {
        self.env("TF_LOG_PROVIDER", level)?
            .env("TF_LOG_CORE", "WARN")
    }

    /// Lets through warnings that have `text` in their summary or detail.
    pub fn expect_warning(&mut self, text: &str) -> &mut Self {
        self.expected_warnings.push(text.to_owned());
        self
    }

    /// Lets through the warnings of references to nothing, for a test in which they play no part.
    #[must_use]
    pub fn with_dangling_references(mut self) -> Self {
        self.expect_warning("and none is planned so far");
        self
    }

    /// Lets through the warnings that list what was changed in YAML or JSON outside Terraform.
    pub fn expect_drift(&mut self) -> &mut Self {
        self.expect_warning(Self::DRIFT)
    }

    /// Makes those warnings fail a command again.
    pub fn expect_no_drift(&mut self) -> &mut Self {
        self.expected_warnings.retain(|text| text != Self::DRIFT);
        self
    }

    /// Replaces the configuration. The providers are declared for it, unless it does so itself.
    pub fn config(&self, hcl: impl AsRef<str>) -> Result<&Self> {
        self.module("", hcl)?;
        Ok(self)
    }

    /// The same for the module in `folder`. Run `get` once the root module calls it.
    pub fn module(&self, folder: &str, hcl: impl AsRef<str>) -> Result<()> {
        let mut declarations = String::new();
        if !hcl.as_ref().contains("required_providers") {
            let sources: String = (self.plugins.iter())
                .map(|(name, plugin)| {
                    format!("    {name} = {{ source = \"{}\" }}\n", plugin.source)
                })
                .collect();
            declarations = format!("terraform {{\n  required_providers {{\n{sources}  }}\n}}\n");
        }
        self.write(Path::new(folder).join("providers.tf"), declarations)?;
        self.write(Path::new(folder).join("main.tf"), hcl.as_ref())
    }

    /// Writes any file, such as a script that the configuration reads.
    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Result<()> {
        let path = self.path().join(path);
        path.parent().map(fs::create_dir_all).transpose()?;
        Ok(fs::write(path, content)?)
    }

    pub fn apply(&self) -> Result<Run> {
        self.apply_with(&[])
    }

    pub fn apply_with(&self, args: &[&str]) -> Result<Run> {
        self.run(&[&APPLY, args].concat())
    }

    pub fn apply_fails(&self) -> Result<Diagnostics> {
        self.run_fails(&APPLY)
    }

    /// The plan in detail, at the cost of a second call. It must not write to the server.
    pub fn plan(&self) -> Result<Plan> {
        self.plan_with(&[])
    }

    pub fn plan_with(&self, args: &[&str]) -> Result<Plan> {
        self.detail(self.outline(args)?)
    }

    /// The plan's [`Run::changes`] and [`Run::drift`] alone, in one call.
    pub fn outline(&self, args: &[&str]) -> Result<Run> {
        let mark = self.writes().len();
        let run = self.run(&[&PLAN[..], &["-out", PLAN_FILE], args].concat())?;
        let writes: Vec<_> = self.writes().into_iter().skip(mark).collect();
        ensure!(writes.is_empty(), "a plan wrote to the server: {writes:#?}");
        Ok(run)
    }

    pub fn plan_fails(&self) -> Result<Diagnostics> {
        self.run_fails(&PLAN)
    }

    /// Fails, showing the plan, unless no resource would change.
    pub fn assert_settles(&self) -> Result<()> {
        let run = self.outline(&[])?;
        if !run.changes.is_empty() {
            bail!("the plan is not empty:\n{}", self.detail(run)?);
        }
        Ok(())
    }

    /// Imports into the state. The configuration must declare `address`.
    pub fn import(&self, address: &str, id: &str) -> Result<Run> {
        self.run(&["import", "-no-color", "-lock=false", address, id])
    }

    /// Plans with an `import` block, since the `import` command has no `-json`.
    pub fn import_fails(&self, address: &str, id: &str) -> Result<Diagnostics> {
        self.write("import.tf", crate::hcl::import_block(address, id))?;
        let diagnostics = self.plan_fails();
        fs::remove_file(self.path().join("import.tf"))?;
        diagnostics
    }

    pub fn destroy(&self) -> Result<Run> {
        self.destroy_with(&[])
    }

    pub fn destroy_with(&self, args: &[&str]) -> Result<Run> {
        self.run(&[&DESTROY, args].concat())
    }

    pub fn destroy_fails(&self) -> Result<Diagnostics> {
        self.run_fails(&DESTROY)
    }

    pub fn state(&self) -> Result<State> {
        if self.state_path().exists() {
            State::load(&self.state_path())
        } else {
            Ok(State::default())
        }
    }

    pub fn set_state(&self, state: &State) -> Result<()> {
        state.save(&self.state_path())
    }

    pub fn state_path(&self) -> PathBuf {
        self.path().join("terraform.tfstate")
    }

    pub fn output<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        self.state()?.output(name)
    }

    /// Runs any command, which must succeed. Pass `-json` to have its diagnostics read.
    pub fn run(&self, args: &[&str]) -> Result<Run> {
        let run = self.try_run(args)?;
        ensure!(run.succeeded, "{run}");
        self.refuse_warnings(run)
    }

    /// Runs any command with `-json`, which must fail with an error.
    pub fn run_fails(&self, args: &[&str]) -> Result<Diagnostics> {
        let run = self.try_run(args)?;
        let refused = !run.succeeded && run.diagnostics.errors().next().is_some();
        ensure!(refused, "expected an error, but {run}");
        Ok(self.refuse_warnings(run)?.diagnostics)
    }

    /// Runs any command, and leaves the judging to the caller.
    pub fn try_run(&self, args: &[&str]) -> Result<Run> {
        Running::start(self.command(args))?.finish()
    }

    /// Starts an apply, to be watched or interrupted.
    pub fn spawn_apply(&self) -> Result<Running> {
        self.spawn(&APPLY)
    }

    pub fn spawn(&self, args: &[&str]) -> Result<Running> {
        let mut command = self.command(args);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Running::start(command)
    }

    /// The CLI, set to run in this workspace.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(&self.cli);
        command.args(args).current_dir(self.path());
        self.environment.apply_to(&mut command);
        if args.first() != Some(&"providers") {
            let types = Vec::from_iter(named_types(self.path()));
            command.env(provider_core::ONLY_TYPES, types.join(","));
        }
        command
    }

    fn detail(&self, outline: Run) -> Result<Plan> {
        Plan::new(outline, &self.run(&["show", "-json", PLAN_FILE])?.stdout)
    }

    fn refuse_warnings(&self, run: Run) -> Result<Run> {
        for warning in run.diagnostics.warnings() {
            let expected = self.expected_warnings.iter().any(|t| warning.mentions(t));
            ensure!(expected, "`{}` gave an unexpected\n{warning}", run.command);
        }
        Ok(run)
    }
}
