//! The Terraform and OpenTofu provider for Harness NextGen: one file for each type, in a folder
//! for each family.

mod access;
mod chaos;
mod code;
mod common;
mod connector;
mod cost;
mod dashboard;
mod db;
mod delivery;
mod drop_in;
mod execution;
mod feature_flag;
mod filter;
mod fme;
mod function;
mod git;
mod gitops;
mod har;
mod iacm;
mod idp;
mod notification;
mod pipeline;
mod policy;
mod profile;
mod reliability;
mod rest;
mod review;
mod secret;
mod service_discovery;
mod settings;
mod structure;
mod time_sleep;
mod to;

use std::error::Error as StdError;
use std::time::SystemTime;

use harness_platform_api::Platform;
use provider_core::{Advice, CancellationToken, Conventions, Provider, Result, Sources, Types};

pub use crate::drop_in::DropIn;

/// How the names start that have no `platform_` in the Go provider either.
const SAME_IN_GO: &[&str] = &[
    "autostopping_",
    "chaos_",
    "cluster_orchestrator",
    "fme_",
    "governance_",
    "service_discovery_",
    "time_sleep",
];

pub struct HarnessPlatform;

impl Provider for HarnessPlatform {
    type Settings = settings::Settings;
    type Api = Platform;

    const SOURCE: &'static str = "harness/harness-platform";
    const VERSION: &'static str = env!("CARGO_PKG_VERSION");
    const CONVENTIONS: Conventions = harness_connection::CONVENTIONS;

    fn types(types: &mut Types<Platform>) {
        structure::types(types);
        secret::types(types);
        connector::types(types);
        delivery::types(types);
        pipeline::types(types);
        execution::types(types);
        filter::types(types);
        access::types(types);
        policy::types(types);
        gitops::types(types);
        iacm::types(types);
        cost::types(types);
        code::types(types);
        db::types(types);
        feature_flag::types(types);
        fme::types(types);
        reliability::types(types);
        notification::types(types);
        idp::types(types);
        har::types(types);
        dashboard::types(types);
        chaos::types(types);
        service_discovery::types(types);
        time_sleep::types(types);
        function::types(types);
    }

    /// The Go provider's name, so that existing configurations need no renaming.
    fn alias(type_name: &str) -> Option<String> {
        let name = type_name.strip_prefix("harness_")?;
        let has_one_name = SAME_IN_GO.iter().any(|start| name.starts_with(start));
        (!has_one_name).then(|| format!("harness_platform_{name}"))
    }

    fn connect(settings: Sources<Self::Settings>, stop: CancellationToken) -> Result<Platform> {
        settings::connect(settings, stop)
    }

    fn account(api: &Platform) -> &str {
        api.account_id()
    }

    fn endpoint(api: &Platform) -> &str {
        api.endpoint()
    }

    fn server_time(api: &Platform, local: SystemTime) -> SystemTime {
        api.server_time(local)
    }

    fn advise(cause: &(dyn StdError + 'static)) -> Option<Advice> {
        harness_connection::advise(cause)
    }
}
