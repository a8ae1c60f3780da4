//! The provider block, in both providers where both take the setting.

mod credentials;
mod default_tags;
mod logs;
mod network;
mod profile;

use harness_testkit::{Provider, Result, Workspace};

const BOTH: [Provider; 2] = [Provider::FirstGen, Provider::Platform];

/// A seeded workspace that looks one object up, with `settings` in its provider block.
fn looking_up(provider: Provider, settings: &str) -> Result<Workspace> {
    let workspace = Workspace::seeded(provider)?;
    configure(&workspace, provider, settings)?;
    Ok(workspace)
}

fn configure(workspace: &Workspace, provider: Provider, settings: &str) -> Result<()> {
    let look_up = match provider {
        Provider::FirstGen => r#"data "harness_application" "found" { name = "shop" }"#,
        Provider::Platform => r#"data "harness_organization" "found" { identifier = "retail" }"#,
    };
    workspace.config(format!(
        "provider \"harness\" {{\n{settings}\n}}\n{look_up}"
    ))?;
    Ok(())
}

/// The setting that holds the provider's key, and the emulator's key for it.
fn key_of(workspace: &Workspace, provider: Provider) -> (&'static str, String) {
    match provider {
        Provider::FirstGen => ("api_key", workspace.emulator().api_key().into()),
        Provider::Platform => (
            "platform_api_key",
            workspace.emulator().platform_api_key().into(),
        ),
    }
}
