//! The bodies of `/v1`, which has its Git details there and not in the query.

use harness_platform_api::Git;
use provider_core::{Document, DocumentExt, Error, Result};
use serde::Serialize;

use crate::git::{REMOTE, is_remote};

/// Each call takes some of these. What is `None` is not sent.
#[derive(Default, Serialize)]
pub struct GitDetails<'a> {
    pub store_type: Option<&'a str>,
    pub connector_ref: Option<&'a str>,
    pub repo_name: Option<&'a str>,
    pub file_path: Option<&'a str>,
    pub is_harness_code_repo: Option<bool>,
    /// The same, as the update of an input set spells it.
    #[serde(rename = "isHarnessCodeRepo")]
    pub is_in_harness_code: Option<bool>,
    pub branch_name: Option<&'a str>,
    /// Asks for a new branch.
    pub base_branch: Option<&'a str>,
    pub commit_message: Option<&'a str>,
    pub last_commit_id: Option<&'a str>,
    pub last_object_id: Option<&'a str>,
    pub parent_entity_connector_ref: Option<&'a str>,
    pub parent_entity_repo_name: Option<&'a str>,
}

impl<'a> GitDetails<'a> {
    /// The commit of an edit.
    pub fn commit(git: &'a Git) -> Self {
        Self {
            branch_name: git.branch.as_deref(),
            base_branch: git.base_branch.as_deref(),
            commit_message: git.commit_message.as_deref(),
            last_commit_id: git.last_commit_id.as_deref(),
            last_object_id: git.last_object_id.as_deref(),
            ..Self::default()
        }
    }

    /// The same, and where the file is.
    pub fn commit_to_file(git: &'a Git) -> Self {
        Self {
            connector_ref: git.connector_ref.as_deref(),
            repo_name: git.repo_name.as_deref(),
            file_path: git.file_path.as_deref(),
            ..Self::commit(git)
        }
    }

    pub fn new_file(git: &'a Git) -> Self {
        Self {
            last_commit_id: None,
            last_object_id: None,
            ..Self::commit_to_file(git)
        }
    }
}

/// The body of a create. `yaml_key` is the type's own name for `yaml`.
pub fn creation(body: Document, yaml_key: &str, git: &Git) -> Result<Document> {
    let details = match is_remote(git) {
        true => GitDetails {
            store_type: Some(REMOTE),
            is_harness_code_repo: git.is_harness_code_repo,
            ..GitDetails::new_file(git)
        },
        // The account's default may be Git, or be missing, and then a create that is silent fails.
        false => GitDetails {
            store_type: Some("INLINE"),
            ..GitDetails::default()
        },
    };
    let missing = || {
        Error::new("There is no YAML to create it from.")
            .with_hint("Give its YAML, or set `import_from_git`.")
    };
    with_git(
        with_yaml_as(yaml_key, body).ok_or_else(missing)?,
        Some(details),
    )
}

/// The body of an update. `commit` is sent for an object in Git.
pub fn edit(body: Document, yaml_key: &str, git: &Git, commit: GitDetails) -> Result<Document> {
    let missing = || Error::new("Harness's reply holds no YAML to update.");
    let body = with_yaml_as(yaml_key, body).ok_or_else(missing)?;
    with_git(body, is_remote(git).then_some(commit))
}

/// The body of a move into Git.
pub fn move_to_git(git: &Git) -> Result<Document> {
    with_git(Document::new(), Some(GitDetails::new_file(git)))
}

/// A reply, with its YAML under `yaml`.
pub fn with_yaml_from(key: &str, mut object: Document) -> Document {
    let yaml = object.take(key);
    object.extend(yaml.map(|yaml| ("yaml".to_owned(), yaml)));
    object
}

fn with_yaml_as(key: &str, mut body: Document) -> Option<Document> {
    let yaml = body.take("yaml")?;
    body.insert(key.to_owned(), yaml);
    Some(body)
}

fn with_git(mut body: Document, details: Option<GitDetails>) -> Result<Document> {
    body.insert("git_details".to_owned(), serde_json::to_value(details)?);
    Ok(body)
}
