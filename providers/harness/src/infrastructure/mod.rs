//! Infrastructure definitions: where in an environment a service is deployed.

mod aws;
mod azure;
mod custom;
mod datacenter;
mod definition;
mod kubernetes;
mod rules;
mod tanzu;
mod target;

use harness_first_gen_api::FirstGen;
use provider_core::Types;

pub fn types(types: &mut Types<FirstGen>) {
    types
        .family("Infrastructure")
        .resource::<definition::InfrastructureDefinition>();
}
