//! How `/v1` writes Git details: in the body, and under other names than the rest of the API.

use harness_platform_api::Git;
use serde_json::json;

use crate::common::*;
use crate::git::{TO_GIT, is_remote};

/// For `on_send`: the path names the scope.
pub fn leave_scope_to_the_path<T>(_: &T, body: &mut Document) -> Result<()> {
    body.take("orgIdentifier");
    body.take("projectIdentifier");
    Ok(())
}

/// The body of a create. `yaml_key` is the type's own name for `yaml`.
pub fn creation(body: Document, yaml_key: &str, git: &Git) -> Result<Document> {
    let mut body = with_yaml_as(yaml_key, body).ok_or_else(|| {
        Error::new("There is no YAML to create it from.")
            .with_hint("Give its YAML, or set `import_from_git`.")
    })?;
    if is_remote(git) {
        body.put("git_details", new_file(git));
        let store =
            json!({"store_type": "REMOTE", "is_harness_code_repo": git.is_harness_code_repo});
        body.put("git_details", object(store));
    } else {
        // The account's default may be Git, or be missing, and then a create that is silent fails.
        body.put("git_details.store_type", "INLINE");
    }
    Ok(body)
}

/// The body of an update. `details` are those that only this type's commits take.
pub fn edit(body: &Document, yaml_key: &str, git: &Git, details: Json) -> Result<Document> {
    let mut body = with_yaml_as(yaml_key, body.clone())
        .ok_or_else(|| Error::new("Harness's reply holds no YAML to update."))?;
    if is_remote(git) {
        let parent = json!({
            "last_commit_id": git.last_commit_id,
            "last_object_id": git.last_object_id,
        });
        for part in [commit(git), object(parent), object(details)] {
            body.put("git_details", part);
        }
    }
    Ok(body)
}

/// The body of a move into Git. `names` say which object moves.
pub fn move_to_git(names: Json, git: &Git) -> Document {
    let mut body = object(names);
    body.put("move_config_operation_type", TO_GIT);
    body.put("git_details", new_file(git));
    body
}

/// What a reply says of its object's YAML and file, under the names that the shared lifecycle reads.
pub fn storage_of(object: &Document, yaml_key: &str) -> Document {
    let detail = |key: &str| object.text_at(&format!("git_details.{key}"));
    let is_in_git = detail("file_path").is_some();
    let known = json!({
        "yaml": object.at(yaml_key),
        "storeType": object.text_at("store_type").or(is_in_git.then_some("REMOTE")),
        "connectorRef": object.text_at("connector_ref").or(detail("connector_ref")),
        "entityGitDetails": {
            "repoName": detail("repo_name"),
            "branch": detail("branch_name"),
            "filePath": detail("file_path"),
            "commitId": detail("commit_id"),
            "objectId": detail("object_id"),
        },
    });
    self::object(known)
}

/// The object, with what [`storage_of`] says of it.
pub fn with_storage(mut object: Document, yaml_key: &str) -> Document {
    object.extend(storage_of(&object, yaml_key));
    object
}

/// A JSON object without its nulls, at any depth.
pub fn object(json: Json) -> Document {
    let Json::Object(entries) = json else {
        return Document::new();
    };
    let present = entries.into_iter().filter_map(|(key, value)| match value {
        Json::Null => None,
        Json::Object(_) => Some((key, object(value).into())),
        _ => Some((key, value)),
    });
    present.collect()
}

fn with_yaml_as(key: &str, mut body: Document) -> Option<Document> {
    let yaml = body.take("yaml")?;
    body.put(key, yaml);
    Some(body)
}

fn new_file(git: &Git) -> Document {
    let mut details = commit(git);
    details.extend(object(json!({
        "connector_ref": git.connector_ref,
        "repo_name": git.repo_name,
        "file_path": git.file_path,
    })));
    details
}

/// Naming a base is how `/v1` asks for a new branch.
fn commit(git: &Git) -> Document {
    object(json!({
        "branch_name": git.branch,
        "base_branch": git.base_branch,
        "commit_message": git.commit_message,
    }))
}
