//! The platform provider under the Go provider's address, through a real `init`.

mod advice;
mod first_gen;
mod install;
mod pins;
mod unedited;

use std::io::{Cursor, Write};
use std::{env, fs};

use anyhow::ensure;
use harness_testkit::{Provider, Result, Workspace};
use provider_command::host_platform;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::estate::{PEER, binary};

const LOCK: &str = ".terraform.lock.hcl";
const INIT: [&str; 2] = ["init", "-no-color"];
const HERE: &str = "--as harness/harness --dir .";

const ORGANIZATION: &str = r#"
resource "harness_platform_organization" "retail" {
  identifier = "retail"
  name       = "Retail"
}
"#;

fn requiring(version: &str) -> String {
    let harness = format!(r#"harness = {{ source = "harness/harness", version = "{version}" }}"#);
    format!("terraform {{\nrequired_providers {{\n{harness}\n}}\n}}\n")
}

/// Runs `init` where the Go provider can be had, as from its registry. Only the peer can do more.
fn init_with_go(workspace: &Workspace) -> Result<()> {
    let program = env::var_os(PEER).map_or(Ok(b"The Go provider".to_vec()), fs::read)?;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let name = "terraform-provider-harness_v0.45.1";
    zip.start_file(name, options.unix_permissions(0o755))?;
    zip.write_all(&program)?;
    let zip = zip.finish()?.into_inner();
    let name = format!("terraform-provider-harness_0.45.1_{}.zip", host_platform());
    for host in ["registry.terraform.io", "registry.opentofu.org"] {
        workspace.write(format!("registry/{host}/harness/harness/{name}"), &zip)?;
    }
    let path = serde_json::json!(workspace.path().join("registry"));
    let method = format!("filesystem_mirror {{ path = {path} }}");
    workspace.cli_config(&format!("provider_installation {{\n{method}\n}}\n"))?;
    workspace.run(&INIT)?;
    workspace.cli_config("")
}

/// A workspace that was last used with the Go provider.
fn on_go(config: &str) -> Result<Workspace> {
    let workspace = Workspace::bare()?;
    init_with_go(workspace.config(config)?)?;
    Ok(workspace)
}

fn swap(workspace: &Workspace) -> Result<()> {
    command(workspace, Provider::Platform, &format!("install {HERE}"))?;
    workspace.run(&INIT).map(drop)
}

/// What a command of the provider's prints. Its error is what it complains of.
fn command(workspace: &Workspace, provider: Provider, line: &str) -> Result<String> {
    let mut command = workspace.program(&binary(provider)?);
    let output = command.args(line.split_whitespace()).output()?;
    let complaint = String::from_utf8(output.stderr)?;
    ensure!(output.status.success(), "{complaint}");
    Ok(String::from_utf8(output.stdout)?)
}

fn read(workspace: &Workspace, file: &str) -> Result<String> {
    Ok(fs::read_to_string(workspace.path().join(file))?)
}
