//! The application that a set makes.

use provider_core::Block;

use crate::gitops::argo::renderers::{Pair, Variable};
use crate::gitops::argo::spec::{Source, Spec, SyncPolicy};

use crate::gitops::argo::metadata::{GroupKind, Marks};

#[derive(Block)]
pub struct Template {
    /// The metadata of each application.
    metadata: Option<TemplateMetadata>,
    /// What each deploys, where to, and when.
    spec: Option<TemplateSpec>,
}

#[derive(Block)]
struct TemplateMetadata {
    /// The name, which must come out differently for each.
    name: Option<String>,
    /// The namespace that holds each.
    namespace: Option<String>,
    #[tf(flatten)]
    marks: Marks,
    /// What must finish before Kubernetes deletes one.
    finalizers: Vec<String>,
}

#[derive(Block)]
struct TemplateSpec {
    #[tf(flatten)]
    common: Spec<Source<ExternalVariables>, TemplatePolicy>,
    /// Fields of deployed resources whose differences do not count.
    #[tf(at = "ignoreDifferences")]
    ignore_difference: Vec<IgnoredInResource>,
    /// A note that Argo CD shows on the application.
    info: Vec<Pair>,
}

#[derive(Block)]
struct ExternalVariables {
    /// An external variable.
    #[tf(at = "extVars")]
    ext_var: Vec<Variable>,
}

#[derive(Block)]
struct TemplatePolicy {
    #[tf(flatten)]
    common: SyncPolicy,
    /// The metadata of a namespace that `CreateNamespace=true` makes.
    managed_namespace_metadata: Option<Marks>,
}

#[derive(Block)]
struct IgnoredInResource {
    #[tf(flatten)]
    kind: GroupKind,
    /// The name of the resource. Leave it out for all.
    name: Option<String>,
    /// Its namespace. Leave it out for all.
    namespace: Option<String>,
    #[tf(flatten)]
    fields: IgnoredFields,
}

#[derive(Block)]
pub struct IgnoredFields {
    /// The fields, as JSON pointers.
    json_pointers: Vec<String>,
    /// The fields, as jq paths.
    jq_path_expressions: Vec<String>,
}
