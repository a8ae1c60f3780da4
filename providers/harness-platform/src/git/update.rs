//! An update, which may also change the object's file, its branch or its store.

use harness_platform_api::Git;

use super::{GitAware, INLINE, REMOTE, Routes, is_remote, stored_at};
use crate::common::*;

impl<T: Routes> GitAware<T> {
    /// It starts with a read, since a commit must name the latest one, and the state may be older
    /// or have no `git_details` at all.
    pub(super) async fn write(&self, api: &Platform, mut body: Document, old: &Git) -> Result<()> {
        let mut wanted = self.git();
        wanted.branch = wanted.branch.or_else(|| old.branch.clone());
        let object = if is_remote(old) && is_remote(&wanted) && is_elsewhere(&wanted, old) {
            self.follow_file(api, &mut wanted, old).await?
        } else {
            self.latest(api, &mut wanted, old).await?
        };
        let mut held = stored_at(&object);
        held.store_type = held.store_type.or_else(|| old.store_type.clone());
        self.object.carry_yaml(&object, &mut body)?;

        if !is_remote(&held) {
            if !(is_remote(&wanted) && holds(&object, &body)) {
                let inline = self.client(api, &Git::default());
                self.object.put(&inline, &body).await?;
            }
            if is_remote(&wanted) {
                self.object
                    .move_to_git(&self.client(api, &self.git()))
                    .await?;
            }
        } else if wanted.store_type.as_deref() == Some(INLINE) {
            let error = Error::new("It is stored in Git, and cannot be moved back into Harness.");
            let hint = "Keep `store_type = \"REMOTE\"`, or make it anew with `-replace`.";
            return Err(error.at("git_details").with_hint(hint));
        } else if wanted.is_new_branch.is_some() || !holds(&object, &body) {
            let git = commit(wanted, held);
            self.object.put(&self.client(api, &git), &body).await?;
        }
        Ok(())
    }

    /// The object as the next commit's parent has it. Afterwards `wanted` asks for a new branch
    /// only if that branch does not have the file yet.
    async fn latest(&self, api: &Platform, wanted: &mut Git, old: &Git) -> Result<Document> {
        // The fallback would pass off the old branch's file as that of the new one.
        let exactly = Git {
            load_from_fallback_branch: (wanted.load_from_fallback_branch)
                .filter(|_| old.branch.is_none() || wanted.branch == old.branch),
            ..wanted.clone()
        };
        let found = self.on_branch(api, &exactly, wanted.branch.clone()).await;
        if found.is_ok() || wanted.is_new_branch.is_none() || wanted.branch == old.branch {
            (wanted.is_new_branch, wanted.base_branch) = (None, None);
            return found;
        }
        wanted.base_branch = wanted.base_branch.take().or_else(|| old.branch.clone());
        self.on_branch(api, wanted, wanted.base_branch.clone())
            .await
    }

    /// Points the object at its new file, and back again if that cannot be read: no refresh would
    /// work otherwise.
    async fn follow_file(&self, api: &Platform, wanted: &mut Git, old: &Git) -> Result<Document> {
        self.object.relocate(&self.client(api, wanted)).await?;
        let found = self.latest(api, wanted, old).await;
        if found.is_err() {
            self.object.relocate(&self.client(api, old)).await?;
        }
        found
    }

    /// Reads past Harness's cache.
    async fn on_branch(
        &self,
        api: &Platform,
        git: &Git,
        branch: Option<String>,
    ) -> Result<Document> {
        let git = Git {
            branch,
            repo_name: git.repo_name.clone(),
            load_from_fallback_branch: git.load_from_fallback_branch,
            ..Git::default()
        };
        let found = self.object.get(&self.client(api, &git)).await?;
        found.ok_or_else(|| Error::new("It no longer exists.").of_kind(Failure::NotFound))
    }
}

fn is_elsewhere(wanted: &Git, old: &Git) -> bool {
    let differs = |new: &Option<String>, old: &Option<String>| new.is_some() && new != old;
    differs(&wanted.file_path, &old.file_path)
        || differs(&wanted.repo_name, &old.repo_name)
        || differs(&wanted.connector_ref, &old.connector_ref)
}

/// Whether sending `body` would change nothing, as after a mere switch of branch.
fn holds(object: &Document, body: &Document) -> bool {
    let mut keys = body
        .keys()
        .map(String::as_str)
        .chain(["description", "tags"]);
    let is_something =
        |json: &&Json| **json != "" && json.as_object().is_none_or(|o| !o.is_empty());
    keys.all(|key| object.at(key).filter(is_something) == body.at(key).filter(is_something))
}

/// The parameters of an edit: the user's, and the server's own for all that they leave out.
fn commit(wanted: Git, held: Git) -> Git {
    Git {
        store_type: Some(REMOTE.to_owned()),
        connector_ref: wanted.connector_ref.or(held.connector_ref),
        is_harness_code_repo: (wanted.is_harness_code_repo)
            .or(held.is_harness_code_repo.filter(|on| *on)),
        branch: wanted.branch.or(held.branch),
        file_path: wanted.file_path.or(held.file_path),
        last_commit_id: wanted.last_commit_id.or(held.last_commit_id),
        last_object_id: wanted.last_object_id.or(held.last_object_id),
        ..wanted
    }
}
