//! Where a reply says that its object is stored. `/v1` has its own names for this.

use harness_platform_api::{Git, Parse};
use provider_core::{Document, DocumentExt, Result};
use serde::{Deserialize, Serialize};

use super::{GitArguments, REMOTE};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Storage {
    #[serde(alias = "store_type")]
    store_type: Option<String>,
    #[serde(alias = "connector_ref")]
    connector_ref: Option<String>,
    #[serde(alias = "git_details")]
    entity_git_details: Option<Details>,
    entity_git_info: Option<Details>,
}

/// What the block `git_details` is read from.
#[derive(Default, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct Details {
    #[serde(skip_deserializing)]
    store_type: Option<String>,
    #[serde(skip_deserializing)]
    is_harness_code_repo: Option<bool>,
    #[serde(rename(deserialize = "connector_ref"))]
    connector_ref: Option<String>,
    #[serde(alias = "repo_name")]
    repo_name: Option<String>,
    #[serde(alias = "branch_name")]
    branch: Option<String>,
    #[serde(alias = "file_path")]
    file_path: Option<String>,
    #[serde(alias = "commit_id")]
    commit_id: Option<String>,
    #[serde(alias = "object_id")]
    object_id: Option<String>,
    #[serde(alias = "repo_url")]
    repo_url: Option<String>,
    #[serde(alias = "file_url")]
    file_url: Option<String>,
}

fn details_of(object: &Document) -> Result<Details> {
    let storage: Storage = object.parse()?;
    let files = [storage.entity_git_details, storage.entity_git_info];
    let file = (files.into_iter().flatten()).max_by_key(|it| it.file_path.is_some());
    let file = file.unwrap_or_default();
    let (connector_ref, path) = (
        storage.connector_ref.or(file.connector_ref),
        &file.file_path,
    );
    Ok(Details {
        store_type: (storage.store_type).or(path.as_ref().map(|_| REMOTE.to_owned())),
        is_harness_code_repo: path.as_ref().map(|_| connector_ref.is_none()),
        connector_ref,
        ..file
    })
}

pub fn location_of(object: &Document) -> Result<Git> {
    let details = details_of(object)?;
    Ok(Git {
        store_type: details.store_type,
        connector_ref: details.connector_ref,
        is_harness_code_repo: details.is_harness_code_repo,
        repo_name: details.repo_name,
        branch: details.branch,
        file_path: details.file_path,
        last_commit_id: details.commit_id,
        last_object_id: details.object_id,
        ..Git::default()
    })
}

/// Gathers under `git` what the reply says of its storage. An inline object gets no block unless
/// `arguments` have one already.
pub(super) fn with_git_details(mut object: Document, arguments: &impl GitArguments) -> Document {
    let details = details_of(&object).unwrap_or_default();
    if details.store_type.as_deref() == Some(REMOTE) || arguments.git().is_some() {
        object.put("git", serde_json::to_value(details).unwrap_or_default());
    }
    object
}
