//! The Terraform and OpenTofu provider for Harness CD FirstGen: one file for each type, in a
//! folder for each family.

mod access;
mod account;
mod application;
mod cloud_provider;
mod common;
mod config_as_code;
mod connector;
mod delegate;
mod environment;
mod execution;
mod infrastructure;
mod provisioner;
mod secret;
mod service;
mod settings;
mod to;
mod trigger;

use std::error::Error as StdError;
use std::time::SystemTime;

use harness_first_gen_api::FirstGen;
use provider_core::{
    Advice, CancellationToken, Conventions, Diagnostic, Provider, Result, Sources, Types, Value,
};

pub struct HarnessFirstGen;

impl Provider for HarnessFirstGen {
    type Settings = settings::Settings;
    type Api = FirstGen;

    const SOURCE: &'static str = "harness/harness";
    const VERSION: &'static str = env!("CARGO_PKG_VERSION");
    const CONVENTIONS: Conventions = harness_connection::CONVENTIONS;

    fn types(types: &mut Types<FirstGen>) {
        access::types(types);
        account::types(types);
        application::types(types);
        cloud_provider::types(types);
        config_as_code::types(types);
        connector::types(types);
        delegate::types(types);
        environment::types(types);
        execution::types(types);
        infrastructure::types(types);
        provisioner::types(types);
        secret::types(types);
        service::types(types);
        trigger::types(types);
    }

    fn warn_of_settings(merged: &Value) -> Option<Diagnostic> {
        settings::warn_of_next_gen(merged)
    }

    fn connect(settings: Sources<Self::Settings>, stop: CancellationToken) -> Result<FirstGen> {
        settings.merged.connect(stop)
    }

    fn account(api: &FirstGen) -> &str {
        api.account_id()
    }

    fn endpoint(api: &FirstGen) -> &str {
        api.endpoint()
    }

    fn server_time(api: &FirstGen, local: SystemTime) -> SystemTime {
        api.server_time(local)
    }

    fn advise(cause: &(dyn StdError + 'static)) -> Option<Advice> {
        harness_connection::advise(cause)
    }
}
