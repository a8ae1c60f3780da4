use harness_first_gen_api::{FirstGen, YamlKind, YamlPath};
use provider_core::{
    Block, Choice, Creation, Dependents, Document, Error, Lifecycle, Listing, Resource, Result, Set,
};

use super::for_service;
use super::values::ValuesOverrides;
use crate::common::{
    AppEntity, AppFile, Variable, listed_by, permission_cache_lock, require_distinct, summary,
    variables_as_written,
};
use crate::to;

/// A stage that services are deployed to, such as QA or production, with the values that differ
/// there. Destroying it deletes its infrastructure definitions too.
#[derive(Resource)]
#[tf(name = "harness_environment", data_source(variable_override))]
#[tf(
    is = "type = ENVIRONMENT",
    check(Self::check, needs(variable_override))
)]
pub struct Environment {
    #[tf(flatten)]
    entity: AppEntity,
    /// The same as `id`.
    #[tf(data_source_only, lookup, at = "id")]
    environment_id: Option<String>,
    /// What it is for.
    description: Option<String>,
    /// Whether it counts as production, which permissions and usage scopes go by.
    #[tf(at = "environmentType")]
    r#type: EnvironmentType,
    /// The value that a service variable has in this environment.
    #[tf(at = "variableOverrides")]
    variable_override: Set<VariableOverride>,
    #[tf(flatten)]
    values: ValuesOverrides,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum EnvironmentType {
    Prod,
    NonProd,
}

#[derive(Block)]
struct VariableOverride {
    /// The one service that it applies to. Without this, it applies to all.
    #[tf(refers_to = to::SERVICE_NAME)]
    service_name: Option<String>,
    #[tf(flatten)]
    variable: Variable,
}

const OVERRIDES: &str = "variableOverrides";

impl Lifecycle for Environment {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{app_id}/{id}"];
    const LIST: Option<Listing> = listed_by(&["app_id"]);
    const CREATION: Creation = Creation::Overwrites;

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        let is_import = self.entity.name.is_empty();
        self.read(api, is_import).await
    }

    async fn look_up(&self, api: &FirstGen) -> Result<Option<Document>> {
        self.read(api, true).await
    }

    async fn list(&self, api: &FirstGen, _: Option<usize>) -> Result<Vec<Document>> {
        let tree = api.tree(Some(&self.entity.app_id)).await?;
        Ok(tree
            .entities(YamlKind::Environment)?
            .iter()
            .map(summary)
            .collect())
    }

    async fn create(&self, api: &FirstGen, body: Document) -> Result<Document> {
        self.require_services(api).await?;
        self.file().create(api, body).await
    }

    async fn after_create(&self, api: &FirstGen, body: Document) -> Result<()> {
        self.file().after_create(api, body).await?;
        self.values.write(api, self.file(), None).await
    }

    async fn update(
        &self,
        api: &FirstGen,
        body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        self.require_services(api).await?;
        let is_unmanaged = |key: &str| !["description", OVERRIDES].contains(&key);
        self.file().update(api, body, is_unmanaged).await?;
        let current = Some(&prior.values);
        self.values.write(api, self.file(), current).await?;
        Ok(None)
    }

    fn dependents(&self, _: &FirstGen) -> Option<Dependents> {
        Some(Dependents::new("its infrastructure definitions", []))
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        self.file().delete(api).await
    }

    fn lock(&self) -> Option<String> {
        permission_cache_lock()
    }
}

impl Environment {
    fn file(&self) -> AppFile<'_> {
        let file = self.entity.file(YamlKind::Environment);
        let id = self.environment_id.as_deref().unwrap_or(file.id);
        AppFile { id, ..file }
    }

    fn variables(&self) -> impl Iterator<Item = (Option<&str>, &Variable)> {
        (self.variable_override.iter()).map(|own| (own.service_name.as_deref(), &own.variable))
    }

    async fn read(&self, api: &FirstGen, all_values: bool) -> Result<Option<Document>> {
        let Some(mut environment) = self.file().find(api).await? else {
            return Ok(None);
        };
        let written: Vec<_> = self.variables().collect();
        variables_as_written(api, &mut environment, OVERRIDES, &written).await?;
        (self
            .values
            .read(api, self.file(), all_values, &mut environment))
        .await?;
        Ok(Some(environment))
    }

    /// Refuses an override for an unknown service while nothing has been written yet.
    async fn require_services(&self, api: &FirstGen) -> Result<()> {
        let of_variables = self.variables().map(|(service, _)| service);
        let named: Vec<_> = (of_variables.chain(self.values.services()).flatten()).collect();
        if named.is_empty() {
            return Ok(());
        }
        let tree = self.file().tree(api).await?;
        let app = tree.application_name()?;
        for service in named {
            if tree.by_path(&YamlPath::service(app, service)?)?.is_none() {
                let message = format!("The application {app:?} has no service named {service:?}.");
                return Err(Error::new(message));
            }
        }
        Ok(())
    }

    fn check(&self) -> Result<()> {
        let variables = self.variables();
        let labels =
            variables.map(|(service, own)| format!("`{}` {}", own.name, for_service(service)));
        require_distinct("variable_override", labels)
    }
}
