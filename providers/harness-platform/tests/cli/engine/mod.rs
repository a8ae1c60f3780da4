//! What the engine does for every type, shown on the simplest ones.

mod consistency;
mod debugging;
mod endless_lists;
mod ephemeral;
mod failures;
mod gateways;
mod gathering;
mod import_ids;
mod in_process;
mod listening;
mod planning;
mod process;
mod signals;
mod state;
mod write_only;

const BINARY: &str = env!("CARGO_BIN_EXE_terraform-provider-harness-platform");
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
fn on_server(workspace: &harness_testkit::Workspace) -> serde_json::Value {
    let path = "/ng/api/projects/books?orgIdentifier=default";
    workspace.emulator().call("GET", path, None).1["data"]["project"].clone()
}

fn change_outside(workspace: &harness_testkit::Workspace, key: &str, value: serde_json::Value) {
    let mut project = on_server(workspace);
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

/// A provider that a test has started by itself. Dropping it kills the process.
struct Started(std::process::Child);

impl Started {
    /// Gives its first line of output that holds `text` too, or all that it said if there is none.
    fn saying(
        command: &mut std::process::Command,
        text: &str,
    ) -> harness_testkit::Result<(Self, String)> {
        use std::io::BufRead;
        let mut started = Self(command.stdout(std::process::Stdio::piped()).spawn()?);
        let mut said = String::new();
        for line in std::io::BufReader::new(started.0.stdout.as_mut().unwrap()).lines() {
            let line = line?;
            if line.contains(text) {
                said = line;
                break;
            }
            said += &line;
        }
        Ok((started, said))
    }
}

impl Drop for Started {
    fn drop(&mut self) {
        // Both fail only if the process is already gone.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
