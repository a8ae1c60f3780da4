//! GitOps: agents, and what Argo CD holds behind each.

mod agent;
mod agent_yaml;
mod app_project;
mod app_project_mapping;
mod application;
mod application_set;
mod argo;
mod cluster;
mod cluster_config;
mod codecs;
mod credential;
mod gnupg;
mod place;
mod registry_token;
mod repo_cert;
mod repo_cred;
mod repository;

use harness_platform_api::Platform;
use provider_core::Types;

use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("GitOps");
    types.rest::<agent::Agent>();
    types.rest::<cluster::Cluster>();
    types.rest::<repository::Repository>();
    types.rest::<repo_cred::RepoCred>();
    types.rest::<repo_cert::RepoCert>();
    types.rest::<gnupg::Gnupg>();
    types.rest::<application::Application>();
    types.rest::<application_set::ApplicationSet>();
    types.rest::<app_project::AppProject>();
    types.rest::<app_project_mapping::AppProjectMapping>();
    types.data_source::<agent_yaml::DeployYaml>();
    types.data_source::<agent_yaml::OperatorYaml>();
}
