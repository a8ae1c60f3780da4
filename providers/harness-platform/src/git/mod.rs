//! The lifecycle of an object that may be stored in Git. A type gives only its [`Routes`].

mod arguments;
mod update;

pub use arguments::{GitArguments, ImportBesideDetails, ImportInDetails};
pub use harness_platform_api::Client;
use harness_platform_api::Git;

use crate::common::*;

const INLINE: &str = "INLINE";
const REMOTE: &str = "REMOTE";

/// The `moveConfigType` of a move from Harness's store.
pub const TO_GIT: &str = "INLINE_TO_REMOTE";

/// The calls of one type. Each gets a client that already has its scope and its Git parameters.
pub trait Routes: Declared + Send + Sync + 'static {
    const IMPORT: &'static [&'static str];
    /// As in [`Lifecycle`]. Neither a reply nor an item is taken for an object in Git.
    const CREATE_RETURNS_OBJECT: bool = false;
    const CREATED_AT: Option<&'static str> = None;
    const LIST: Option<Listing>;

    fn scope(&self) -> Scope;

    fn storage(&self) -> &impl GitArguments;

    /// The object as it is stored, out of its wrapper.
    fn get(&self, api: &Client) -> impl Future<Output = Result<Option<Document>>> + Send;

    /// The object as the resource reads it.
    fn refresh(&self, api: &Client) -> impl Future<Output = Result<Option<Document>>> + Send {
        self.get(api)
    }

    /// The objects of its place, each laid out as `get` gives it.
    fn list(&self, api: &Client) -> impl Future<Output = Result<Vec<Document>>> + Send;

    /// Whether `refresh` gives more than is stored, such as YAML with its templates filled in.
    fn is_expanded(&self) -> bool {
        false
    }

    /// The stored object as the resource shows it.
    fn normalize(&self, object: Document) -> Document {
        object
    }

    fn post(&self, api: &Client, body: Document) -> impl Future<Output = Result<Document>> + Send;

    /// Makes the object from its file.
    fn import(&self, api: &Client, body: Document)
    -> impl Future<Output = Result<Document>> + Send;

    /// The YAML to send in an update when the configuration has none, so that `held` loses nothing.
    fn carry_yaml(&self, held: &Document, body: &mut Document) -> Result<()>;

    fn put(&self, api: &Client, body: &Document) -> impl Future<Output = Result<()>> + Send;

    /// Points the object at another file.
    fn relocate(&self, api: &Client) -> impl Future<Output = Result<()>> + Send;

    /// Commits an object that Harness stores. It has been updated by then.
    fn move_to_git(&self, api: &Client) -> impl Future<Output = Result<()>> + Send;

    fn delete(&self, api: &Client) -> impl Future<Output = Result<()>> + Send;

    /// As in [`Lifecycle`].
    fn dependents(&self) -> Option<Dependents> {
        None
    }
}

/// The `calls` of a type that has [`Routes`].
#[derive(Block)]
pub struct GitAware<T: Routes> {
    #[tf(flatten)]
    object: T,
}

impl<T: Routes> Lifecycle for GitAware<T> {
    type Api = Platform;
    const IMPORT: &'static [&'static str] = T::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = T::CREATE_RETURNS_OBJECT;
    const CREATED_AT: Option<&'static str> = T::CREATED_AT;
    const LIST: Option<Listing> = T::LIST;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let found = self.object.refresh(&self.client(api, &self.git())).await?;
        Ok(found.map(|found| self.normalize(found)))
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        let found = self.object.get(&self.client(api, &self.git())).await?;
        Ok(found.map(|found| self.with_git_details(found)))
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        self.object
            .list(&api.at(&self.object.scope()).only(page))
            .await
    }

    /// A commit made straight to Git shows only in a read.
    fn is_complete(&self, item: &Document) -> bool {
        let is_in_git = self.object.storage().imports()
            || is_remote(&self.git())
            || is_remote(&stored_at(item));
        !is_in_git && !self.object.is_expanded()
    }

    fn normalize(&self, item: Document) -> Document {
        self.with_git_details(self.object.normalize(item))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let api = self.client(api, &self.git());
        if self.object.storage().imports() {
            self.object.import(&api, body).await
        } else {
            Ok(self.normalize(self.object.post(&api, body).await?))
        }
    }

    async fn update(&self, api: &Platform, body: Document, old: &Self) -> Result<Option<Document>> {
        self.write(api, body, &old.git()).await?;
        Ok(None)
    }

    fn dependents(&self, _: &Platform) -> Option<Dependents> {
        self.object.dependents()
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        self.object.delete(&api.at(&self.object.scope())).await
    }
}

impl<T: Routes> GitAware<T> {
    pub fn object(&self) -> &T {
        &self.object
    }

    /// With no `git_details`, as on import, the file may be on no branch but its first.
    fn git(&self) -> Git {
        self.object.storage().git().unwrap_or_else(|| Git {
            load_from_fallback_branch: Some(true),
            ..Git::default()
        })
    }

    fn client(&self, api: &Platform, git: &Git) -> Client {
        api.at(&self.object.scope()).in_git(git)
    }

    /// Gathers under `git` what the reply says of its storage. An inline object gets no block
    /// unless it has one already.
    fn with_git_details(&self, mut object: Document) -> Document {
        let held = stored_at(&object);
        if is_remote(&held) || self.object.storage().git().is_some() {
            let details = serde_json::json!({
                "storeType": held.store_type,
                "connectorRef": held.connector_ref,
                "isHarnessCodeRepo": held.is_harness_code_repo,
                "repoName": held.repo_name,
                "branch": held.branch,
                "filePath": held.file_path,
                "commitId": held.last_commit_id,
                "objectId": held.last_object_id,
            });
            object.put("git", details);
        }
        object
    }
}

/// Where a reply says that its object is.
fn stored_at(object: &Document) -> Git {
    let own = |key| object.text_at(key).map(str::to_owned);
    let detail = |key: &str| {
        let places = ["entityGitDetails", "entityGitInfo"];
        let text = (places.iter()).find_map(|place| object.text_at(&format!("{place}.{key}")));
        text.map(str::to_owned)
    };
    let file_path = detail("filePath");
    Git {
        store_type: own("storeType").or(file_path.as_ref().map(|_| REMOTE.to_owned())),
        connector_ref: own("connectorRef"),
        is_harness_code_repo: (file_path.as_ref()).map(|_| own("connectorRef").is_none()),
        repo_name: detail("repoName"),
        branch: detail("branch"),
        file_path,
        last_commit_id: detail("commitId"),
        last_object_id: detail("objectId"),
        ..Git::default()
    }
}

pub fn is_remote(git: &Git) -> bool {
    git.store_type.as_deref() == Some(REMOTE)
}
