//! The engine's laws through a real CLI. The loops in every lifecycle try them on all types.

mod account;
mod contents;
mod managed;
mod ownership;
mod released;
mod replanning;
mod secrets;

use harness_testkit::{Provider, Result, Workspace};
use serde_json::Value;

use crate::outside::{call, inherit, on_server};

fn workspace() -> Result<Workspace> {
    Workspace::seeded(Provider::Platform)
}

/// `<type>.example`, with these arguments.
fn resource(type_name: &str, arguments: &str) -> String {
    format!("resource \"harness_{type_name}\" \"example\" {{\n{arguments}\n}}\n")
}

fn project(more: &str) -> String {
    let own = "org_id = \"default\"\nidentifier = \"books\"\nname = \"Books\"";
    resource("project", &format!("{own}\n{more}"))
}

fn group(more: &str) -> String {
    let own = "identifier = \"ops\"\nname = \"Operations\"";
    resource("usergroup", &format!("{own}\n{more}"))
}

/// Edits the group of [`group`] without Terraform.
fn edit_group(workspace: &Workspace, edit: impl FnOnce(&mut Value)) {
    let (_, reply) = workspace
        .emulator()
        .call("GET", "/ng/api/user-groups/ops", None);
    let mut group = reply["data"].clone();
    edit(&mut group);
    call(workspace, "PUT", "/ng/api/user-groups", group);
}
