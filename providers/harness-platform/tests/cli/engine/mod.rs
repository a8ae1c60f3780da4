//! What the engine does for every type, shown on the simplest ones.

mod endless_lists;
mod ephemeral;
mod failures;
mod gateways;
mod gathering;
mod import_ids;
mod in_process;
mod newcomers;
mod planning;
mod process;
mod signals;
mod state;
mod write_only;

const PROJECT: &str = "harness_project.example";

/// A project in the default organization, with `arguments` beside the required ones.
fn project(arguments: &str) -> String {
    format!(
        r#"resource "harness_project" "example" {{
          org_id     = "default"
          identifier = "books"
          name       = "Books"
          {arguments}
        }}"#
    )
}

/// The project as the server holds it, or null.
fn held(workspace: &harness_testkit::Workspace) -> serde_json::Value {
    let path = "/ng/api/projects/books?orgIdentifier=default";
    workspace.emulator().call("GET", path, None).1["data"]["project"].clone()
}

fn change_outside(workspace: &harness_testkit::Workspace, key: &str, value: serde_json::Value) {
    let mut project = held(workspace);
    project[key] = value;
    let (path, body) = (
        "/ng/api/projects/books?orgIdentifier=default",
        serde_json::json!({"project": project}),
    );
    assert_eq!(workspace.emulator().call("PUT", path, Some(body)).0, 200);
}

/// The text of every file in the archive `saved.tfplan`.
fn saved_plan(workspace: &harness_testkit::Workspace) -> harness_testkit::Result<String> {
    let file = std::fs::File::open(workspace.path().join("saved.tfplan"))?;
    let (mut plan, mut bytes) = (zip::ZipArchive::new(file)?, Vec::new());
    for at in 0..plan.len() {
        std::io::copy(&mut plan.by_index(at)?, &mut bytes)?;
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
