//! The kinds of object that arguments refer to, for `#[tf(refers_to = to::SECRET)]`.
//!
//! FirstGen allows few requests a minute, so a plan looks only for what is named in words that can
//! be misspelt, and of which one read finds every kind.

use provider_core::{Located, Place, Referent, Site, Target};

use crate::common::without_prefix;

const NAME: &[&str] = &["name"];

/// An object whose `id` is unique in the account.
const fn by_id(noun: &'static str, types: &'static [&'static str]) -> Target {
    Target::new(noun, types, in_account)
}

const fn by_name(target: Target) -> Target {
    Target {
        by: NAME,
        is_sought: true,
        ..target
    }
}

const fn by_name_in_application(target: Target) -> Target {
    Target {
        within: &["app_id"],
        ..by_name(target).located_by(in_application)
    }
}

pub const APPLICATION: Target = by_id("application", &["harness_application"]);
pub const DELEGATE_SCOPE: Target = by_id("delegate scope", &["harness_delegate_scope"]);
pub const ENVIRONMENT: Target = by_id("environment", &["harness_environment"]);
pub const GIT_CONNECTOR: Target = by_id("Git connector", &["harness_git_connector"]);
pub const INFRASTRUCTURE: Target = by_id(
    "infrastructure definition",
    &["harness_infrastructure_definition"],
);
pub const PROVISIONER: Target = by_id("provisioner", &["harness_provisioner_*"]);
pub const SERVICE: Target = by_id("service", &["harness_service_*"]);
pub const SSH_CREDENTIAL: Target = by_id("SSH credential", &["harness_ssh_credential"]);
pub const USER: Target = by_id("user", &["harness_user"]);
pub const USER_GROUP: Target = by_id("user group", &["harness_user_group"]);

pub const CLOUD_PROVIDER_NAME: Target =
    by_name(by_id("cloud provider", &["harness_cloudprovider_*"]));
pub const ENVIRONMENT_NAME: Target = by_name_in_application(ENVIRONMENT).unsought();
pub const GIT_CONNECTOR_NAME: Target = by_name(GIT_CONNECTOR);
pub const INFRASTRUCTURE_NAME: Target = by_name_in_application(INFRASTRUCTURE).unsought();
pub const PROVISIONER_NAME: Target = by_name_in_application(PROVISIONER).unsought();
pub const SERVICE_NAME: Target = by_name_in_application(SERVICE);
/// It may be a WinRM credential, which no type reads.
pub const SSH_CREDENTIAL_NAME: Target = by_name(SSH_CREDENTIAL).unsought();

/// Workflows and pipelines have no type of their own.
pub const WORKFLOW: Target = by_id("workflow", &["harness_yaml_config"]);
pub const PIPELINE: Target = by_id("pipeline", &["harness_yaml_config"]);
pub const WORKFLOW_NAME: Target = by_name_in_application(WORKFLOW).unsought();

/// From the path of a file in its folder.
pub const ENVIRONMENT_OF_FILE: Target =
    ENVIRONMENT_NAME.located_by(|site| in_folder(site, "Environments"));
pub const SERVICE_OF_FILE: Target =
    (SERVICE_NAME.unsought()).located_by(|site| in_folder(site, "Services"));

/// By its id, or by its name with or without its manager's prefix.
pub const SECRET: Target = Target {
    by: &["id", "name"],
    ..Target::new("secret", &["harness_encrypted_text"], secret)
};
pub const SECRET_IF_ENCRYPTED: Target = SECRET.located_by(|site| {
    (site.block.get("type").text() == "ENCRYPTED_TEXT").then(|| secret(site))?
});

fn secret(site: &Site<'_>) -> Option<Located> {
    named(without_prefix(site.text), Vec::new(), "the account")
}

fn in_account(site: &Site<'_>) -> Option<Located> {
    named(site.text, Vec::new(), "the account")
}

fn in_application(site: &Site<'_>) -> Option<Located> {
    let app_id = Some(site.object.get("app_id").text()).filter(|id| !id.is_empty())?;
    named(site.text, vec![app_id.to_owned()], "its application")
}

fn in_folder(site: &Site<'_>, folder: &str) -> Option<Located> {
    let mut names = site.text.split('/').skip(3).skip_while(|it| *it != folder);
    let text = names.nth(1)?;
    in_application(&Site { text, ..*site })
}

/// `None` for an expression, which a workflow resolves.
fn named(text: &str, parts: Vec<String>, description: &str) -> Option<Located> {
    let description = description.to_owned();
    (!text.contains("${")).then(|| {
        Located::At(Referent {
            place: Place { parts, description },
            name: text.trim().to_owned(),
        })
    })
}
