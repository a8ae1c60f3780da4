use serde::Deserialize;

use crate::platform::call::Call;
use crate::platform::error::Result;
use crate::platform::fields::non_empty;

/// What a request says about Git: in the body under `/v1`, and in the query elsewhere.
#[derive(Clone, Default, Deserialize)]
pub(in crate::platform) struct Details {
    pub store_type: Option<String>,
    pub connector_ref: Option<String>,
    pub repo_name: Option<String>,
    pub branch_name: Option<String>,
    pub file_path: Option<String>,
    pub base_branch: Option<String>,
    pub last_commit_id: Option<String>,
    pub last_object_id: Option<String>,
    pub is_force_import: Option<bool>,
    #[serde(skip)]
    pub is_new_branch: bool,
}

impl Details {
    pub fn of_write(call: &Call) -> Result<Self> {
        #[derive(Deserialize)]
        struct Body {
            git_details: Option<Details>,
        }

        if !call.is_v1() {
            return Ok(Self::of_query(call));
        }
        let details = call.body::<Body>()?.git_details.unwrap_or_default();
        // `/v1` has no flag for a new branch: naming a base asks for one.
        let is_new_branch =
            non_empty(&details.base_branch).is_some() && non_empty(&details.branch_name).is_some();
        Ok(Self {
            is_new_branch,
            ..details
        })
    }

    pub fn of_query(call: &Call) -> Self {
        let text = |name| call.query(name).map(str::to_owned);
        Self {
            store_type: text("storeType"),
            connector_ref: text("connectorRef"),
            repo_name: text("repoName"),
            branch_name: text("branch"),
            file_path: text("filePath"),
            base_branch: text("baseBranch"),
            last_commit_id: text("lastCommitId"),
            last_object_id: text("lastObjectId"),
            is_force_import: Some(call.flag("isForceImport")),
            is_new_branch: call.flag("isNewBranch"),
        }
    }
}
