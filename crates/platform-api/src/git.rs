//! The parameters of an object that is stored in Git.

/// Where an object is in Git, and how to commit it. Absent and empty values are not sent.
///
/// Each service has its own names for these, and each call takes only some: see `x-git` in the
/// descriptions. Writes under `/v1` take none, and have `git_details` in their body.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Git {
    /// `INLINE` or `REMOTE`.
    pub store_type: Option<String>,
    pub connector_ref: Option<String>,
    pub repo_name: Option<String>,
    pub is_harness_code_repo: Option<bool>,
    pub branch: Option<String>,
    pub file_path: Option<String>,
    pub commit_message: Option<String>,
    pub is_new_branch: Option<bool>,
    pub base_branch: Option<String>,
    pub last_commit_id: Option<String>,
    pub last_object_id: Option<String>,
    pub is_force_import: Option<bool>,
    pub load_from_cache: Option<bool>,
    pub load_from_fallback_branch: Option<bool>,
    /// The connector of the pipeline that an input set or a template is read for.
    pub parent_connector_ref: Option<String>,
    pub parent_repo_name: Option<String>,
}

/// A field of [`Git`] as it is sent.
pub(crate) trait GitParameter {
    fn parameter(&self) -> Option<String>;
}

impl<T: ToString> GitParameter for Option<T> {
    fn parameter(&self) -> Option<String> {
        (self.as_ref().map(T::to_string)).filter(|text| !text.is_empty())
    }
}
