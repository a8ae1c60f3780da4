//! API keys, which hold the tokens of a user or a service account.

use serde::Deserialize;
use serde_json::json;

use super::service_account::SERVICE_ACCOUNT;
use super::user::{self, ADMIN};
use super::{aggregate, list_whole, require_account};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{Common, non_empty, one_of, required};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object};

/// The most keys that one owner may have, and the most tokens that one key may.
const LIMIT: usize = 5;

const THIRTY_DAYS: u64 = 30 * 24 * 60 * 60 * 1000;

/// The server does not expect a key or a token that it changes to be missing.
pub(super) const UNEXPECTED: Refusal = Refusal(|_| Error::unexpected(), "");

pub(in crate::platform) static API_KEY: Kind = Kind {
    name: "api_key",
    routes: &[
        ("GET /ng/api/apikey", list_whole),
        ("POST /ng/api/apikey", crud::create),
        ("GET /ng/api/apikey/aggregate/{id}", |call| {
            call.ok(aggregate("apiKey", &call.target()?))
        }),
        ("PUT /ng/api/apikey/{id}", crud::update),
        ("DELETE /ng/api/apikey/{id}", crud::delete),
    ],
    ignores_case: true,
    missing: Refusal(Error::argument, "Api key [{id}] doesn't exist in scope"),
    missing_on_update: UNEXPECTED,
    missing_on_delete: UNEXPECTED,
    duplicate: Refusal(
        Error::duplicate,
        "Try using different Key name, [{id}] already exists",
    ),
    key: |call| {
        Ok(Key::new(&API_KEY, &call.scope()?, call.parameter("id")).under(owner_in_query(call)?))
    },
    parse: |call| {
        let body: Body = call.body()?;
        body.owner
            .api_key(call, &body.common, body.default_time_to_expire_token)
    },
    check: check_limit,
    ..Kind::BASE
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body {
    #[serde(flatten)]
    common: Common,
    #[serde(flatten)]
    owner: Owner,
    default_time_to_expire_token: Option<u64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Owner {
    account_identifier: Option<String>,
    api_key_type: Option<String>,
    parent_identifier: Option<String>,
}

const TYPES: &[&str] = &["USER", "SERVICE_ACCOUNT"];

impl Owner {
    /// A key of this owner, who must exist. Only the user themselves can make a user's key.
    pub fn api_key(&self, call: &Call, common: &Common, lifetime: Option<u64>) -> Result<Object> {
        require_account(call, &self.account_identifier)?;
        let (scope, parent) = (
            common.scope()?,
            required("parentIdentifier", &self.parent_identifier)?,
        );
        let owner_type = one_of("apiKeyType", non_empty(&self.api_key_type), TYPES)?;
        let owner = match owner_type {
            "USER" => user::key(&Scope::ACCOUNT, ADMIN),
            _ => Key::new(&SERVICE_ACCOUNT, &scope, parent),
        };
        if owner.id != parent {
            return Err(Error::argument(format!(
                "Not authenticated to manage the api keys of user [{parent}]"
            )));
        }
        if call.find(&owner).is_none() {
            return Err(SERVICE_ACCOUNT.missing.of(&owner));
        }
        let key = common.named_object(&API_KEY, &scope)?.with(json!({
            "accountIdentifier": self.account_identifier, "apiKeyType": owner_type, "parentIdentifier": parent,
            "defaultTimeToExpireToken": lifetime.unwrap_or(THIRTY_DAYS),
        }));
        Ok(Object {
            key: key.key.clone().under(parent),
            owners: vec![owner],
            ..key
        })
    }
}

pub(super) fn owner_in_query<'a>(call: &Call<'a>) -> Result<&'a str> {
    one_of("apiKeyType", call.query("apiKeyType"), TYPES)?;
    call.required_query("parentIdentifier")
}

pub(super) fn check_limit(call: &Call, new: &mut Object, old: Option<&Object>) -> Result<()> {
    let is_sibling = |other: &&Object| other.key.kind == new.key.kind && other.owners == new.owners;
    if old.is_none() && call.platform.store.iter().filter(is_sibling).count() >= LIMIT {
        return Err(Error::invalid("Maximum limit has reached"));
    }
    Ok(())
}
