use harness_emulator::Request;
use harness_testkit::{Action, Fault, Result, Workspace};
use serde_json::json;

use super::workspace;

const FILE: &str = "harness_file_store_file.example";

fn file(arguments: &str) -> String {
    format!(
        r#"resource "harness_file_store_file" "example" {{
          identifier        = "values"
          name              = "values"
          parent_identifier = "Root"
          {arguments}
        }}"#
    )
}

fn content(workspace: &Workspace) -> Vec<u8> {
    let download = Request::new("GET", "/ng/api/file-store/files/values/download");
    workspace.emulator().send(download).body
}

#[test]
fn a_folder_with_no_creator_has_an_empty_one() -> Result<()> {
    let workspace = workspace()?;
    workspace.emulator().inject(Fault::rewrite(|reply| {
        reply["data"]["createdBy"].take();
        reply["data"]["lastModifiedBy"].take();
    }));
    let config = r#"resource "harness_file_store_folder" "example" {
      identifier        = "scripts"
      name              = "scripts"
      parent_identifier = "Root"
    }"#;
    workspace.config(config)?.apply()?;
    let state = workspace.state()?;
    let folder = state.resource("harness_file_store_folder.example")?;
    for author in ["created_by", "last_modified_by"] {
        assert_eq!(*folder.get(author), json!([{"email": "", "name": ""}]));
    }
    workspace.assert_settles()
}

#[test]
fn only_an_edit_of_the_local_file_plans_an_update() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(file(r#"file_content_path = "values.yaml""#))?;
    assert!(workspace.plan_fails()?.mention("Cannot read `values.yaml`"));

    workspace.write("values.yaml", "replicas: 1\r\n")?;
    workspace.apply()?;
    workspace.assert_settles()?;

    // Terraform would store the letter and its accent as one character.
    let edited = "name: cafe\u{301}\r\n";
    workspace.write("values.yaml", edited)?;
    assert_eq!(workspace.apply()?.action(FILE), Action::Update);
    assert_eq!(content(&workspace), edited.as_bytes());
    workspace.assert_settles()
}

#[test]
fn content_that_is_not_text_arrives_whole_and_outlives_its_argument() -> Result<()> {
    const ARCHIVE: &[u8] = b"\x1f\x8b\x08\x00\xff\xfe";
    let workspace = workspace()?;
    workspace.write("chart.tgz", ARCHIVE)?;
    workspace.config(file(r#"file_content_path = "chart.tgz""#))?;
    workspace.apply()?;
    assert_eq!(content(&workspace), ARCHIVE);
    workspace.assert_settles()?;

    workspace.config(file(r#"description = "Edited in Harness.""#))?;
    assert_eq!(workspace.apply()?.action(FILE), Action::Update);
    assert_eq!(content(&workspace), ARCHIVE);
    Ok(())
}

#[test]
fn empty_content_empties_the_file() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(file(r#"content = "old""#))?.apply()?;
    workspace.config(file(r#"content = """#))?.apply()?;
    assert_eq!(content(&workspace), b"");
    workspace.assert_settles()
}
