use std::collections::BTreeMap;

use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Block, Creation, Document, Listing, Resource, Result, Undeclared};

use super::guard::condition::{
    Comparison, Faults, InfraType, Infrastructures, Machines, ServiceAccounts, Workload,
};
use super::guard::{self, Header};
use crate::common::{SUMMARIES_BY_SCOPE, Scoped};
use crate::rest::Rest;

/// A ChaosGuard condition says which faults and targets a rule blocks. The data source finds one by
/// `identity` or by `name`.
#[derive(Resource)]
#[tf(name = "harness_chaos_security_governance_condition_v3", data_source)]
pub struct Condition {
    /// The id by which rules refer to it.
    #[tf(computed, kept, at = "conditionId")]
    id: String,
    /// The same as `id`.
    #[tf(data_source_only, lookup, at = "conditionId")]
    identity: Option<String>,
    #[tf(flatten)]
    header: Header,
    /// The kind of infrastructure that it is about.
    #[tf(replace)]
    infra_type: InfraType,
    /// The faults that it matches.
    fault_spec: Faults,
    /// For `Kubernetes` and `KubernetesV2`, the targets that it matches.
    #[tf(at = "k8sSpec")]
    k8s_spec: Option<Kubernetes>,
    /// For `Linux` and `Windows`, the targets that it matches.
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
    workloads: Vec<LabelledWorkload>,
}

#[derive(Block)]
struct LabelledWorkload {
    #[tf(flatten)]
    workload: Workload,
    /// The labels that the namespace has.
    namespace_labels: BTreeMap<String, String>,
}

const KEY: &str = "conditionId";

impl Rest for Condition {
    const OPERATIONS: Operations = operations::CHAOS_CONDITION;
    const IMPORT: &[&str] = guard::IMPORT;
    const CREATION: Creation = Creation::Unrepeatable;
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;
    const UNDECLARED: Undeclared = Undeclared::within(&["faultSpec", "k8sSpec", "machineSpec"]);

    fn address(&self) -> Address {
        self.header.place.address().identifier(&self.id)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let id = self.identity.as_ref().unwrap_or(&self.id);
        self.header.find(api, KEY, id).await
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        guard::create(api, "condition", KEY, body).await
    }
}
