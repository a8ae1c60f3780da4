//! What a condition matches, in both APIs.

use provider_core::{Block, Choice, Codec};

#[derive(Choice)]
pub enum InfraType {
    Kubernetes,
    KubernetesV2,
    Linux,
    Windows,
    CloudFoundry,
    Container,
}

#[derive(Block)]
pub struct Comparison {
    /// Whether it matches what is listed, or all else.
    operator: Operator,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Operator {
    EqualTo,
    NotEqualTo,
}

#[derive(Block)]
pub struct Faults {
    #[tf(flatten)]
    comparison: Comparison,
    /// A fault, or a group of them.
    #[tf(required)]
    faults: Vec<Fault>,
}

#[derive(Block)]
struct Fault {
    /// Whether `name` is that of one fault, or of a group.
    #[tf(with = WITH_ONE_SPELLING)]
    fault_type: FaultType,
    /// The name, such as `pod-delete`.
    name: String,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum FaultType {
    Fault,
    FaultGroup,
}

/// The API's description has `FAULT_NAME` for what Harness's own pages store as `FAULT`.
const WITH_ONE_SPELLING: Codec = Codec {
    encode: Ok,
    decode: |json| match json.as_str() {
        Some("FAULT_NAME") => Ok("FAULT".into()),
        _ => Ok(json.clone()),
    },
};

#[derive(Block)]
pub struct Machines {
    /// The machines.
    infra_spec: Option<Infrastructures>,
}

#[derive(Block)]
pub struct Infrastructures {
    #[tf(flatten)]
    comparison: Comparison,
    /// The ids of chaos infrastructures.
    #[tf(required)]
    infra_ids: Vec<String>,
}

#[derive(Block)]
pub struct Workload {
    /// Their namespace.
    namespace: String,
    /// Their kind, such as `deployment`.
    kind: Option<String>,
    /// A label that they have, such as `app=cart`.
    label: Option<String>,
    /// Their services.
    services: Vec<String>,
    /// The application map that has them.
    application_map_id: Option<String>,
}

#[derive(Block)]
pub struct ServiceAccounts {
    #[tf(flatten)]
    comparison: Comparison,
    /// The names of Kubernetes service accounts.
    #[tf(required)]
    service_accounts: Vec<String>,
}
