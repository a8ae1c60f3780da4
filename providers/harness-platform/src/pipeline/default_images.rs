//! The container images that built-in steps run in.

use std::collections::BTreeMap;

use crate::common::*;

/// Overrides one of the images that Harness runs its built-in steps in, for the whole account.
/// Destroying it brings back Harness's own image.
#[derive(Resource)]
#[tf(name = "harness_default_images")]
pub struct DefaultImage {
    #[tf(flatten)]
    runtime: Runtime,
    /// The image to override, such as `liteEngineTag`. The data source lists the names.
    #[tf(key, unread)]
    field: String,
    /// The image to use, such as `harness/ci-lite-engine:1.16.7`. Without it, any override is
    /// removed.
    #[tf(default_empty)]
    value: Option<String>,
}

/// Lists the images that Harness runs its built-in steps in.
#[derive(DataSource)]
#[tf(name = "harness_default_images")]
pub struct DefaultImages {
    #[tf(flatten)]
    runtime: Runtime,
    /// `default` lists Harness's own images, and `customer` those in use, overrides included.
    #[tf(default = "default")]
    r#type: Selection,
    /// Each image, by the name that the resource takes as `field`.
    #[tf(computed)]
    images: BTreeMap<String, String>,
}

#[derive(Block)]
struct Runtime {
    /// The module whose steps use the images.
    #[tf(key, unsent, unread)]
    kind: Module,
    /// The infrastructure that the steps run on: `K8` or `VM`.
    #[tf(key, unsent, default = "K8")]
    infra_type: String,
}

#[derive(Choice)]
enum Module {
    #[tf(name = "ci")]
    Ci,
    #[tf(name = "iacm")]
    Iacm,
    #[tf(name = "idp")]
    Idp,
}

#[derive(Choice)]
enum Selection {
    #[tf(name = "default")]
    Default,
    #[tf(name = "customer")]
    Customer,
}

impl Runtime {
    fn service(&self) -> &'static str {
        match self.kind {
            Module::Ci => "ci",
            Module::Iacm => "iacm-manager",
            Module::Idp => "idp",
        }
    }

    async fn in_use(&self, api: &Platform, overrides_only: bool) -> Result<Document> {
        let api = api.at(&Scope::ACCOUNT);
        let reply = api
            .get_customer_images()
            .service(self.service())
            .infra(&self.infra_type)
            .overrides_only(overrides_only);
        Ok(reply.await?)
    }
}

impl Lifecycle for DefaultImage {
    type Api = Platform;
    const IMPORT: &[&str] = &[Self::ID];
    const ID: &str = "{kind}/{infra_type}/{field}";
    const CREATION: Creation = Creation::TakesOver;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let overrides = self.runtime.in_use(api, true).await?;
        let image = overrides.get(&self.field);
        let image = image.filter(|image| !image.is_null() && *image != "");
        // With no `value`, the lack of an override is what the resource stands for.
        let exists = image.is_some() || self.value.is_none();
        Ok(exists.then(|| Document::from_iter([("value".to_owned(), image.cloned().into())])))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        if self.value.is_none() {
            return self.delete(api).await.map(|()| body);
        }
        let (api, changes) = (api.at(&Scope::ACCOUNT), vec![body.clone()]);
        let reply = api
            .update_images()
            .service(self.runtime.service())
            .infra(&self.runtime.infra_type)
            .body(&changes);
        Ok(reply.await.map(|()| body)?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        self.create(api, body).await.map(|_| None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let field = Document::from_iter([("field".to_owned(), self.field.as_str().into())]);
        let (api, fields) = (api.at(&Scope::ACCOUNT), vec![field]);
        let reply = api
            .reset_images()
            .service(self.runtime.service())
            .infra(&self.runtime.infra_type)
            .body(&fields);
        Ok(reply.await?)
    }

    /// A module's overrides are one configuration, so two writes at once might lose one.
    fn lock(&self) -> Option<String> {
        Some(format!("default-images/{}", self.runtime.service()))
    }
}

impl Query for DefaultImages {
    type Api = Platform;
    const ID: &str = "{kind}/{infra_type}/{type}";

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let runtime = &self.runtime;
        let mut images = match self.r#type {
            Selection::Customer => runtime.in_use(api, false).await?,
            Selection::Default => {
                let api = api.at(&Scope::ACCOUNT);
                let reply = api
                    .get_default_images()
                    .service(runtime.service())
                    .infra(&runtime.infra_type);
                reply.await?
            }
        };
        images.retain(|_, image| image.is_string());
        Ok(Some(wrapped("images", images)))
    }
}
