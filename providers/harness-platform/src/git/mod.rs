//! The calls of an object that may be stored in Git. A type implements only [`GitStored`].

mod arguments;
mod location;
mod update;

pub use arguments::{GitArguments, ImportBesideDetails, ImportInDetails};
pub use location::location_of;

use harness_platform_api::{Address, Api, Git, Operations};
use provider_core::{Block, Declared, Dependents, Document, Listing, Result};

use self::location::with_git_details;
use crate::common::{AnyScope, Scoped};
use crate::rest::Rest;

use crate::rest::default_listing;

const INLINE: &str = "INLINE";
pub const REMOTE: &str = "REMOTE";

/// What [`Rest`] is to other types, for one whose `calls` are [`GitAware`].
///
/// Each call does one step, and gets an [`Api`] that has the Git parameters for that step.
pub trait GitStored: Declared + Send + Sync + 'static {
    const OPERATIONS: Operations;
    const IMPORT: &'static [&'static str] = AnyScope::IMPORT;
    const LIST: Option<Listing> = default_listing(Self::OPERATIONS);
    const CREATED_AT: Option<&'static str> = Self::OPERATIONS.created_at();

    fn address(&self) -> Address;

    fn storage(&self) -> &impl GitArguments;

    /// Gives `body` the YAML of `current` if the configuration has none, so that an update loses
    /// nothing.
    fn preserve_yaml(&self, current: &Document, body: &mut Document) -> Result<()>;

    /// The object as it is stored.
    fn get(&self, api: &Api) -> impl Future<Output = Result<Option<Document>>> + Send {
        async { Ok(api.get().await?) }
    }

    /// The object as the resource reads it.
    fn refresh(&self, api: &Api) -> impl Future<Output = Result<Option<Document>>> + Send {
        self.get(api)
    }

    /// Whether `refresh` gives more than is stored, such as YAML with its templates filled in.
    fn is_expanded(&self) -> bool {
        false
    }

    fn list(
        &self,
        api: &Api,
        page: Option<usize>,
    ) -> impl Future<Output = Result<Vec<Document>>> + Send {
        async move { Ok(api.list(page).await?) }
    }

    /// The stored object as the resource shows it.
    fn normalize(&self, object: Document) -> Document {
        object
    }

    fn create(&self, api: &Api, body: Document) -> impl Future<Output = Result<Document>> + Send {
        async { Ok(api.create(body).await?) }
    }

    /// Makes the object from its file.
    fn import(&self, api: &Api, body: Document) -> impl Future<Output = Result<Document>> + Send {
        async move { Ok(api.import(&body).await?) }
    }

    /// Whether an import has left out arguments that only an update can set.
    fn is_unfinished(&self, _api: &Api) -> impl Future<Output = Result<bool>> + Send {
        async { Ok(false) }
    }

    fn update(&self, api: &Api, body: Document) -> impl Future<Output = Result<()>> + Send {
        async { Ok(api.update(body).await.map(drop)?) }
    }

    /// Points the object at another file.
    fn relocate(&self, api: &Api) -> impl Future<Output = Result<()>> + Send {
        async { Ok(api.relocate().await?) }
    }

    /// Commits an object that Harness stores. It has been updated by then.
    fn move_to_git(&self, api: &Api) -> impl Future<Output = Result<()>> + Send {
        async { Ok(api.move_to_git(Document::new()).await?) }
    }

    fn dependents(&self) -> Option<Dependents> {
        None
    }
}

/// The `calls` of a type that is [`GitStored`].
#[derive(Block)]
pub struct GitAware<T: GitStored> {
    #[tf(flatten)]
    pub object: T,
}

impl<T: GitStored> Rest for GitAware<T> {
    const OPERATIONS: Operations = T::OPERATIONS;
    const IMPORT: &'static [&'static str] = T::IMPORT;
    const LIST: Option<Listing> = T::LIST;
    const CREATED_AT: Option<&'static str> = T::CREATED_AT;

    fn address(&self) -> Address {
        self.object.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let found = self.object.refresh(&api.in_git(&self.git())).await?;
        Ok(found.map(|found| self.normalize(found)))
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        let found = self.object.get(&api.in_git(&self.git())).await?;
        Ok(found.map(|found| with_git_details(found, self.object.storage())))
    }

    async fn list(&self, api: &Api, page: Option<usize>) -> Result<Vec<Document>> {
        self.object.list(api, page).await
    }

    /// A commit made straight to Git shows only in a read.
    fn is_complete(&self, item: &Document) -> bool {
        let is_inline = !self.object.storage().imports()
            && !is_remote(&self.git())
            && location_of(item).is_ok_and(|git| !is_remote(&git));
        is_inline && !self.object.is_expanded()
    }

    fn normalize(&self, item: Document) -> Document {
        with_git_details(self.object.normalize(item), self.object.storage())
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        let api = api.in_git(&self.git());
        match self.object.storage().imports() {
            true => self.object.import(&api, body).await,
            false => Ok(self.normalize(self.object.create(&api, body).await?)),
        }
    }

    async fn after_create(&self, api: &Api, body: Document) -> Result<()> {
        let (object, git) = (&self.object, self.git());
        if object.storage().imports() && object.is_unfinished(&api.in_git(&git)).await? {
            self.write(api, body, &git).await?;
        }
        Ok(())
    }

    async fn update(&self, api: &Api, body: Document, prior: &Self) -> Result<Option<Document>> {
        self.write(api, body, &prior.git()).await.map(|()| None)
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        self.object.dependents()
    }
}

impl<T: GitStored> GitAware<T> {
    /// With no `git_details`, as on import, the file may be on no branch but its first.
    fn git(&self) -> Git {
        self.object.storage().git().unwrap_or_else(|| Git {
            load_from_fallback_branch: Some(true),
            ..Git::default()
        })
    }
}

pub fn is_remote(git: &Git) -> bool {
    git.store_type.as_deref() == Some(REMOTE)
}
