//! Harness NextGen.
//!
//! Each kind of object is one [`kind::Kind`] in [`KINDS`]: its routes, its own wording for each
//! refusal, and a few hooks. The handlers in `crud` and `list` do the rest for all of them.

mod access;
mod additions;
mod call;
mod chaos;
mod code;
mod connector;
mod cost;
mod credential;
mod crud;
mod dashboard;
mod db;
mod delivery;
mod error;
mod feature_flag;
mod fields;
mod filter;
mod fme;
mod git;
mod gitops;
mod har;
mod iacm;
mod idp;
mod kind;
mod limit;
mod list;
mod notification;
mod pipeline;
mod policy;
mod references;
mod reliability;
mod route;
mod scope;
mod secret;
mod service_discovery;
mod setting;
mod store;
mod structure;
mod yaml;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::additions::Additions;
pub(crate) use self::additions::{AddedRole, Level};
use self::call::Call;
use self::connector::ConnectionTest;
pub(crate) use self::error::Error;
use self::error::Result;
pub(crate) use self::fields::is_identifier;
pub use self::git::Git;
use self::kind::Kind;
use self::limit::Limit;
use self::scope::Scope;
use self::store::{Key, Store};
use crate::Options;
use crate::credentials::PLATFORM_API_KEY;
use crate::http::{Context, Request, Response};

static KINDS: &[&Kind] = &[
    &structure::ORGANIZATION,
    &structure::PROJECT,
    &setting::SETTING,
    &secret::SECRET,
    &connector::CONNECTOR,
    &access::user::USER,
    &access::invitation::INVITATION,
    &access::user_group::USER_GROUP,
    &access::role::ROLE,
    &access::resource_group::RESOURCE_GROUP,
    &access::role_assignment::ROLE_ASSIGNMENT,
    &access::service_account::SERVICE_ACCOUNT,
    &access::api_key::API_KEY,
    &access::token::TOKEN,
    &access::delegate_token::DELEGATE_TOKEN,
    &access::delegate::DELEGATE,
    &access::ip_allowlist::IP_ALLOWLIST,
    &policy::POLICY,
    &policy::set::POLICY_SET,
    &delivery::service::SERVICE,
    &delivery::environment::ENVIRONMENT,
    &delivery::infrastructure::INFRASTRUCTURE,
    &delivery::environment_group::ENVIRONMENT_GROUP,
    &delivery::cluster::CLUSTER_LINK,
    &delivery::override_v1::SERVICE_OVERRIDE,
    &delivery::override_v2::OVERRIDE,
    &delivery::file_store::FILE,
    &delivery::variable::VARIABLE,
    &delivery::freeze::FREEZE,
    &delivery::global_freeze::GLOBAL_FREEZE,
    &delivery::provider::PROVIDER,
    &pipeline::PIPELINE,
    &pipeline::execution::EXECUTION,
    &pipeline::template::TEMPLATE,
    &pipeline::input_set::INPUT_SET,
    &pipeline::trigger::TRIGGER,
    &pipeline::gitx_webhook::GITX_WEBHOOK,
    &pipeline::default_image::DEFAULT_IMAGE,
    &filter::FILTER,
    &notification::CHANNEL,
    &notification::RULE,
    &notification::TEMPLATE_SET,
    &dashboard::FOLDER,
    &dashboard::DASHBOARD,
    &har::registry::REGISTRY,
    &har::lifecycle_rule::LIFECYCLE_RULE,
    &idp::ENTITY,
    &idp::version::VERSION,
    &idp::environment::ENVIRONMENT,
    &code::repository::REPOSITORY,
    &code::rule::RULE,
    &code::webhook::WEBHOOK,
    &db::SCHEMA,
    &db::INSTANCE,
    &feature_flag::flag::FLAG,
    &feature_flag::target::TARGET,
    &feature_flag::segment::SEGMENT,
    &feature_flag::sdk_key::SDK_KEY,
    &fme::WORKSPACE,
    &fme::environment::ENVIRONMENT,
    &fme::environment::API_KEY,
    &fme::traffic_type::TRAFFIC_TYPE,
    &fme::traffic_type::ATTRIBUTE,
    &fme::flag_set::FLAG_SET,
    &fme::flag::FLAG,
    &fme::flag::DEFINITION,
    &fme::segment::SEGMENT,
    &fme::segment::ACTIVE_SEGMENT,
    &fme::segment::LARGE_SEGMENT,
    &fme::segment::ACTIVE_LARGE_SEGMENT,
    &fme::segment::RULE_BASED_SEGMENT,
    &fme::segment::ACTIVE_RULE_BASED_SEGMENT,
    &reliability::monitored_service::MONITORED_SERVICE,
    &reliability::slo::SLO,
    &reliability::notification_rule::NOTIFICATION_RULE,
    &iacm::workspace::WORKSPACE,
    &iacm::workspace::TEMPLATE_LINK,
    &iacm::workspace::DEFAULT_PIPELINE,
    &iacm::variable_set::VARIABLE_SET,
    &iacm::module::MODULE,
    &iacm::module::TESTING,
    &iacm::provider::PROVIDER,
    &iacm::provider::VERSION,
    &iacm::provider::FILE,
    &iacm::signing_key::SIGNING_KEY,
    &iacm::inventory::INVENTORY,
    &iacm::playbook::PLAYBOOK,
    &gitops::agent::AGENT,
    &gitops::cluster::CLUSTER,
    &gitops::repository::REPOSITORY,
    &gitops::repository::CREDENTIALS,
    &gitops::trust::KEY,
    &gitops::trust::CERTIFICATE,
    &gitops::application::APPLICATION,
    &gitops::application_set::APPLICATION_SET,
    &gitops::project::PROJECT,
    &gitops::project::MAPPING,
    &gitops::filter::FILTER,
    &cost::rule::RULE,
    &cost::load_balancer::LOAD_BALANCER,
    &cost::schedule::SCHEDULE,
    &cost::alert::ALERT,
    &cost::orchestrator::ORCHESTRATOR,
    &cost::governance::RULE,
    &cost::governance::RULE_SET,
    &cost::governance::ENFORCEMENT,
    &chaos::hub_v2::HUB,
    &chaos::template::ACTION,
    &chaos::template::PROBE,
    &chaos::fault_template::FAULT,
    &chaos::experiment_template::TEMPLATE,
    &chaos::experiment::EXPERIMENT,
    &chaos::experiment::RUN,
    &chaos::infrastructure::INFRASTRUCTURE,
    &chaos::guard::CONDITION,
    &chaos::guard::RULE,
    &chaos::graphql::hub::HUB,
    &chaos::graphql::image_registry::REGISTRY,
    &chaos::graphql::governance::CONDITION,
    &chaos::graphql::governance::RULE,
    &service_discovery::AGENT,
    &service_discovery::SETTING,
];

/// The NextGen side of the account, and the Git host behind it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Platform {
    store: Store,
    git: Git,
    #[serde(skip)]
    calls: Limit,
    #[serde(skip)]
    invitations: Limit,
    /// The last number given out as an id, by kind.
    serials: BTreeMap<String, u64>,
    /// Why a connection test fails, by connector identifier.
    unreachable: BTreeMap<String, String>,
    /// The statuses that a run passes through, by pipeline identifier.
    execution_scripts: BTreeMap<String, Vec<String>>,
    /// Whether the latest run for each of the developer portal's environments has ended.
    #[serde(with = "crate::saved::pairs")]
    portal_runs: BTreeMap<Key, bool>,
    #[serde(with = "crate::saved::pairs")]
    connection_tests: BTreeMap<Key, ConnectionTest>,
    imports: code::import::Imports,
    /// The global freezes that are off. A mere read makes one, so they do not count as objects.
    #[serde(with = "crate::saved::pairs")]
    idle_freezes: BTreeMap<Scope, store::Object>,
    additions: Additions,
    /// The identifiers of the pipelines that have run, and of the connectors tested, since the start.
    #[serde(skip)]
    pub(crate) started: BTreeSet<String>,
    #[serde(skip)]
    pub(crate) tested: BTreeSet<String>,
    /// What the log is to say of the request in hand, beyond its status.
    #[serde(skip)]
    pub(crate) remarks: Vec<String>,
}

impl Platform {
    pub(crate) fn new() -> Self {
        let mut platform = Self::default();
        platform.seed(&Scope::ACCOUNT);
        platform
    }

    /// The Git host, for what people do there without Harness.
    pub fn git(&mut self) -> &mut Git {
        &mut self.git
    }

    /// Makes the connection test of connectors with this identifier fail for a reason, or pass again.
    pub fn set_connection_failure(&mut self, connector: &str, reason: Option<&str>) {
        match reason {
            Some(reason) => self
                .unreachable
                .insert(connector.to_owned(), reason.to_owned()),
            None => self.unreachable.remove(connector),
        };
    }

    pub(crate) fn handle(
        &mut self,
        request: &Request,
        context: &Context,
        options: &Options,
    ) -> Response {
        let Some(found) = route::find(request) else {
            return Error::not_emulated(request).reply_to(request);
        };
        let answer = self.admit(request, context, options).and_then(|()| {
            let (kind, parameters) = (found.kind, found.parameters);
            (found.handler)(&mut Call {
                platform: self,
                request,
                context,
                options,
                kind,
                parameters,
            })
        });
        answer.unwrap_or_else(|error| error.reply_to(request))
    }

    pub(crate) fn objects(&self) -> BTreeMap<String, Value> {
        self.store
            .iter()
            .map(|object| (object.key.to_string(), object.describe()))
            .collect()
    }

    /// Adds what Harness puts in every new account, organization or project.
    fn seed(&mut self, scope: &Scope) {
        for kind in KINDS {
            (kind.seed)(self, scope);
        }
    }

    fn admit(&mut self, request: &Request, context: &Context, options: &Options) -> Result<()> {
        let invalid_token = || Error::for_status(401, None);
        let key = request.header("x-api-key").unwrap_or_default();
        if key != *PLATFORM_API_KEY && !access::token::is_in_force(self, key) {
            return Err(invalid_token());
        }
        let in_query = request
            .query("accountIdentifier")
            .or(request.query("accountId"))
            .or(request.query("account_identifier"))
            // This one has it in the path, which its handler checks.
            .or((request.path.starts_with("/provider/account/")).then_some(&*context.account_id))
            // FME takes it from the key.
            .or((request.path.starts_with("/fme/")).then_some(&*context.account_id))
            // These routes have it within a reference, which their handlers check.
            .or((request.path.starts_with("/har/api/v1/")).then_some(&*context.account_id));
        let account = in_query
            .filter(|_| !request.path.starts_with("/v1/"))
            .or(request.header("harness-account"));
        match account {
            None | Some("") => {
                return Err(Error::new(
                    400,
                    "INVALID_REQUEST",
                    "Account detail is not present in the request",
                ));
            }
            Some(account) if account != context.account_id => return Err(invalid_token()),
            Some(_) => {}
        }
        self.calls.spend(
            options.platform_per_minute,
            options.platform_minute,
            context.now,
        )
    }
}
