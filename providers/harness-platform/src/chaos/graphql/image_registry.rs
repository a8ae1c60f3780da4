use harness_platform_api::{ErrorKind, Platform, Scope};
use provider_core::{Block, Creation, Document, DocumentExt, Error, Lifecycle, Resource, Result};

use super::chaos;
use crate::common::{AnyScope, Scoped};

/// The registry from which chaos experiments pull their images, for a scope or for one
/// infrastructure. It takes the place of any that is set already. Harness cannot remove one, so
/// destroying this only forgets it. That of the account cannot be imported.
#[derive(Resource)]
#[tf(
    name = "harness_chaos_image_registry",
    data_source,
    check(Self::check, needs(is_private, secret_name))
)]
pub struct ImageRegistry {
    /// `registry_account`, the organization and the project, with slashes between them.
    #[tf(computed, follows(registry_account))]
    id: String,
    #[tf(flatten)]
    place: AnyScope,
    /// The one infrastructure that it is for. Each wider scope's registry must allow an override.
    #[tf(key, at = "infraID")]
    infra_id: Option<String>,
    /// The registry's host, such as `docker.io`.
    registry_server: String,
    /// The account or the path in the registry that holds the images.
    registry_account: String,
    /// Whether a pull needs `secret_name`.
    is_private: bool,
    /// The Kubernetes secret to pull with.
    secret_name: Option<String>,
    /// Whether this is the default registry.
    #[tf(default = false)]
    is_default: bool,
    /// Whether a narrower scope may have a registry of its own.
    #[tf(default = false)]
    is_override_allowed: bool,
    /// Whether `custom_images` is used.
    #[tf(default = false)]
    use_custom_images: bool,
    /// Images to use in place of Harness's.
    // Harness fails on a request without it.
    #[tf(server_default, merged, always)]
    custom_images: Vec<CustomImages>,
    /// When it was made.
    #[tf(computed)]
    created_at: String,
    /// When it was last changed.
    #[tf(computed, volatile)]
    updated_at: String,
    /// Also asks whether a wider scope forbids a registry here. The results are then those of the
    /// registry that Harness names in its answer, if it names one.
    #[tf(data_source_only, lookup, local)]
    check_override: Option<bool>,
    /// With `check_override`, the scope that forbids it.
    #[tf(data_source_only, computed)]
    override_blocked_by_scope: String,
}

#[derive(Block)]
struct CustomImages {
    /// The image that collects logs.
    #[tf(server_default)]
    log_watcher: Option<String>,
    /// The image of the chaos runner.
    #[tf(server_default)]
    ddcr: Option<String>,
    /// The image of the runner's library.
    #[tf(server_default)]
    ddcr_lib: Option<String>,
    /// The image that injects faults.
    #[tf(server_default)]
    ddcr_fault: Option<String>,
}

impl ImageRegistry {
    fn check(&self) -> Result<()> {
        match self.is_private && self.secret_name.is_none() {
            true => Err(Error::new("A private registry needs `secret_name`.").at("is_private")),
            false => Ok(()),
        }
    }

    fn with_id(&self, mut registry: Document) -> Document {
        let Scope { org, project } = self.place.scope();
        let parts = [
            registry.text_at("registryAccount"),
            org.as_deref(),
            project.as_deref(),
        ];
        let id = Vec::from_iter(parts.into_iter().flatten()).join("/");
        registry.put("id", id);
        registry
    }
}

impl Lifecycle for ImageRegistry {
    type Api = Platform;
    const IMPORT: &[&str] = &[
        "{org_id}",
        "{org_id}/{project_id}",
        "{org_id}/{project_id}/{infra_id}",
    ];
    // It outlives a destroy, so refusing one that exists would stop every second create.
    const CREATION: Creation = Creation::TakesOver;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let found = chaos(api, &self.place)
            .image_registry(self.infra_id.as_deref())
            .await?;
        Ok(found.map(|registry| self.with_id(registry)))
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        if self.check_override != Some(true) {
            return self.find(api).await;
        }
        let verdict = chaos(api, &self.place)
            .image_registry_override(self.infra_id.as_deref())
            .await?;
        let (blocker, named) = match verdict {
            Some(verdict) => (verdict.override_blocked_by_scope, verdict.image_registry),
            // As in the Go provider.
            None => (Some("NO_OVERRIDE_ALLOWED".to_owned()), None),
        };
        let found = match named {
            Some(registry) => Some(self.with_id(registry)),
            None => self.find(api).await?,
        };
        Ok(found.map(|mut registry| {
            registry.put("overrideBlockedByScope", blocker);
            registry
        }))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let api = chaos(api, &self.place);
        match api.create_image_registry(body.clone()).await {
            Err(error) if error.kind == ErrorKind::AlreadyExists => {
                api.update_image_registry(body.clone()).await?;
            }
            created => created?,
        }
        Ok(self.with_id(body))
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        chaos(api, &self.place).update_image_registry(body).await?;
        Ok(None)
    }

    async fn delete(&self, _: &Platform) -> Result<()> {
        Ok(())
    }
}
