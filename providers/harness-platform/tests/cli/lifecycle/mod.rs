//! Every resource, through all that a user does with it.

mod access;
mod chaos;
mod code;
mod connector;
mod cost;
mod dashboard;
mod db;
mod delivery;
mod feature_flag;
mod filter;
mod fme;
mod gitops;
mod har;
mod iacm;
mod idp;
mod notification;
mod pipeline;
mod policy;
mod reliability;
mod secret;
mod service_discovery;
mod structure;

use harness_testkit::{Lifecycle, Provider};

/// The lifecycle of a type that its scope and `identifier` name.
fn lifecycle<'a>(type_name: &str) -> Lifecycle<'a> {
    Lifecycle::new(Provider::Platform, type_name).import_id("{org_id}/{project_id}/{identifier}")
}

const STAYS_IN_GIT: &str = "Nothing moves an object back from Git.";
