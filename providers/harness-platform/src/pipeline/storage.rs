//! The arguments that say where a pipeline, a template or an input set is in Git.

use harness_platform_api::Git;
use provider_core::{Block, Declared, Error, Result, Text, TextKind};
use serde::Serialize;

use crate::git::GitArguments;
use crate::to;

/// A type's blocks for an import from Git, whose names differ from type to type.
pub trait Import: Declared + Send + Sync + 'static {
    /// What its `git_details` has beyond the usual.
    type Extras: Extras;

    fn source(&self) -> Option<&Source>;
}

pub trait Extras: Declared + Send + Sync + 'static {
    fn add_to(&self, _git: &mut Git) {}
}

#[derive(Block)]
pub struct NoExtras {}

impl Extras for NoExtras {}

#[derive(Block)]
#[tf(check(Self::check, needs(git_import_info, git_import_details)))]
pub struct Storage<I: Import> {
    /// Stores the object in Git. Without it, Harness stores a new object itself. Removing it moves
    /// nothing back.
    #[tf(server_default, unsent, lookup, read_at = "git")]
    git_details: Option<Details<I::Extras>>,
    /// Makes the object from a file that is in Git already, and commits nothing.
    #[tf(suppress_diff, unread, unsent)]
    import_from_git: Option<bool>,
    #[tf(flatten)]
    pub import: I,
}

/// The same for a type that is not imported from Git.
#[derive(Block)]
pub struct WithoutImport {
    /// Stores the object in Git. Without it, Harness stores a new object itself. Removing it moves
    /// nothing back.
    #[tf(server_default, unsent, lookup, read_at = "git")]
    git_details: Option<Details<NoExtras>>,
}

#[derive(Block)]
struct Details<X: Extras> {
    /// `REMOTE` stores it in Git and `INLINE` in Harness. A `file_path` implies `REMOTE`.
    #[tf(server_default, follows(file_path), kept)]
    store_type: Option<Text<StoreType>>,
    /// The connector of the Git host. A repository in Harness Code needs none.
    #[tf(server_default, kept, refers_to = to::CONNECTOR)]
    connector_ref: Option<String>,
    /// Whether the repository is in Harness Code.
    #[tf(server_default, suppress_diff, unread)]
    is_harness_code_repo: Option<bool>,
    /// The name of the repository.
    #[tf(server_default, kept, lock = "git")]
    repo_name: Option<String>,
    /// Where the YAML is in the repository. After a change to this, to `repo_name` or to
    /// `connector_ref`, the file must be at the new place already.
    #[tf(server_default, kept)]
    file_path: Option<String>,
    /// The branch that is read and committed to.
    #[tf(server_default, kept, read_at = "branch")]
    branch_name: Option<String>,
    /// Creates `branch_name` from this branch.
    #[tf(server_default, suppress_diff, unread)]
    base_branch: Option<String>,
    /// The message of the commits that Harness makes.
    #[tf(server_default, suppress_diff, unread)]
    commit_message: Option<String>,
    /// The latest commit of the file. If you set it, an edit fails when Git has a later one.
    #[tf(server_default, volatile, suppress_diff, kept, read_at = "commitId")]
    last_commit_id: Option<String>,
    /// Git's id of the file's content. If you set it, an edit fails when the file has another.
    #[tf(server_default, volatile, suppress_diff, kept, read_at = "objectId")]
    last_object_id: Option<String>,
    #[tf(flatten)]
    extras: X,
}

struct StoreType;

impl TextKind for StoreType {
    const ALLOWED: &[&str] = &["INLINE", "REMOTE"];
}

#[derive(Block, Clone, Serialize)]
pub struct Source {
    /// The connector of the Git host.
    #[tf(refers_to = to::CONNECTOR)]
    connector_ref: Option<String>,
    /// The repository that holds the file to import.
    repo_name: Option<String>,
    /// The branch to import from. Later reads and commits use it too.
    branch_name: Option<String>,
    /// The path of the file to import.
    file_path: Option<String>,
    /// Imports the file even if another object was made from it.
    #[serde(skip_serializing_if = "is_off")]
    is_force_import: Option<bool>,
}

fn is_off(flag: &Option<bool>) -> bool {
    *flag != Some(true)
}

impl<I: Import> Storage<I> {
    fn check(&self) -> Result<()> {
        if self.imports() && self.import.source().is_none() {
            let error = Error::new("`import_from_git` needs the block that names the file.");
            return Err(error.at("import_from_git"));
        }
        Ok(())
    }

    /// The user's word on it: the replies of `/v1` do not tell.
    pub fn is_in_harness_code(&self) -> Option<bool> {
        let details = self.git_details.as_ref()?;
        details.is_harness_code_repo.filter(|on| *on)
    }
}

impl<I: Import> GitArguments for Storage<I> {
    fn git(&self) -> Option<Git> {
        let source = self.import.source().filter(|_| self.imports());
        let imported = source.map(|source| Git {
            repo_name: source.repo_name.clone(),
            branch: source.branch_name.clone(),
            ..Git::default()
        });
        let Some(details) = &self.git_details else {
            return imported;
        };
        let mut git = details.git();
        git.branch = git.branch.or(imported.and_then(|git| git.branch));
        Some(git)
    }

    fn imports(&self) -> bool {
        self.import_from_git == Some(true)
    }
}

impl GitArguments for WithoutImport {
    fn git(&self) -> Option<Git> {
        self.git_details.as_ref().map(Details::git)
    }

    fn imports(&self) -> bool {
        false
    }
}

impl<X: Extras> Details<X> {
    fn git(&self) -> Git {
        let implied = self.file_path.as_ref().map(|_| "REMOTE");
        let starts_branch = self.base_branch.is_some()
            && self.branch_name.is_some()
            && self.base_branch != self.branch_name;
        let mut git = Git {
            store_type: self.store_type.as_deref().or(implied).map(str::to_owned),
            connector_ref: self.connector_ref.clone(),
            is_harness_code_repo: self.is_harness_code_repo.filter(|on| *on),
            repo_name: self.repo_name.clone(),
            file_path: self.file_path.clone(),
            branch: self.branch_name.clone(),
            is_new_branch: starts_branch.then_some(true),
            base_branch: self.base_branch.clone().filter(|_| starts_branch),
            commit_message: self.commit_message.clone(),
            last_commit_id: self.last_commit_id.clone(),
            last_object_id: self.last_object_id.clone(),
            ..Git::default()
        };
        self.extras.add_to(&mut git);
        git
    }
}
