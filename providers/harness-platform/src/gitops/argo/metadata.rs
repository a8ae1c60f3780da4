//! The metadata of a Kubernetes object, and selection by its labels.

use std::collections::BTreeMap;

use provider_core::Block;
use serde::Deserialize;

/// What an update sends back of the Kubernetes object that a request has at `$object`: its
/// specification, and its metadata but for what Kubernetes keeps there.
macro_rules! undeclared_in {
    ($object:literal) => {
        Undeclared::within(&[concat!($object, ".spec"), concat!($object, ".metadata")]).except(&[
            concat!($object, ".metadata.creationTimestamp"),
            concat!($object, ".metadata.deletionGracePeriodSeconds"),
            concat!($object, ".metadata.deletionTimestamp"),
            concat!($object, ".metadata.generation"),
            concat!($object, ".metadata.managedFields"),
            concat!($object, ".metadata.resourceVersion"),
            concat!($object, ".metadata.selfLink"),
            concat!($object, ".metadata.uid"),
        ])
    };
}
pub(crate) use undeclared_in;

#[derive(Block)]
pub struct Metadata {
    /// Its name in Kubernetes.
    #[tf(server_default, replace)]
    pub name: Option<String>,
    /// The namespace that holds it. The default is the agent's.
    #[tf(server_default)]
    namespace: Option<String>,
    /// Its annotations. Leaving them out keeps those that it has.
    #[tf(server_default)]
    annotations: BTreeMap<String, String>,
}

/// A Kubernetes object in a list, as far as it is needed to tell its name.
#[derive(Deserialize)]
pub struct Object {
    metadata: Option<ObjectMetadata>,
}

#[derive(Deserialize)]
struct ObjectMetadata {
    name: Option<String>,
}

impl Object {
    pub fn name(self) -> Option<String> {
        self.metadata?.name
    }
}

/// What Kubernetes and Harness fill in on an application or a set.
#[derive(Block)]
pub struct Revision {
    /// Its labels. Leaving them out keeps those that it has.
    #[tf(server_default)]
    labels: BTreeMap<String, String>,
    /// Its Kubernetes id.
    #[tf(computed, kept)]
    pub uid: String,
    /// How many times its specification has been written.
    #[tf(set_by_server, volatile, warning = "Kubernetes chooses this value.")]
    generation: Option<String>,
}

/// The metadata of objects that Argo CD makes.
#[derive(Block)]
pub struct Marks {
    /// The labels to set.
    labels: BTreeMap<String, String>,
    /// The annotations to set.
    annotations: BTreeMap<String, String>,
}

#[derive(Block)]
pub struct ManagedFields {
    /// The program that wrote the fields.
    manager: Option<String>,
    /// `Apply` or `Update`.
    operation: Option<String>,
    /// The API version that it used.
    api_version: Option<String>,
    /// When it wrote them.
    time: BTreeMap<String, String>,
    /// The format of `fields_v1`.
    fields_type: Option<String>,
    /// The fields.
    fields_v1: BTreeMap<String, String>,
    /// The subresource that it wrote through.
    subresource: Option<String>,
}

#[derive(Block)]
pub struct Selector {
    /// Labels that must all be there, with these values.
    match_labels: BTreeMap<String, String>,
    /// A further condition that must hold.
    match_expressions: Vec<Expression>,
}

#[derive(Block)]
pub struct Expression {
    /// The label.
    key: Option<String>,
    /// `In`, `NotIn`, `Exists` or `DoesNotExist`.
    operator: Option<String>,
    /// The values, for `In` and `NotIn`.
    values: Vec<String>,
}

#[derive(Block)]
pub struct GroupKind {
    /// The API group, such as `apps`. Leave it out for the core group.
    group: Option<String>,
    /// The kind, such as `Deployment`.
    kind: Option<String>,
}
