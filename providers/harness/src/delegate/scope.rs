use harness_first_gen_api::FirstGen;
use provider_core::{Choice, Document, Lifecycle, Listing, Resource, Result, Set, Undeclared};

use crate::common::{listed_by, require_id_or_name};
use crate::to;

/// A set of tasks, to which `harness_delegate_scope_attachment` limits a delegate or from which it
/// bars one. A task is in the scope if it matches every list that is given.
///
/// Harness does not check the ids, and does not delete a scope that a delegate has.
#[derive(Resource)]
#[tf(name = "harness_delegate_scope", data_source(id, name))]
#[tf(at_least_one_of(
    task_types,
    environment_types,
    application_ids,
    environment_ids,
    service_ids,
    infrastructure_definition_ids
))]
pub struct Scope {
    /// The id that Harness gave it.
    #[tf(computed, at = "uuid")]
    id: String,
    /// Its name, unique in the account.
    name: String,
    /// Kinds of task, such as `K8S`, `HELM`, `TERRAFORM` or `SCRIPT`.
    task_types: Set<String>,
    /// Kinds of environment that a task is for.
    environment_types: Set<EnvironmentType>,
    /// Applications that a task is for.
    #[tf(at = "applications", refers_to = to::APPLICATION)]
    application_ids: Set<String>,
    /// Environments that a task is for.
    #[tf(at = "environments", refers_to = to::ENVIRONMENT)]
    environment_ids: Set<String>,
    /// Services that a task is for.
    #[tf(at = "services", refers_to = to::SERVICE)]
    service_ids: Set<String>,
    /// Infrastructure definitions that a task is for.
    #[tf(at = "infrastructureDefinitions", refers_to = to::INFRASTRUCTURE)]
    infrastructure_definition_ids: Set<String>,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum EnvironmentType {
    Prod,
    NonProd,
}

impl Lifecycle for Scope {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{id}"];
    const CREATED_AT: Option<&str> = Some("createdAt");
    const UNDECLARED: Undeclared = Undeclared::within(&["serviceInfrastructures"]);
    const LIST: Option<Listing> = listed_by(&[]);

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        require_id_or_name(&self.id, &self.name)?;
        Ok(match self.id.as_str() {
            "" => api.delegate_scope_by_name(&self.name).await?,
            id => api.delegate_scope(id).await?,
        })
    }

    async fn list(&self, api: &FirstGen, _: Option<usize>) -> Result<Vec<Document>> {
        Ok(api.delegate_scopes(None).await?)
    }

    async fn create(&self, api: &FirstGen, body: Document) -> Result<Document> {
        Ok(api.create_delegate_scope(body).await?)
    }

    async fn update(&self, api: &FirstGen, body: Document, _: &Self) -> Result<Option<Document>> {
        Ok(Some(api.update_delegate_scope(&self.id, body).await?))
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        Ok(api.delete_delegate_scope(&self.id).await?)
    }
}
