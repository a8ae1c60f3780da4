//! The arguments that say where an object is in Git. The types have them in two layouts.

use harness_platform_api::Git;
use provider_core::{Block, Choice, Declared};

use super::{INLINE, REMOTE};
use crate::to;

/// A type's Git arguments, whichever their layout.
pub trait GitArguments: Declared + Send + Sync + 'static {
    /// `None` if there is no `git_details` block.
    fn git(&self) -> Option<Git>;

    /// Whether the object is made from a file that is in Git already.
    fn imports(&self) -> bool;
}

/// The layout of services and overrides.
#[derive(Block)]
pub struct ImportBesideDetails {
    /// Stores the object in Git. Adding it to an object that Harness stores moves the object to
    /// Git; removing it moves nothing back.
    #[tf(server_default, unsent, read_at = "git")]
    git_details: Option<Details>,
    #[tf(flatten)]
    import: Import,
}

/// The layout of environments and infrastructures.
#[derive(Block)]
pub struct ImportInDetails {
    /// Stores the object in Git. Adding it to an object that Harness stores moves the object to
    /// Git; removing it moves nothing back.
    #[tf(server_default, unsent, read_at = "git")]
    git_details: Option<DetailsWithImport>,
}

#[derive(Block)]
struct Details {
    #[tf(flatten)]
    file: File,
    /// Whether the repository is in Harness Code, which needs no connector.
    #[tf(server_default, suppress_diff, kept)]
    is_harness_code_repo: Option<bool>,
    /// Reads Harness's cached copy of the file, which is quicker and may be behind Git.
    #[tf(local, lookup)]
    load_from_cache: Option<bool>,
}

#[derive(Block)]
struct DetailsWithImport {
    #[tf(flatten)]
    file: File,
    #[tf(flatten)]
    import: Import,
    /// Whether the repository is in Harness Code, which needs no connector.
    #[tf(server_default, suppress_diff, kept, read_at = "isHarnessCodeRepo")]
    is_harnesscode_repo: Option<bool>,
    /// `"true"` reads Harness's cached copy of the file, which is quicker and may be behind Git.
    #[tf(local, lookup)]
    load_from_cache: Option<String>,
    /// The Git connector of the object, such as a pipeline, on whose behalf the file is read.
    #[tf(local, refers_to = to::CONNECTOR)]
    parent_entity_connector_ref: Option<String>,
    /// The repository of that object.
    #[tf(local)]
    parent_entity_repo_name: Option<String>,
}

#[derive(Block)]
struct Import {
    /// Makes the object from the file that is at `file_path` already, and commits nothing.
    #[tf(suppress_diff, unread, unsent)]
    import_from_git: Option<bool>,
    /// Imports the file even if another object was made from it.
    #[tf(suppress_diff, unread, unsent)]
    is_force_import: Option<bool>,
}

#[derive(Block)]
struct File {
    /// `REMOTE` for Git, or `INLINE` for Harness's own store. With a `file_path`, the default is
    /// `REMOTE`.
    #[tf(server_default, follows(file_path), kept)]
    store_type: Option<StoreType>,
    /// The Git connector that reaches the repository.
    #[tf(server_default, kept, refers_to = to::CONNECTOR)]
    connector_ref: Option<String>,
    /// The repository that holds the file.
    #[tf(server_default, kept, lookup, lock = "git")]
    repo_name: Option<String>,
    /// The branch to read and to commit to.
    #[tf(server_default, kept, lookup)]
    branch: Option<String>,
    /// The file's path in the repository, such as `.harness/cart.yaml`. A change to it, to the
    /// repository or to the connector points the object at a file that must exist already.
    #[tf(server_default, kept)]
    file_path: Option<String>,
    /// The message of each commit.
    #[tf(suppress_diff, unread)]
    commit_message: Option<String>,
    /// Creates `branch` with the commit.
    #[tf(suppress_diff, unread)]
    is_new_branch: Option<bool>,
    /// The branch that a new branch starts from.
    #[tf(suppress_diff, unread)]
    base_branch: Option<String>,
    /// The commit that was last read. Leave it out, and each edit builds on the latest.
    #[tf(server_default, volatile, suppress_diff, kept, read_at = "commitId")]
    last_commit_id: Option<String>,
    /// Git's id of the file's content. Leave it out, and each edit builds on the latest.
    #[tf(server_default, volatile, suppress_diff, kept, read_at = "objectId")]
    last_object_id: Option<String>,
    /// Reads the branch that the object was created on, if the default branch lacks the file.
    #[tf(local, lookup)]
    load_from_fallback_branch: Option<bool>,
}

#[derive(Choice)]
enum StoreType {
    #[tf(name = "INLINE")]
    Inline,
    #[tf(name = "REMOTE")]
    Remote,
}

impl GitArguments for ImportBesideDetails {
    fn git(&self) -> Option<Git> {
        let details = self.git_details.as_ref()?;
        Some(Git {
            is_harness_code_repo: if_on(details.is_harness_code_repo),
            load_from_cache: if_on(details.load_from_cache),
            ..details.file.git(&self.import)
        })
    }

    fn imports(&self) -> bool {
        self.import.import_from_git == Some(true)
    }
}

impl GitArguments for ImportInDetails {
    fn git(&self) -> Option<Git> {
        let details = self.git_details.as_ref()?;
        let load_from_cache = details.load_from_cache.as_deref();
        Some(Git {
            is_harness_code_repo: if_on(details.is_harnesscode_repo),
            load_from_cache: if_on(load_from_cache.map(|on| on.eq_ignore_ascii_case("true"))),
            parent_connector_ref: details.parent_entity_connector_ref.clone(),
            parent_repo_name: details.parent_entity_repo_name.clone(),
            ..details.file.git(&details.import)
        })
    }

    fn imports(&self) -> bool {
        let details = self.git_details.as_ref();
        details.is_some_and(|details| details.import.import_from_git == Some(true))
    }
}

impl File {
    fn git(&self, import: &Import) -> Git {
        let store_type = match self.store_type {
            Some(StoreType::Inline) => Some(INLINE),
            Some(StoreType::Remote) => Some(REMOTE),
            None => self.file_path.as_ref().map(|_| REMOTE),
        };
        Git {
            store_type: store_type.map(str::to_owned),
            connector_ref: self.connector_ref.clone(),
            repo_name: self.repo_name.clone(),
            branch: self.branch.clone(),
            file_path: self.file_path.clone(),
            commit_message: self.commit_message.clone(),
            is_new_branch: if_on(self.is_new_branch),
            base_branch: self.base_branch.clone(),
            last_commit_id: self.last_commit_id.clone(),
            last_object_id: self.last_object_id.clone(),
            is_force_import: if_on(import.is_force_import),
            load_from_fallback_branch: if_on(self.load_from_fallback_branch),
            ..Git::default()
        }
    }
}

/// A flag is sent only when it is on.
fn if_on(flag: Option<bool>) -> Option<bool> {
    flag.filter(|on| *on)
}
