//! Workspaces whose providers come through a real `init`, as a user's do.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::environment::Environment;
use crate::{Example, Provider, Workspace};

/// With no services, the public registries are never asked for a provider that is missing.
const NO_PUBLIC_REGISTRY: &str = r#"
host "registry.terraform.io" { services = {} }
host "registry.opentofu.org" { services = {} }
"#;

impl Workspace {
    /// A new account, and a CLI that has no provider yet.
    pub fn bare() -> Result<Self> {
        let mut workspace = Self::with_plugins([])?;
        workspace.with_plugin_tls()?.cli_config("")?;
        Ok(workspace)
    }

    /// Runs later commands on the pinned Terraform that has identities, queries and actions.
    pub fn on_newest_terraform(&mut self) -> Result<&mut Self> {
        self.set_cli(crate::tools::NEWEST_TERRAFORM.path()?);
        Ok(self)
    }

    /// Replaces the CLI's own settings.
    pub fn cli_config(&self, hcl: &str) -> Result<()> {
        let settings = format!("{hcl}{NO_PUBLIC_REGISTRY}");
        self.write(Environment::CLI_CONFIG, settings)
    }

    /// Another program, with the workspace as its home.
    pub fn program(&self, path: &Path) -> Command {
        let mut command = Command::new(path);
        self.environment.apply_to(command.current_dir(self.path()));
        command
    }

    /// Runs the `install` command of a provider's binary.
    pub fn install(&self, binary: &Path) -> Result<()> {
        let mut command = self.program(binary);
        command.arg("install");
        if cfg!(windows) {
            // No variable moves the CLI's home there, but it searches this folder too.
            command.args(["--mirror", "terraform.d/plugins"]);
        }
        let output = command.output();
        let output = output.with_context(|| format!("cannot start {}", binary.display()))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "`install` failed: {complaint}");
        Ok(())
    }

    /// Runs `init`, applies the configuration, wants an empty plan, and destroys.
    pub fn init_and_cycle(&self) -> Result<()> {
        self.run(&["init", "-no-color"])?;
        let at_start = self.emulator().objects().len();
        self.apply()?;
        let is_applied = self.emulator().objects().len() > at_start;
        ensure!(is_applied, "the apply made nothing on the server");
        self.assert_settles()?;
        self.destroy()?;
        let left = self.emulator().objects().len().saturating_sub(at_start);
        ensure!(left == 0, "{left} objects are left on the server");
        Ok(())
    }

    /// Writes the provider's first example, for the provider at `source`.
    pub fn starter(&self, provider: Provider, source: &str) -> Result<&Self> {
        let type_name = match provider {
            Provider::FirstGen => "harness_application",
            Provider::Platform => "harness_organization",
        };
        let variants = Example::load(provider, type_name)?.variants;
        let example = &variants.first().context("there is no example")?.config;
        let required = format!("required_providers {{\nharness = {{ source = {source:?} }}\n}}");
        self.config(format!("terraform {{\n{required}\n}}\n{example}"))
    }
}
