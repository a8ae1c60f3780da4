//! Tokens. The value is given once, and works as a key until the token is deleted or expires.

use serde::Deserialize;
use serde_json::json;

use super::api_key::{Owner, UNEXPECTED, check_limit, owner_in_query};
use super::{NOW, aggregate, database_id, random_text};
use crate::platform::call::Call;
use crate::platform::credential::Credential;
use crate::platform::error::{Error, Result};
use crate::platform::fields::Common;
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::{Filter, Paging};
use crate::platform::store::{Key, Object, merged, now};
use crate::platform::{Platform, crud};

pub(in crate::platform) static TOKEN: Kind = Kind {
    name: "token",
    routes: &[
        ("GET /ng/api/token/aggregate", list),
        ("POST /ng/api/token", create),
        ("POST /ng/api/token/rotate/{id}", rotate),
        ("PUT /ng/api/token/{id}", update),
        ("DELETE /ng/api/token/{id}", crud::delete),
    ],
    ignores_case: true,
    missing_on_update: UNEXPECTED,
    missing_on_delete: UNEXPECTED,
    duplicate: Refusal(
        Error::duplicate,
        "Try using different token name, [{id}] already exists",
    ),
    key: |call| {
        let parent = format!(
            "{}/{}",
            owner_in_query(call)?,
            call.required_query("apiKeyIdentifier")?
        );
        Ok(Key::new(&TOKEN, &call.scope()?, call.parameter("id")).under(&parent))
    },
    check,
    ..Kind::BASE
};

/// When the database purges the token. No reply shows it. An expiry that the emulator has chosen
/// is on its own clock, and purges nothing.
const UNTIL: &str = "validUntil";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body {
    #[serde(flatten)]
    common: Common,
    #[serde(flatten)]
    owner: Owner,
    api_key_identifier: Option<String>,
    valid_from: Option<u64>,
    valid_to: Option<u64>,
    scheduled_expire_time: Option<u64>,
}

impl Body {
    /// The key that it names, or the one that Harness would make for it.
    fn api_key(&self, call: &Call) -> Result<Object> {
        let named = Common {
            identifier: self.api_key_identifier.clone(),
            name: self.api_key_identifier.clone(),
            description: None,
            tags: None,
            ..self.common.clone()
        };
        let new = self.owner.api_key(call, &named, None)?;
        Ok(call.find_stored(&new.key).cloned().unwrap_or(new))
    }

    fn token(&self, api_key: &Object) -> Result<Object> {
        let from = self.valid_from.unwrap_or(NOW);
        let lifetime = api_key
            .get("defaultTimeToExpireToken")
            .as_u64()
            .unwrap_or_default();
        let to = self.valid_to.unwrap_or(from.saturating_add(lifetime));
        let token = (self.common.named_object(&TOKEN, &api_key.key.scope)?)
            .with(api_key.pick(&["accountIdentifier", "apiKeyType", "parentIdentifier"]))
            .with(json!({
                "apiKeyIdentifier": api_key.key.id, "validFrom": from, "validTo": to,
                "scheduledExpireTime": self.scheduled_expire_time, UNTIL: self.valid_to,
            }));
        let mut credential = Credential::default();
        if self.valid_from.is_none() {
            credential.lag = now().saturating_sub(NOW);
        }
        let parent = format!("{}/{}", api_key.text("parentIdentifier"), api_key.key.id);
        Ok(Object {
            key: token.key.clone().under(&parent),
            owners: vec![api_key.key.clone()],
            credential: Some(credential),
            ..token
        })
    }
}

fn check(call: &Call, token: &mut Object, old: Option<&Object>) -> Result<()> {
    if let Some(old) = old {
        token.set(old.pick(&["scheduledExpireTime"]));
        token.credential.clone_from(&old.credential);
        if old.get("validTo") == token.get("validTo") {
            token.set(json!({UNTIL: old.get(UNTIL)}));
        }
    }
    if token.get("validTo").as_u64() < Some(NOW) || has_expired(token) {
        return Err(Error::invalid(
            "Token's validTo cannot be set before current time",
        ));
    }
    let has_begun = token.get("validFrom").as_u64() <= Some(NOW);
    token.set(json!({"valid": has_begun && NOW < expiry(token)}));
    check_limit(call, token, old)
}

fn expiry(token: &Object) -> u64 {
    let time = |name| token.get(name).as_u64();
    time("scheduledExpireTime")
        .or(time("validTo"))
        .unwrap_or_default()
}

fn has_expired(token: &Object) -> bool {
    token.get(UNTIL).as_u64().is_some_and(|end| end < now())
}

/// Whether `value` is that of a token which has begun, and has neither expired nor been deleted.
pub(in crate::platform) fn is_in_force(platform: &Platform, value: &str) -> bool {
    let (has_value, now) = (Credential::with_value(value), now());
    platform.store.iter().any(|token| {
        let Some(credential) = token.credential.as_ref().filter(|it| has_value(it)) else {
            return false;
        };
        let time = |name| token.get(name).as_u64();
        let chosen = time("validTo").map(|end| end.saturating_add(credential.lag));
        let end = time("scheduledExpireTime").or(time(UNTIL)).or(chosen);
        time("validFrom") <= Some(now) && Some(now) < end
    })
}

fn purge_expired(call: &mut Call) {
    (call.platform.store).remove(call.context, |it| {
        it.key.kind == TOKEN.name && has_expired(it)
    });
}

fn shown(token: &Object) -> Object {
    let mut token = token.clone();
    if let Some(fields) = token.fields.as_object_mut() {
        fields.remove(UNTIL);
    }
    token
}

fn create(call: &mut Call) -> Result {
    purge_expired(call);
    let body: Body = call.body()?;
    let mut api_key = body.api_key(call)?;
    let mut token = body.token(&api_key)?;
    check(call, &mut token, None)?;
    if call.find_stored(&api_key.key).is_none() {
        check_limit(call, &mut api_key, None)?;
        crud::store_new(call, api_key);
    }
    issue(call, token)
}

/// The old token is renamed and given its end first, and stays so if the new one is refused.
fn rotate(call: &mut Call) -> Result {
    purge_expired(call);
    let end = call.query("rotateTimestamp");
    let end = end.and_then(|end| end.parse::<u64>().ok());
    let (Some(end), Some(old)) = (end, call.find(&call.key()?).cloned()) else {
        return Err(Error::unexpected());
    };
    let mut retired = old.clone();
    let seed = format!("{} {}", old.key, old.first_write);
    retired.key.id = format!("rotated_{}", random_text(&seed, 15));
    retired.set(json!({"identifier": retired.key.id, "scheduledExpireTime": end, UNTIL: end}));
    (call.platform.store).remove(call.context, |it| it.key == old.key);
    call.platform.store.put(retired);
    let successor = old.with(json!({"validFrom": NOW, "scheduledExpireTime": null}));
    issue(call, successor)
}

/// Stores a new token, and answers with its value.
fn issue(call: &mut Call, token: Object) -> Result {
    let token = crud::insert(call, token)?;
    let prefix = if token.text("apiKeyType") == "USER" {
        "pat"
    } else {
        "sat"
    };
    let (account, seed) = (
        &call.context.account_id,
        format!("{} {} {}", token.key, token.created, token.first_write),
    );
    let (id, secret) = (database_id(&seed), random_text(&seed, 20));
    let value = format!("{prefix}.{account}.{id}.{secret}");
    let stored = call.platform.store.get_mut(&token.key);
    if let Some(credential) = stored.and_then(|token| token.credential.as_mut()) {
        credential.set_value(&value);
    }
    call.ok(value.into())
}

fn update(call: &mut Call) -> Result {
    let body: Body = call.body()?;
    if body.valid_from.is_none() || body.valid_to.is_none() {
        return Err(Error::unexpected());
    }
    let token = crud::replace(call, body.token(&body.api_key(call)?)?)?;
    call.ok(shown(&token).fields)
}

fn list(call: &mut Call) -> Result {
    purge_expired(call);
    // A level that the query does not name is not matched at all.
    let filter = Filter {
        children: true,
        ..Filter::from_query(call)?
    };
    let tokens = filter.select(call);
    Paging::INDEXED.reply(call, tokens, |token| {
        merged(
            aggregate("token", &shown(token)),
            json!({"expiryAt": expiry(token)}),
        )
    })
}
