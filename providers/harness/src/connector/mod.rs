//! Connectors, through which Harness reaches other systems.

mod git;

use crate::common::*;

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Connectors");
    types.resource::<git::GitConnector>();
}
