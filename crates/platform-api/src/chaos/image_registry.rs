//! The image registry of a scope, or of an infrastructure in it. Nothing deletes one.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Chaos, input, operations};
use crate::{Document, Error};

const REGISTRY: &str = "registry";

/// Whether a wider scope forbids a registry here.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
pub struct Override {
    pub override_blocked_by_scope: Option<String>,
    pub image_registry: Option<Document>,
}

impl Chaos {
    pub async fn image_registry(&self, infra: Option<&str>) -> Result<Option<Document>, Error> {
        let (identifiers, infra) = (self.scoped_identifiers()?, infra.map(str::to_owned));
        let variables = get_image_registry::Variables { identifiers, infra };
        self.find::<GetImageRegistry>(REGISTRY, variables).await
    }

    pub async fn image_registry_override(
        &self,
        infra: Option<&str>,
    ) -> Result<Option<Override>, Error> {
        let (identifiers, infra) = (self.scoped_identifiers()?, infra.map(str::to_owned));
        let variables = check_image_registry_override::Variables { identifiers, infra };
        self.send::<CheckImageRegistryOverride, _>(REGISTRY, variables)
            .await
    }

    pub async fn create_image_registry(&self, body: Document) -> Result<(), Error> {
        let (identifiers, request) = (self.scoped_identifiers()?, input(body));
        let variables = create_image_registry::Variables {
            identifiers,
            request,
        };
        self.send::<CreateImageRegistry, IgnoredAny>(REGISTRY, variables)
            .await
            .map(drop)
    }

    /// Unlike the other calls, it takes `""` for a level or a secret that is absent.
    pub async fn update_image_registry(&self, body: Document) -> Result<(), Error> {
        let (identifiers, mut request) = (self.identifiers()?, input(body));
        request.entry("secretName").or_insert_with(|| "".into());
        let variables = update_image_registry::Variables {
            identifiers,
            request,
        };
        self.send::<UpdateImageRegistry, IgnoredAny>(REGISTRY, variables)
            .await
            .map(drop)
    }
}

type ScopedIdentifiersRequest = Document;
type ImageRegistryRequest = Document;

operations! {
    GetImageRegistry: "graphql/operations/get_image_registry.graphql",
    CheckImageRegistryOverride: "graphql/operations/check_image_registry_override.graphql",
    CreateImageRegistry: "graphql/operations/create_image_registry.graphql",
    UpdateImageRegistry: "graphql/operations/update_image_registry.graphql",
}
