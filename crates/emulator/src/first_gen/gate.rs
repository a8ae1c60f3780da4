//! Who may call, and how often.

use std::collections::{BTreeMap, VecDeque};

use serde_json::json;

use super::account::{Account, Millis};
use super::failure::{Failure, Outcome};
use super::json::Json;
use super::kind::Kind;
use crate::http::{Context, Request, Response};

pub enum Caller {
    ApiKey(String),
    BearerToken,
}

impl Caller {
    pub fn identify(account: &Account, request: &Request, context: &Context) -> Outcome<Self> {
        let asked_for = request.query("accountId").or(request.query("routingId"));
        if asked_for.is_some_and(|id| id != account.id) {
            return Err(Failure::invalid_token());
        }
        let token = request
            .header("authorization")
            .and_then(|header| header.strip_prefix("Bearer "));
        let created = |key: &str| {
            account.everything().any(|object| {
                object.kind == Kind::ApiKey && object.fields.string("decryptedKey") == key
            })
        };
        match (token, request.header("x-api-key")) {
            (Some(token), _) if token == context.bearer_token => Ok(Self::BearerToken),
            (None, Some(key)) if key == context.api_key || created(key) => {
                Ok(Self::ApiKey(key.to_owned()))
            }
            _ => Err(Failure::invalid_token()),
        }
    }

    /// Refuses an API key on the routes that only take a login token.
    pub fn check_route(&self, method: &str, route: &[&str]) -> Outcome {
        let bearer_only = match route {
            [
                "api-keys" | "users" | "apps" | "sso" | "infrastructure-provisioners",
                ..,
            ]
            | ["secrets", "list-values"]
            | ["setup", "delegates", _, "scopes"] => true,
            [
                "services" | "environments" | "infrastructure-definitions" | "workflows",
                ..,
            ]
            | ["triggers" | "settings" | "userGroups", ..] => method != "GET",
            _ => false,
        };
        match self {
            Self::ApiKey(_) if bearer_only => Err(Failure::invalid_token()),
            _ => Ok(()),
        }
    }
}

const MINUTE: Millis = 60_000;

/// Each method counts a request, or gives the 429 that refuses it.
#[derive(Clone, Default)]
pub struct RateLimits {
    graphql_calls: VecDeque<Millis>,
    next_rest_call: BTreeMap<String, Millis>,
}

impl RateLimits {
    /// A sliding window for the whole account.
    pub fn graphql(&mut self, now: Millis, per_minute: Option<u32>) -> Option<Response> {
        let limit = usize::try_from(per_minute?).ok()?;
        self.graphql_calls.retain(|call| call + MINUTE > now);
        if self.graphql_calls.len() >= limit {
            let message = "You've reached your account's rate limit for data queries. Please try again later.";
            return Some(Response::json(
                429,
                &json!({"errors": [{"message": message}]}),
            ));
        }
        self.graphql_calls.push_back(now);
        None
    }

    /// Evenly spaced for each key, which can save up one second of idleness.
    pub fn rest(
        &mut self,
        now: Millis,
        caller: &Caller,
        per_minute: Option<u32>,
    ) -> Option<Response> {
        let (Caller::ApiKey(key), Some(limit)) = (caller, per_minute) else {
            return None;
        };
        let next = self.next_rest_call.entry(key.clone()).or_default();
        match MINUTE.checked_div(limit.into()) {
            Some(spacing) if now >= *next => {
                *next = (*next).max(now.saturating_sub(1000)) + spacing;
                None
            }
            _ => {
                // Harness reports the rate of three server processes together.
                let rate = f64::from(limit) * 3.0 / 60.0;
                Some(Response::text(
                    429,
                    format!("Too Many requests. Throttled. Max QPS: {rate:?}"),
                ))
            }
        }
    }
}
