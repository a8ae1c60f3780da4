//! A group's permissions as users write them.

mod granted;

pub use self::granted::Granted;
use provider_core::{Block, Set};

use self::granted::Rule;

use crate::to;

#[derive(Block)]
pub struct Permissions {
    /// What the group may do in the account, such as `MANAGE_SECRETS` or `VIEW_AUDITS`.
    /// `MANAGE_USERS_AND_GROUPS` needs `READ_USERS_AND_GROUPS` too.
    #[tf(unsent)]
    account_permissions: Set<String>,
    /// What the group may do in applications. A rule that was made in Harness for all
    /// applications but some reads as one for all.
    #[tf(unsent)]
    app_permissions: Option<AppPermissions>,
}

#[derive(Block)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
struct AppPermissions {
    /// A rule for everything in an application.
    all: Set<Reach>,
    /// A rule for deployments. Its actions are `READ` and those that execute.
    deployment: Set<OnEnvironments>,
    /// A rule for environments.
    #[tf(at = "ENV")]
    environment: Set<OnEnvironments>,
    /// A rule for pipelines.
    pipeline: Set<OnPipelines>,
    /// A rule for infrastructure provisioners.
    provisioner: Set<OnProvisioners>,
    /// A rule for services.
    service: Set<OnServices>,
    /// A rule for templates.
    template: Set<OnTemplates>,
    /// A rule for workflows.
    workflow: Set<OnWorkflows>,
}

#[derive(Block)]
struct Reach {
    /// Any of `CREATE`, `READ`, `UPDATE` and `DELETE`. `all` and `deployment` also take
    /// `EXECUTE_WORKFLOW`, `EXECUTE_PIPELINE`, `ROLLBACK_WORKFLOW` and `ABORT_WORKFLOW`, or
    /// `EXECUTE` for those four.
    #[tf(required)]
    actions: Set<String>,
    /// The applications that it covers. Without this, it covers all.
    #[tf(refers_to = to::APPLICATION)]
    app_ids: Set<String>,
}

#[derive(Block)]
#[tf(exactly_one_of(env_ids, filters))]
struct OnEnvironments {
    #[tf(flatten)]
    reach: Reach,
    /// The environments that it covers.
    #[tf(at = "ids", requires = "app_ids", refers_to = to::ENVIRONMENT)]
    env_ids: Set<String>,
    /// `PRODUCTION_ENVIRONMENTS`, `NON_PRODUCTION_ENVIRONMENTS` or both.
    filters: Set<String>,
}

#[derive(Block)]
#[tf(exactly_one_of(env_ids, filters))]
struct OnPipelines {
    #[tf(flatten)]
    reach: Reach,
    /// Covers the pipelines that deploy to these environments.
    #[tf(at = "ids", requires = "app_ids", refers_to = to::ENVIRONMENT)]
    env_ids: Set<String>,
    /// Any of `PRODUCTION_PIPELINES`, `NON_PRODUCTION_PIPELINES` and `ALL_PIPELINES`.
    filters: Set<String>,
}

#[derive(Block)]
struct OnProvisioners {
    #[tf(flatten)]
    reach: Reach,
    /// The provisioners that it covers. Without this, it covers all.
    #[tf(at = "ids", requires = "app_ids", refers_to = to::PROVISIONER)]
    provisioner_ids: Set<String>,
}

#[derive(Block)]
struct OnServices {
    #[tf(flatten)]
    reach: Reach,
    /// The services that it covers. Without this, it covers all.
    #[tf(at = "ids", requires = "app_ids", refers_to = to::SERVICE)]
    service_ids: Set<String>,
}

#[derive(Block)]
struct OnTemplates {
    #[tf(flatten)]
    reach: Reach,
    /// The templates that it covers. Without this, it covers all.
    #[tf(at = "ids", requires = "app_ids")]
    template_ids: Set<String>,
}

#[derive(Block)]
struct OnWorkflows {
    #[tf(flatten)]
    reach: Reach,
    /// Any of `PRODUCTION_WORKFLOWS`, `NON_PRODUCTION_WORKFLOWS`, `WORKFLOW_TEMPLATES` and
    /// `ALL_WORKFLOWS`. Harness needs at least one.
    filters: Set<String>,
}

impl Permissions {
    pub fn granted(&self) -> Granted {
        let rules = self.app_permissions.iter().flat_map(AppPermissions::rules);
        Granted::new(self.account_permissions.iter().cloned(), rules)
    }
}

impl AppPermissions {
    fn rules(&self) -> Vec<Rule> {
        let mut rules = Vec::new();
        let mut add = |kind, reach: &Reach, ids: &[String], filters: &[String]| {
            rules.push(Rule::new(
                kind,
                &reach.actions,
                &reach.app_ids,
                ids,
                filters,
            ));
        };
        for reach in self.all.iter() {
            add("ALL", reach, &[], &[]);
        }
        for on in self.deployment.iter() {
            add("DEPLOYMENT", &on.reach, &on.env_ids, &on.filters);
        }
        for on in self.environment.iter() {
            add("ENV", &on.reach, &on.env_ids, &on.filters);
        }
        for on in self.pipeline.iter() {
            add("PIPELINE", &on.reach, &on.env_ids, &on.filters);
        }
        for on in self.provisioner.iter() {
            add("PROVISIONER", &on.reach, &on.provisioner_ids, &[]);
        }
        for on in self.service.iter() {
            add("SERVICE", &on.reach, &on.service_ids, &[]);
        }
        for on in self.template.iter() {
            add("TEMPLATE", &on.reach, &on.template_ids, &[]);
        }
        for on in self.workflow.iter() {
            add("WORKFLOW", &on.reach, &[], &on.filters);
        }
        rules
    }
}
