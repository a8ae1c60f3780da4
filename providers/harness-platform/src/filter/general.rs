use harness_platform_api::{Operations, operations};
use provider_core::{Block, Resource, TextKind};

use super::{Filter, Service};

/// A saved filter for the list of connectors, delegates, environments or files.
#[derive(Resource)]
#[tf(name = "harness_filters", calls = Filter::<General>, data_source)]
pub(super) struct Filters {
    #[tf(flatten)]
    filter: Filter<General>,
}

#[derive(Block)]
pub(super) struct General {}

impl TextKind for General {
    const ALLOWED: &[&str] = &[
        "Connector",
        "DelegateProfile",
        "Delegate",
        "EnvironmentGroup",
        "FileStore",
        "Environment",
    ];
}

impl Service for General {
    const OPERATIONS: Operations = operations::FILTER;
}
