use harness_platform_api::Platform;
use provider_core::{Block, Creation, Document, Lifecycle, Listing, Resource, Result, Undeclared};

use super::{chaos, id_by_name};
use crate::chaos::guard::bare_id;
use crate::chaos::guard::condition::{
    Comparison, Faults, InfraType, Infrastructures, Machines, ServiceAccounts, Workload,
};
use crate::common::{InProject, SUMMARIES_BY_SCOPE, wrapped};

/// Which faults, on which targets, a `harness_chaos_security_governance_rule` is about. The data
/// source finds one by `id` or by `name`.
#[derive(Resource)]
#[tf(
    name = "harness_chaos_security_governance_condition",
    data_source(org_id, project_id)
)]
pub struct Condition {
    /// The id by which rules refer to it.
    #[tf(computed, lookup, kept, at = "conditionId")]
    id: String,
    #[tf(flatten)]
    place: InProject,
    /// The name shown in Harness.
    #[tf(lookup)]
    name: String,
    /// What it is for.
    #[tf(always)]
    description: Option<String>,
    /// Its tags.
    #[tf(always)]
    tags: Vec<String>,
    /// The kind of infrastructure that it is about.
    #[tf(replace)]
    infra_type: InfraType,
    /// The faults that it is about.
    fault_spec: Faults,
    /// The targets, for `Kubernetes` and `KubernetesV2`.
    #[tf(at = "k8sSpec")]
    k8s_spec: Option<Kubernetes>,
    /// The targets, for `Linux` and `Windows`.
    machine_spec: Option<Machines>,
}

#[derive(Block)]
struct Kubernetes {
    /// The clusters.
    infra_spec: Option<Infrastructures>,
    /// The workloads.
    application_spec: Option<Applications>,
    /// The service accounts with which faults are injected.
    chaos_service_account_spec: Option<ServiceAccounts>,
}

#[derive(Block)]
struct Applications {
    #[tf(flatten)]
    comparison: Comparison,
    /// The workloads of a namespace.
    #[tf(always)]
    workloads: Vec<Workload>,
}

impl Lifecycle for Condition {
    type Api = Platform;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{id}"];
    const CREATION: Creation = Creation::Unrepeatable;
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;
    const UNDECLARED: Undeclared = Undeclared::within(&["k8sSpec.applicationSpec.workloads"]);

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = chaos(api, &self.place);
        let id = match bare_id(&self.id) {
            "" => id_by_name(&self.name, "conditionId", &api.conditions().await?)?,
            id => Some(id.to_owned()),
        };
        let Some(id) = id else { return Ok(None) };
        Ok(api.condition(&id).await?)
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        Ok(chaos(api, &self.place).conditions().await?)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let id = chaos(api, &self.place).add_condition(body).await?;
        Ok(wrapped("conditionId", id))
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        chaos(api, &self.place)
            .update_condition(&self.id, body)
            .await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        Ok(chaos(api, &self.place).delete_condition(&self.id).await?)
    }
}
