//! Templates: a version as it is stored, and which of the versions is the stable one.

mod version;

use serde_json::json;

use self::version::Version;
use super::v1;
use crate::common::*;
use crate::git::{GitArguments, GitAware, Routes};

/// One version of a template: a step, a stage or a whole pipeline that others reuse. A change of
/// the template's type replaces it. Harness deletes the stable version only as the last one.
#[derive(Resource)]
#[tf(name = "harness_template", data_source(identifier, version))]
pub struct Template {
    #[tf(flatten)]
    stored: GitAware<Version>,
    /// `true` makes this the version that references with no `versionLabel` use. `false` asks for
    /// nothing: the first version is stable until another is made so.
    #[tf(lookup, unsent, read_at = "template.stable_template", derived = Self::as_it_is)]
    is_stable: Option<bool>,
}

impl Template {
    fn as_it_is(&self, _: &Prior<'_>) -> Result<Option<bool>> {
        Ok(None)
    }

    fn wants_to_be_stable(&self) -> bool {
        self.is_stable == Some(true)
    }

    async fn make_stable(&self, api: &Platform) -> Result<()> {
        let version = self.stored.object();
        let branch = version.storage().git().and_then(|git| git.branch);
        let body = v1::object(json!({"branch_name": branch, "comments": version.comments}));
        let api = api.at(&version.scope());
        let reply = api
            .make_template_stable()
            .identifier(&version.header.identifier)
            .version(&version.version)
            .body(&body);
        Ok(reply.await?)
    }
}

impl Lifecycle for Template {
    type Api = Platform;
    const IMPORT: &[&str] = Version::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = Version::CREATE_RETURNS_OBJECT;
    const LIST: Option<Listing> = Version::LIST;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        self.stored.find(api).await
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        self.stored.list(api, page).await
    }

    fn is_complete(&self, item: &Document) -> bool {
        self.stored.is_complete(item)
    }

    async fn create(&self, api: &Platform, mut body: Document) -> Result<Document> {
        if self.wants_to_be_stable() {
            body.put("is_stable", true);
        }
        self.stored.create(api, body).await
    }

    /// An import cannot ask for the flag.
    async fn after_create(&self, api: &Platform, _: Document) -> Result<()> {
        if self.wants_to_be_stable() && self.stored.object().storage().imports() {
            let version = format!("version {:?} to be readable", self.stored.object().version);
            wait_until(&version, || self.find(api)).await?;
            self.make_stable(api).await?;
        }
        Ok(())
    }

    async fn update(&self, api: &Platform, body: Document, old: &Self) -> Result<Option<Document>> {
        self.stored.update(api, body, &old.stored).await?;
        if self.wants_to_be_stable() && !old.wants_to_be_stable() {
            self.make_stable(api).await?;
        }
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        self.stored.delete(api).await
    }

    /// Versions that are made together would each take itself for the first.
    fn lock(&self) -> Option<String> {
        let identifier = &self.stored.object().header.identifier;
        Some(format!("template/{identifier}"))
    }
}
