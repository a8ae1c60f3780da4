//! The tools that turn a source into manifests.

use std::collections::BTreeMap;

use provider_core::{Block, Declared, Verbatim};

use crate::gitops::codecs::RAW_MAP;

#[derive(Block)]
pub struct Helm {
    /// The name of the release. The default is the application's.
    release_name: Option<String>,
    /// Files of values, relative to the chart.
    value_files: Vec<String>,
    /// Values, as YAML.
    values: Option<Verbatim>,
    /// Top-level values, by name. They take the place of `values`.
    #[tf(with = RAW_MAP)]
    values_object: BTreeMap<String, String>,
    /// One value, as `--set` gives it.
    parameters: Vec<HelmParameter>,
    /// One value from a file, as `--set-file` gives it.
    file_parameters: Vec<FileParameter>,
    /// The version of Helm, such as `v3`.
    version: Option<String>,
    /// Sends the repository's credentials to every host.
    pass_credentials: Option<bool>,
    /// Passes over `value_files` that do not exist.
    ignore_missing_value_files: Option<bool>,
    /// Leaves out the chart's custom resource definitions.
    skip_crds: Option<bool>,
    /// Leaves out the chart's tests.
    skip_tests: Option<bool>,
    /// Does not check the values against the chart's schema.
    skip_schema_validation: Option<bool>,
}

#[derive(Block)]
pub struct Pair {
    /// Its name.
    name: Option<String>,
    /// Its value.
    value: Option<String>,
}

#[derive(Block)]
struct HelmParameter {
    #[tf(flatten)]
    pair: Pair,
    /// Keeps the value a string even if it looks like a number or a boolean.
    force_string: Option<bool>,
}

#[derive(Block)]
struct FileParameter {
    /// The name of the value.
    name: Option<String>,
    /// The file, relative to the chart.
    path: Option<String>,
}

#[derive(Block)]
pub struct Kustomize {
    /// Goes before the name of each resource.
    name_prefix: Option<String>,
    /// Goes after the name of each resource.
    name_suffix: Option<String>,
    /// The namespace of each resource.
    namespace: Option<String>,
    /// Images to substitute, each `old=new:tag` or `name:tag`.
    images: Vec<String>,
    /// Labels for each resource.
    common_labels: BTreeMap<String, String>,
    /// Annotations for each resource.
    common_annotations: BTreeMap<String, String>,
    /// Lets `common_labels` overwrite the kustomization's own.
    force_common_labels: Option<bool>,
    /// Lets `common_annotations` overwrite the kustomization's own.
    force_common_annotations: Option<bool>,
    /// The version of Kustomize, among those that the agent has.
    version: Option<String>,
}

#[derive(Block)]
pub struct Directory<V: Declared> {
    /// Also takes the folders below.
    recurse: Option<bool>,
    /// Takes only the files that match this pattern.
    include: Option<String>,
    /// Leaves out the files that match this pattern.
    exclude: Option<String>,
    /// The inputs of Jsonnet files.
    #[tf(merged)]
    jsonnet: Vec<Jsonnet<V>>,
}

#[derive(Block)]
struct Jsonnet<V: Declared> {
    #[tf(flatten)]
    external: V,
    /// A top-level argument.
    tlas: Vec<Variable>,
    /// Further folders to import from.
    libs: Vec<String>,
}

#[derive(Block)]
pub struct Variable {
    #[tf(flatten)]
    pair: Pair,
    /// Whether the value is Jsonnet code, not a string.
    code: Option<bool>,
}

#[derive(Block)]
pub struct Plugin {
    /// The name of the plugin.
    name: Option<String>,
    /// An environment variable for it.
    env: Vec<Pair>,
}

#[derive(Block)]
pub struct Ksonnet {
    /// The Ksonnet environment.
    environment: Option<String>,
    /// A parameter to override.
    parameters: Vec<KsonnetParameter>,
}

#[derive(Block)]
struct KsonnetParameter {
    /// The component that has it.
    component: Option<String>,
    #[tf(flatten)]
    pair: Pair,
}
