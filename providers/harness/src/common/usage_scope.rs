//! Where a secret, a connector or a cloud provider may be used, mapped to its GraphQL form.

use provider_core::{Block, Choice, Set};

use crate::to;

#[derive(Block)]
pub struct Scoped {
    /// Where it may be used. Each block adds some environments of some applications.
    #[tf(at = "usageScope.appEnvScopes", always, lookup)]
    pub usage_scope: Set<UsageScope>,
}

#[derive(Block)]
#[tf(exactly_one_of(environment_id, environment_filter_type))]
pub struct UsageScope {
    /// The one application that may use it. Without this, all may.
    #[tf(at = "application.appId", otherwise = "application.filterType = ALL")]
    #[tf(refers_to = to::APPLICATION)]
    application_id: Option<String>,
    /// Has no effect: `application_id` alone decides.
    #[tf(no_effect, deprecated = "Remove it: `application_id` alone decides.")]
    application_filter_type: Option<String>,
    /// The one environment of that application that may use it.
    #[tf(at = "environment.envId", requires = "application_id")]
    #[tf(refers_to = to::ENVIRONMENT)]
    environment_id: Option<String>,
    /// The kind of environment that may use it.
    #[tf(at = "environment.filterType")]
    environment_filter_type: Option<EnvironmentFilter>,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum EnvironmentFilter {
    ProductionEnvironments,
    NonProductionEnvironments,
}
