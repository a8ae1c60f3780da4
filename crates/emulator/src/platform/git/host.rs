use std::collections::BTreeMap;
use std::time::Instant;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Details, GitFile};
use crate::platform::error::{Error, Result};
use crate::platform::fields::non_empty;

const DEFAULT_BRANCH: &str = "main";

/// The repository that a file is in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Home {
    /// What the host calls it. For one that Harness Code holds, this is the key of that object.
    pub name: String,
    pub default_branch: String,
    /// It is a copy of a repository that the emulator has not seen, so no branch can be ruled out.
    pub has_any_branch: bool,
}

impl Home {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            default_branch: DEFAULT_BRANCH.to_owned(),
            has_any_branch: false,
        }
    }

    /// The branch that a request means.
    pub fn branch<'a>(&'a self, details: &'a Details) -> &'a str {
        non_empty(&details.branch_name).unwrap_or(&self.default_branch)
    }
}

/// A small Git host. Every repository exists, and starts with an empty default branch.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Git {
    /// By repository and branch.
    #[serde(with = "crate::saved::pairs")]
    branches: BTreeMap<(String, String), Files>,
    commits: u64,
    /// By repository, oldest first.
    tags: BTreeMap<String, Vec<String>>,
    /// When each webhook of a repository was registered.
    #[serde(skip)]
    webhooks: BTreeMap<String, Vec<Instant>>,
}

/// By path.
type Files = BTreeMap<String, File>;

#[derive(Clone, Serialize, Deserialize)]
struct File {
    content: String,
    /// The last commit that touched it.
    commit_id: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Revision {
    pub branch: String,
    pub commit_id: String,
    pub object_id: String,
}

impl Git {
    /// Commits a file. A branch that does not exist is first made from `main`.
    pub fn commit(&mut self, repository: &str, branch: &str, path: &str, content: &str) {
        let files = self
            .committed(repository, branch)
            .or_else(|| self.committed(repository, DEFAULT_BRANCH));
        self.write(
            repository,
            branch,
            files.cloned().unwrap_or_default(),
            path,
            content,
        );
    }

    /// Gives a repository a tag, from which the module registry can make a version.
    pub fn tag(&mut self, repository: &str, name: &str) {
        let tags = self.tags.entry(repository.to_owned()).or_default();
        tags.push(name.to_owned());
    }

    pub(in crate::platform) fn tags(&self, repository: &str) -> impl Iterator<Item = &String> {
        self.tags.get(repository).into_iter().flatten()
    }

    /// Deletes a file from a branch, and gives what it held.
    pub fn remove(&mut self, repository: &str, branch: &str, path: &str) -> Option<String> {
        let files = self
            .branches
            .get_mut(&(repository.to_owned(), branch.to_owned()))?;
        files.remove(path).map(|file| file.content)
    }

    pub fn file(&self, repository: &str, branch: &str, path: &str) -> Option<String> {
        let file = self.committed(repository, branch)?.get(path)?;
        Some(file.content.clone())
    }

    pub(in crate::platform) fn forget(&mut self, repository: &str) {
        self.branches.retain(|(name, _), _| name != repository);
    }

    /// How many webhooks Harness has registered, by the repository's address.
    pub fn webhooks(&self) -> BTreeMap<String, usize> {
        self.webhooks
            .iter()
            .map(|(repository, hooks)| (repository.clone(), hooks.len()))
            .collect()
    }

    /// Registers a webhook unless there was one when the caller looked. So calls that overlap each add one.
    pub(in crate::platform) fn register_webhook(
        &mut self,
        repository: &str,
        looked: Instant,
        now: Instant,
    ) {
        let hooks = self.webhooks.entry(repository.to_owned()).or_default();
        if hooks.iter().all(|registered| *registered > looked) {
            hooks.push(now);
        }
    }

    pub(super) fn read(&self, at: &GitFile, branch: &str) -> Result<(String, Revision)> {
        let file = self
            .files(at, branch)?
            .get(&at.path)
            .ok_or_else(|| no_file(at, branch))?;
        Ok((file.content.clone(), file.revision(branch)))
    }

    pub(super) fn create(
        &mut self,
        at: &GitFile,
        details: &Details,
        content: &str,
    ) -> Result<Revision> {
        let (files, branch) = (self.checkout(at, details)?, at.home.branch(details));
        if files.contains_key(&at.path) {
            return Err(refused(format!(
                "File with path [{}] already exists in the branch [{branch}].",
                at.path
            )));
        }
        Ok(self.write(&at.home.name, branch, files, &at.path, content))
    }

    pub(super) fn update(
        &mut self,
        at: &GitFile,
        details: &Details,
        content: &str,
    ) -> Result<Revision> {
        let (files, branch) = (self.checkout(at, details)?, at.home.branch(details));
        let current = files
            .get(&at.path)
            .ok_or_else(|| no_file(at, branch))?
            .revision(branch);
        let Some(object_id) = non_empty(&details.last_object_id) else {
            return Err(refused(format!(
                "The last object id of the file [{}] is needed to update it.",
                at.path
            )));
        };
        if object_id != current.object_id
            || non_empty(&details.last_commit_id).is_some_and(|id| id != current.commit_id)
        {
            let message = format!(
                "The file [{}] has conflicts with the remote one on the branch [{branch}].",
                at.path
            );
            return Err(Error::new(400, "SCM_CONFLICT_ERROR_V2", message));
        }
        Ok(self.write(&at.home.name, branch, files, &at.path, content))
    }

    /// The files that a commit starts from.
    fn checkout(&self, at: &GitFile, details: &Details) -> Result<Files> {
        let (repository, branch) = (&at.repository, at.home.branch(details));
        if !details.is_new_branch {
            return self.files(at, branch).cloned();
        }
        let base = non_empty(&details.base_branch).ok_or_else(|| {
            Error::invalid("No base branch provided for committing to new branch")
        })?;
        if branch == at.home.default_branch || self.committed(&at.home.name, branch).is_some() {
            return Err(refused(format!(
                "The branch [{branch}] already exists in the repository [{repository}]."
            )));
        }
        self.files(at, base).cloned()
    }

    fn committed(&self, repository: &str, branch: &str) -> Option<&Files> {
        self.branches
            .get(&(repository.to_owned(), branch.to_owned()))
    }

    fn files(&self, at: &GitFile, branch: &str) -> Result<&Files> {
        static EMPTY: Files = Files::new();
        let (repository, home) = (&at.repository, &at.home);
        self.committed(&home.name, branch)
            .or((branch == home.default_branch || home.has_any_branch).then_some(&EMPTY))
            .ok_or_else(|| {
                refused(format!(
                    "The branch [{branch}] does not exist in the repository [{repository}]."
                ))
            })
    }

    fn write(
        &mut self,
        repository: &str,
        branch: &str,
        mut files: Files,
        path: &str,
        content: &str,
    ) -> Revision {
        self.commits += 1;
        let file = File {
            content: content.to_owned(),
            commit_id: hash(&format!("commit {}", self.commits)),
        };
        let revision = file.revision(branch);
        files.insert(path.to_owned(), file);
        self.branches
            .insert((repository.to_owned(), branch.to_owned()), files);
        revision
    }
}

impl File {
    fn revision(&self, branch: &str) -> Revision {
        Revision {
            branch: branch.to_owned(),
            commit_id: self.commit_id.clone(),
            object_id: hash(&self.content),
        }
    }
}

fn hash(text: &str) -> String {
    let mut digits = hex::encode(Sha256::digest(text));
    digits.truncate(40);
    digits
}

fn refused(message: String) -> Error {
    Error::new(400, "SCM_BAD_REQUEST", message)
}

fn no_file(at: &GitFile, branch: &str) -> Error {
    refused(format!(
        "File not found: [{}] is not on the branch [{branch}] of the repository [{}].",
        at.path, at.repository
    ))
}
