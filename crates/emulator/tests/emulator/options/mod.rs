//! The options of the command, and what they put in an account.

#[cfg(unix)]
mod command;
mod git;
mod policies;
mod rego;
mod saved;
mod seed;
mod tokens;

use std::fs;
use std::path::{Path, PathBuf};

use harness_emulator::{Emulator, Options, Request, Snapshot};
use serde_json::{Value, json};

const SHOP: &str = "orgIdentifier=default&projectIdentifier=shop";
const PIPELINES: &str = "/v1/orgs/default/projects/shop/pipelines";

fn serve(account: Snapshot) -> Emulator {
    Emulator::serve(account, Options::default()).unwrap()
}

fn write(folder: &Path, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, content).unwrap();
    path
}

fn seed_onto(mut account: Snapshot, text: &str) -> Result<Snapshot, String> {
    let folder = tempfile::tempdir().unwrap();
    let seeded = account.seed(&write(folder.path(), "seed.yaml", text));
    seeded.map_err(|error| format!("{error:#}"))?;
    Ok(account)
}

fn seeded(text: &str) -> Emulator {
    serve(seed_onto(Snapshot::default(), text).unwrap())
}

fn with_shop() -> Emulator {
    seeded("projects: [default/shop]")
}

/// The reply to a call that must succeed.
#[track_caller]
fn ok(emulator: &Emulator, method: &str, target: &str, body: Value) -> Value {
    let (status, reply) = emulator.call(method, target, Some(body).filter(|it| !it.is_null()));
    assert!(status < 300, "{status} {reply}");
    reply
}

#[track_caller]
fn graphql(emulator: &Emulator, query: &str) -> Value {
    let reply = ok(emulator, "POST", "/api/graphql", json!({"query": query}));
    assert!(reply["errors"].is_null(), "{reply}");
    reply["data"].clone()
}

fn pipeline_yaml(identifier: &str, rest: &str) -> String {
    format!(
        "pipeline:\n  orgIdentifier: default\n  projectIdentifier: shop\n  identifier: {identifier}\n  name: {identifier}\n  {rest}\n"
    )
}

fn pipeline(identifier: &str, rest: &str) -> Value {
    let yaml = pipeline_yaml(identifier, rest);
    json!({"identifier": identifier, "name": identifier, "pipeline_yaml": yaml})
}

fn import(emulator: &Emulator, identifier: &str, path: &str) -> (u16, Value) {
    let source = json!({"git_import_info": {"repo_name": "definitions", "file_path": path}});
    let target = format!("{PIPELINES}/{identifier}/import");
    emulator.call("POST", &target, Some(source))
}

/// A token of the service account `deployer`, which is made if need be.
fn issue_token(emulator: &Emulator, identifier: &str, mut fields: Value) -> String {
    let account = emulator.account_id();
    let owner = json!({"identifier": "deployer", "name": "Deployer", "email": "d@service.example.com", "accountIdentifier": account});
    emulator.call("POST", "/ng/api/serviceaccount", Some(owner));
    let rest = json!({
        "identifier": identifier, "name": identifier, "accountIdentifier": account,
        "apiKeyType": "SERVICE_ACCOUNT", "parentIdentifier": "deployer", "apiKeyIdentifier": "key",
    });
    (fields.as_object_mut().unwrap()).extend(rest.as_object().unwrap().clone());
    let reply = ok(emulator, "POST", "/ng/api/token", fields);
    reply["data"].as_str().unwrap().to_owned()
}

fn works_as_key(emulator: &Emulator, key: &str) -> bool {
    let request = Request::new("GET", "/ng/api/organizations").with_header("x-api-key", key);
    match emulator.send(request).status {
        200 => true,
        401 => false,
        other => panic!("status {other}"),
    }
}
