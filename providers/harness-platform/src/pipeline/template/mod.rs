//! Templates: a version as it is stored, and which of the versions is the stable one.

mod version;

use harness_platform_api::{Address, Api, Operations};
use provider_core::{Document, DocumentExt, Listing, Prior, Resource, Result, wait_until};

use self::version::Version;
use crate::rest::Rest;

use crate::git::{GitArguments, GitAware, GitStored};

/// One version of a template: a step, a stage or a whole pipeline that others reuse. A change of
/// the template's type replaces it. Harness deletes the stable version only as the last one.
///
/// Its YAML may be of version 1, which is told by `version: 1`, or by a `template.step`, `stage`,
/// `group` or `pipeline` in place of `template.type`. Such YAML need not repeat the arguments.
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

    async fn make_stable(&self, api: &Api) -> Result<()> {
        let version = &self.stored.object;
        let call = (api
            .make_template_stable()
            .identifier(&version.header.identifier))
        .version(&version.version)
        .branch(version.storage().git().and_then(|git| git.branch))
        .comments(version.comments.as_ref());
        Ok(call.await?)
    }
}

impl Rest for Template {
    const OPERATIONS: Operations = Version::OPERATIONS;
    const IMPORT: &[&str] = Version::IMPORT;
    const LIST: Option<Listing> = Version::LIST;

    fn address(&self) -> Address {
        self.stored.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        self.stored.find(api).await
    }

    async fn list(&self, api: &Api, page: Option<usize>) -> Result<Vec<Document>> {
        self.stored.list(api, page).await
    }

    fn is_complete(&self, item: &Document) -> bool {
        self.stored.is_complete(item)
    }

    async fn create(&self, api: &Api, mut body: Document) -> Result<Document> {
        if self.wants_to_be_stable() {
            body.put("is_stable", true);
        }
        self.stored.create(api, body).await
    }

    /// An import cannot ask for the flag.
    async fn after_create(&self, api: &Api, _: Document) -> Result<()> {
        if self.wants_to_be_stable() && self.stored.object.storage().imports() {
            let version = format!("version {:?} to be readable", self.stored.object.version);
            wait_until(&version, || self.find(api)).await?;
            self.make_stable(api).await?;
        }
        Ok(())
    }

    async fn update(
        &self,
        api: &Api,
        mut body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        (self.stored.object).note_earlier_tags(&prior.stored.object, &mut body);
        self.stored.update(api, body, &prior.stored).await?;
        if self.wants_to_be_stable() && !prior.wants_to_be_stable() {
            self.make_stable(api).await?;
        }
        Ok(None)
    }

    /// Versions that are made together would each take itself for the first.
    fn lock(&self) -> Option<String> {
        let identifier = &self.stored.object.header.identifier;
        Some(format!("template/{identifier}"))
    }
}
