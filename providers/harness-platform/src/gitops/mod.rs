//! GitOps: agents, and what Argo CD holds behind each.

mod agent;
mod agent_manifest;
mod app_project;
mod app_project_mapping;
mod application;
mod application_set;
mod argo;
mod cluster;
mod cluster_config;
mod credential;
mod gnupg;
mod place;
mod registry_token;
mod repo_cert;
mod repo_cred;
mod repository;
mod wire;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("GitOps");
    types.resource::<agent::Agent>();
    types.resource::<cluster::Cluster>();
    types.resource::<repository::Repository>();
    types.resource::<repo_cred::RepoCred>();
    types.resource::<repo_cert::RepoCert>();
    types.resource::<gnupg::Gnupg>();
    types.resource::<application::Application>();
    types.resource::<application_set::ApplicationSet>();
    types.resource::<app_project::AppProject>();
    types.resource::<app_project_mapping::AppProjectMapping>();
    types.data_source::<agent_manifest::DeployYaml>();
    types.data_source::<agent_manifest::OperatorYaml>();
}
