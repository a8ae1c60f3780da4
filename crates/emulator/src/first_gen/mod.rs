//! Harness CD FirstGen: GraphQL, config-as-code and the few REST routes beside them.
//!
//! Every object lives in one store, `account`. `graphql`, `yaml` and `rest` are three APIs over it,
//! so what is written through one can be read through another.

mod account;
mod deletion;
mod entities;
mod failure;
mod gate;
mod graphql;
mod json;
mod kind;
mod outside;
mod rest;
mod yaml;

use std::collections::BTreeMap;
use std::time::{Duration, Instant, SystemTime};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::account::{Account, Millis, Moment};
use self::failure::{Failure, Outcome};
use self::gate::{Caller, RateLimits};
use self::json::Json;
use self::kind::Kind;
pub use self::outside::{
    Delegate, DelegateStatus, DelegateType, ExecutionStatus, FeatureFlag, SecretManagerType,
    SsoType,
};
use crate::http::{Context, Request, Response};

/// The FirstGen side of one account.
#[derive(Clone, Serialize, Deserialize)]
pub struct FirstGen {
    account: Account,
    #[serde(skip)]
    limits: RateLimits,
    /// One moment on both clocks, to turn a request's instant into a date.
    #[serde(skip, default = "both_clocks")]
    started: (Instant, Duration),
}

impl FirstGen {
    /// A new account: the built-in secret manager, an administrator and the administrators' group.
    pub fn new(account_id: &str) -> Self {
        let (instant, date) = both_clocks();
        let mut account = Account::new(account_id);
        account.moment.now = millis(date);
        entities::seed(&mut account);
        Self {
            account,
            limits: RateLimits::default(),
            started: (instant, date),
        }
    }

    pub fn handle(&mut self, request: &Request, context: &Context) -> Response {
        self.account.moment = Moment {
            now: self.date(context.now),
            visibility_delay: millis(context.visibility_delay),
            base_url: context.base_url.clone(),
            reading: request.method == "GET",
        };
        entities::permissions::clean_up(&mut self.account);
        let response = self
            .route(request, context)
            .unwrap_or_else(|failure| refusal(&failure));
        self.account.moment.reading = false;
        response
    }

    /// All that the account holds, secret values included, keyed like `first-gen/service/shop/web`.
    ///
    /// A config-as-code object has the keys of its YAML, and any other those of its GraphQL input.
    pub fn objects(&self) -> BTreeMap<String, Value> {
        let mut objects = BTreeMap::new();
        for object in self.account.everything() {
            let mut stored =
                yaml::document(&self.account, object).unwrap_or_else(|| object.fields.clone());
            let always_there = matches!(object.kind, Kind::Defaults | Kind::Tags);
            if always_there && !stored.has("defaults") && !stored.has("tag") {
                continue;
            }
            stored.merge(object.fields.pick(entities::applications::GRAPHQL_ONLY));
            stored.set("id", object.id.as_str());
            stored.set_default("name", object.name.as_str());
            if let Some(scope) = object.scope.to_graphql() {
                stored.set("usageScope", scope);
            }
            objects.insert(format!("first-gen/{}", self.account.key(object)), stored);
        }
        objects
    }

    fn route(&mut self, request: &Request, context: &Context) -> Outcome<Response> {
        let caller = Caller::identify(&self.account, request, context)?;
        let segments = request.segments();
        let segments: Vec<_> = segments.iter().skip(1).map(String::as_str).collect();
        let now = self.account.moment.now;
        let resource = match (request.method.as_str(), segments.as_slice()) {
            ("POST", ["graphql"]) => {
                let throttled = self.limits.graphql(now, context.graphql_per_minute);
                return Ok(throttled.unwrap_or_else(|| graphql::answer(&mut self.account, request)));
            }
            ("POST", ["emulator", action]) => self.act_from_outside(action, request)?,
            (method, route) => {
                caller.check_route(method, route)?;
                if let Some(throttled) = self.limits.rest(now, &caller, context.rest_per_minute) {
                    return Ok(throttled);
                }
                match route {
                    ["setup-as-code", "yaml", route @ ..] => {
                        yaml::answer(&mut self.account, request, route)?
                    }
                    _ => rest::answer(&mut self.account, request, route)?,
                }
            }
        };
        Ok(Response::json(
            200,
            &json!({"metaData": {}, "resource": resource, "responseMessages": []}),
        ))
    }

    fn date(&self, instant: Instant) -> Millis {
        let (start, date) = self.started;
        millis(date.saturating_add(instant.saturating_duration_since(start)))
    }
}

fn both_clocks() -> (Instant, Duration) {
    let date = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    (Instant::now(), date)
}

fn refusal(failure: &Failure) -> Response {
    let Failure {
        status,
        code,
        message,
    } = failure;
    let message = json!({"code": code, "level": "ERROR", "message": message, "exception": null, "failureTypes": []});
    let body = json!({"metaData": null, "resource": null, "responseMessages": [message]});
    Response::json(*status, &body).with_header("x-harness-error", code)
}

fn millis(duration: Duration) -> Millis {
    duration.as_millis().try_into().unwrap_or(Millis::MAX)
}

fn body<T: serde::de::DeserializeOwned>(request: &Request) -> Outcome<T> {
    request
        .json()
        .map_err(|error| Failure::invalid_request(format!("Unable to process JSON: {error}")))
}
