//! Connectors to clouds and clusters.

mod kubernetes;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Connectors: cloud providers");
    types.resource::<kubernetes::Kubernetes>();
}
