use harness_platform_api::{Operations, operations};
use provider_core::{Block, Resource, TextKind};

use super::{Filter, Service};

/// A saved filter for the list of templates. Its `type` is `Template`.
#[derive(Resource)]
#[tf(name = "harness_template_filters", calls = Filter::<Templates>, data_source)]
pub(super) struct TemplateFilters {
    #[tf(flatten)]
    filter: Filter<Templates>,
}

#[derive(Block)]
pub(super) struct Templates {}

impl TextKind for Templates {
    const ALLOWED: &[&str] = &[
        "Template",
        "TemplateSetup",
        "TemplateExecution",
        "Deployment",
        "EnvironmentGroup",
        "Environment",
    ];
}

impl Service for Templates {
    const OPERATIONS: Operations = operations::TEMPLATE_FILTER;
}
