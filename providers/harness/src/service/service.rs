use std::collections::BTreeMap;

use harness_first_gen_api::{FirstGen, YamlKind};
use provider_core::{DataSource, Document, Query, Result};

use crate::common::AppFile;

/// Finds a service of any kind in an application, by its id or its name.
#[derive(DataSource)]
#[tf(name = "harness_service", at_least_one_of(id, name))]
pub struct AnyService {
    /// The application that holds it.
    app_id: String,
    /// The id that Harness gave it.
    #[tf(server_default)]
    id: Option<String>,
    /// Its name.
    #[tf(server_default)]
    name: Option<String>,
    /// What it is for.
    #[tf(computed)]
    description: String,
    /// How it is deployed, such as `KUBERNETES` or `SSH`.
    #[tf(computed, at = "deploymentType")]
    r#type: String,
    /// The kind of artifact that it deploys, such as `DOCKER`.
    #[tf(computed)]
    artifact_type: String,
    /// The version of Helm that a Kubernetes or Helm service uses.
    #[tf(computed)]
    helm_version: String,
    /// The template of a service that has a custom deployment type.
    #[tf(computed, at = "deploymentTypeTemplateUri")]
    template_uri: String,
    /// Its tags, by name.
    #[tf(computed)]
    tags: BTreeMap<String, String>,
}

impl Query for AnyService {
    type Api = FirstGen;

    async fn read(&self, api: &FirstGen) -> Result<Option<Document>> {
        let file = AppFile {
            kind: YamlKind::Service,
            app_id: &self.app_id,
            env_id: "",
            id: self.id.as_deref().unwrap_or_default(),
            name: self.name.as_deref().unwrap_or_default(),
        };
        file.find(api).await
    }
}
