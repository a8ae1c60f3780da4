//! The container images that built-in steps run in.

use std::collections::BTreeMap;

use harness_platform_api::{Address, Api, Client, Operations, Platform, Scope};
use provider_core::{Block, Choice, Creation, DataSource, Document, Query, Resource, Result};

use crate::common::wrapped;
use crate::rest::Rest;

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

    async fn in_use(&self, api: &Client, overrides_only: bool) -> Result<Document> {
        let get = api.get_customer_images().overrides_only(overrides_only);
        Ok(get.service(self.service()).infra(&self.infra_type).await?)
    }
}

impl Rest for DefaultImage {
    const OPERATIONS: Operations = Operations::NONE;
    const IMPORT: &[&str] = &[Self::ID];
    const ID: &str = "{kind}/{infra_type}/{field}";
    const CREATION: Creation = Creation::TakesOver;

    fn address(&self) -> Address {
        Address::new(Scope::ACCOUNT)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let mut overrides = self.runtime.in_use(api, true).await?;
        let image = overrides.remove(&self.field);
        let image = image.filter(|image| !image.is_null() && *image != "");
        // With no `value`, the lack of an override is what the resource stands for.
        Ok((image.is_some() || self.value.is_none()).then(|| wrapped("value", image)))
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        if self.value.is_none() {
            return self.delete(api).await.map(|()| body);
        }
        let update = api.update_images().service(self.runtime.service());
        update
            .infra(&self.runtime.infra_type)
            .body(&[&body])
            .await?;
        Ok(body)
    }

    async fn update(&self, api: &Api, body: Document, _: &Self) -> Result<Option<Document>> {
        self.create(api, body).await.map(|_| None)
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        let reset = api.reset_images().service(self.runtime.service());
        let fields = [wrapped("field", self.field.as_str())];
        Ok(reset.infra(&self.runtime.infra_type).body(&fields).await?)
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
        let (api, runtime) = (api.at(&Scope::ACCOUNT), &self.runtime);
        let mut images = match self.r#type {
            Selection::Customer => runtime.in_use(&api, false).await?,
            Selection::Default => {
                let get = api.get_default_images().service(runtime.service());
                get.infra(&runtime.infra_type).await?
            }
        };
        images.retain(|_, image| image.is_string());
        Ok(Some(wrapped("images", images)))
    }
}
