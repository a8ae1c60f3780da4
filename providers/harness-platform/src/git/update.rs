//! An update, which may also change the object's file, its branch or its store.

use harness_platform_api::{Api, Git};
use provider_core::{Document, Error, Failure, Result};

use super::{GitAware, GitStored, INLINE, REMOTE, is_remote, location_of};
use crate::common::non_empty;

impl<T: GitStored> GitAware<T> {
    /// It starts with a read, since a commit must name the latest one, and the state may be older
    /// or have no `git_details` at all.
    pub(super) async fn write(&self, api: &Api, mut body: Document, prior: &Git) -> Result<()> {
        let mut planned = self.git();
        planned.branch = planned.branch.or_else(|| prior.branch.clone());
        let object = if is_remote(prior) && is_remote(&planned) && is_elsewhere(&planned, prior) {
            self.follow_file(api, &mut planned, prior).await?
        } else {
            self.latest(api, &mut planned, prior).await?
        };
        let mut stored = location_of(&object)?;
        stored.store_type = stored.store_type.or_else(|| prior.store_type.clone());
        self.object.preserve_yaml(&object, &mut body)?;

        if !is_remote(&stored) {
            if !(is_remote(&planned) && matches(&object, &body)) {
                let inline = api.in_git(&Git::default());
                self.object.update(&inline, body).await?;
            }
            if is_remote(&planned) {
                self.object.move_to_git(&api.in_git(&self.git())).await?;
            }
        } else if planned.store_type.as_deref() == Some(INLINE) {
            let error = Error::new("It is stored in Git, and cannot be moved back into Harness.");
            let hint = "Keep `store_type = \"REMOTE\"`, or make it anew with `-replace`.";
            return Err(error.at("git_details").with_hint(hint));
        } else if planned.is_new_branch.is_some() || !matches(&object, &body) {
            let git = commit(planned, stored);
            self.object.update(&api.in_git(&git), body).await?;
        }
        Ok(())
    }

    /// The object as the next commit's parent has it. Afterwards `planned` asks for a new branch
    /// only if that branch does not have the file yet.
    async fn latest(&self, api: &Api, planned: &mut Git, prior: &Git) -> Result<Document> {
        // The fallback would pass off the old branch's file as that of the new one.
        let exactly = Git {
            load_from_fallback_branch: (planned.load_from_fallback_branch)
                .filter(|_| prior.branch.is_none() || planned.branch == prior.branch),
            ..planned.clone()
        };
        let found = self.on_branch(api, &exactly, planned.branch.clone()).await;
        if found.is_ok() || planned.is_new_branch.is_none() || planned.branch == prior.branch {
            (planned.is_new_branch, planned.base_branch) = (None, None);
            return found;
        }
        planned.base_branch = planned.base_branch.take().or_else(|| prior.branch.clone());
        self.on_branch(api, planned, planned.base_branch.clone())
            .await
    }

    /// Points the object at its new file, and back again if that cannot be read: no refresh would
    /// work otherwise.
    async fn follow_file(&self, api: &Api, planned: &mut Git, prior: &Git) -> Result<Document> {
        self.object.relocate(&api.in_git(planned)).await?;
        let found = self.latest(api, planned, prior).await;
        if found.is_err() {
            self.object.relocate(&api.in_git(prior)).await?;
        }
        found
    }

    /// Reads past Harness's cache.
    async fn on_branch(&self, api: &Api, git: &Git, branch: Option<String>) -> Result<Document> {
        let git = Git {
            branch,
            repo_name: git.repo_name.clone(),
            load_from_fallback_branch: git.load_from_fallback_branch,
            ..Git::default()
        };
        let found = self.object.get(&api.in_git(&git)).await?;
        found.ok_or_else(|| Error::new("It no longer exists.").of_kind(Failure::NotFound))
    }
}

fn is_elsewhere(planned: &Git, prior: &Git) -> bool {
    let differs = |new: &Option<String>, prior: &Option<String>| new.is_some() && new != prior;
    differs(&planned.file_path, &prior.file_path)
        || differs(&planned.repo_name, &prior.repo_name)
        || differs(&planned.connector_ref, &prior.connector_ref)
}

/// Whether sending `body` would change nothing, as after a mere switch of branch.
fn matches(object: &Document, body: &Document) -> bool {
    let mut keys = body
        .keys()
        .map(String::as_str)
        .chain(["description", "tags"]);
    keys.all(|key| non_empty(object, key) == non_empty(body, key))
}

/// The parameters of an edit: the user's, and the server's own for all that they leave out.
fn commit(planned: Git, stored: Git) -> Git {
    Git {
        store_type: Some(REMOTE.to_owned()),
        connector_ref: planned.connector_ref.or(stored.connector_ref),
        is_harness_code_repo: (planned.is_harness_code_repo)
            .or(stored.is_harness_code_repo.filter(|on| *on)),
        branch: planned.branch.or(stored.branch),
        file_path: planned.file_path.or(stored.file_path),
        last_commit_id: planned.last_commit_id.or(stored.last_commit_id),
        last_object_id: planned.last_object_id.or(stored.last_object_id),
        ..planned
    }
}
