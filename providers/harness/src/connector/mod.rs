//! Connectors, through which Harness reaches other systems.

mod git;

use harness_first_gen_api::FirstGen;
use provider_core::Types;

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Connectors");
    types.resource::<git::GitConnector>();
}
