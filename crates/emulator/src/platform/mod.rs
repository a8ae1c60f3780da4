//! Harness NextGen.
//!
//! Each kind of object is one [`kind::Kind`] in [`KINDS`]: its routes, its own wording for each
//! refusal, and a few hooks. The handlers in `crud` and `list` do the rest for all of them.

mod access;
mod call;
mod connector;
mod crud;
mod delivery;
mod error;
mod fields;
mod filter;
mod git;
mod kind;
mod limit;
mod list;
mod pipeline;
mod policy;
mod references;
mod route;
mod scope;
mod secret;
mod setting;
mod store;
mod structure;
mod yaml;

use std::collections::BTreeMap;

use serde_json::Value;

use self::call::Call;
use self::connector::ConnectionTest;
pub(crate) use self::error::Error;
use self::error::Result;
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
    &delivery::provider::PROVIDER,
    &pipeline::PIPELINE,
    &pipeline::template::TEMPLATE,
    &pipeline::input_set::INPUT_SET,
    &pipeline::trigger::TRIGGER,
    &pipeline::gitx_webhook::GITX_WEBHOOK,
    &pipeline::default_image::DEFAULT_IMAGE,
    &filter::FILTER,
];

/// The NextGen side of the account, and the Git host behind it.
#[derive(Clone, Default)]
pub struct Platform {
    store: Store,
    git: Git,
    calls: Limit,
    invitations: Limit,
    /// Why a connection test fails, by connector identifier.
    unreachable: BTreeMap<String, String>,
    connection_tests: BTreeMap<Key, ConnectionTest>,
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
        let found = match route::find(request) {
            Ok(found) => found,
            Err(status) => return Response::nginx(status),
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
        if request.header("x-api-key") != Some(&PLATFORM_API_KEY) {
            return Err(invalid_token());
        }
        let in_query = request
            .query("accountIdentifier")
            .or(request.query("accountId"));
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
