//! The REST routes outside config as code.

use serde_json::{Value, json};

use super::account::{Account, Object};
use super::entities::{api_keys, delegates, executions};
use super::failure::{Failure, Outcome, refuse_if};
use super::json::Json;
use super::kind::Kind;
use super::{body, deletion};
use crate::http::Request;

pub fn answer(account: &mut Account, request: &Request, route: &[&str]) -> Outcome<Value> {
    Ok(match (request.method.as_str(), route) {
        ("GET", ["secrets", "list-configs"]) => account
            .all(Kind::SecretManager)
            .into_iter()
            .map(|manager| record(account, manager))
            .collect(),
        ("GET", ["secrets", "list-secrets-page" | "list-values"]) => {
            page(account, Kind::EncryptedText, request)?
        }
        ("GET", ["api-keys"]) => page(account, Kind::ApiKey, request)?,
        ("GET", ["api-keys", id]) => {
            let key = api_keys::existing(account, id)?;
            let mut shown = record(account, key);
            shown.merge(key.fields.pick(&["decryptedKey"]));
            shown
        }
        ("DELETE", ["api-keys", id]) => api_keys::delete(account, id)?.into(),
        ("GET", ["delegate-scopes"]) => page(account, Kind::DelegateScope, request)?,
        ("GET", ["delegate-scopes", id]) => account
            .find(Kind::DelegateScope, id)
            .map(|scope| record(account, scope))
            .into(),
        ("POST", ["delegate-scopes"]) | ("PUT", ["delegate-scopes", _]) => {
            let id = delegates::write_scope(account, route.get(1).copied(), &body(request)?)?;
            record(account, account.get(Kind::DelegateScope, &id)?)
        }
        ("DELETE", ["delegate-scopes", id]) => {
            deletion::delete(account, Kind::DelegateScope, id)?.into()
        }
        ("GET", ["setup", "delegates"]) => page(account, Kind::Delegate, request)?,
        ("DELETE", ["setup", "delegates", id]) => {
            deletion::delete(account, Kind::Delegate, id)?.into()
        }
        ("PUT", ["setup", "delegates", id, "scopes"]) => {
            delegates::replace_scopes(account, id, &body(request)?)?;
            record(account, account.get(Kind::Delegate, id)?)
        }
        ("GET", ["executions", id]) => record(account, account.get(Kind::Execution, id)?),
        ("PUT", ["executions", id]) => {
            let interrupt: Value = body(request)?;
            refuse_if(
                interrupt.string("executionInterruptType") != "ABORT_ALL",
                "The emulator only takes ABORT_ALL",
            )?;
            executions::abort(account, id)?;
            json!({"executionUuid": id, "executionInterruptType": "ABORT_ALL"})
        }
        (method, _) => return Err(Failure::unknown_route(method, &request.path)),
    })
}

fn page(account: &Account, kind: Kind, request: &Request) -> Outcome<Value> {
    let number = |name, default| match request.query(name) {
        None | Some("UNLIMITED") => Ok(default),
        Some(text) => text
            .parse::<usize>()
            .map_err(|_| Failure::invalid_argument(name)),
    };
    let all = account.all(kind);
    let (offset, limit) = (number("offset", 0)?, number("limit", all.len())?);
    let records: Vec<_> = all
        .iter()
        .skip(offset)
        .take(limit)
        .map(|object| record(account, object))
        .collect();
    Ok(
        json!({"response": records, "total": all.len(), "offset": offset.to_string(), "limit": limit.to_string()}),
    )
}

/// An object as REST shows it, which is without its secret.
fn record(account: &Account, object: &Object) -> Value {
    let fields = &object.fields;
    let mut record = json!({"uuid": object.id, "name": object.name, "accountId": account.id, "createdAt": object.created_at});
    let scopes = |key| {
        fields
            .strings(key)
            .into_iter()
            .filter_map(|id| account.referent(id))
            .map(|scope| self::record(account, scope))
            .collect::<Value>()
    };
    record.merge(match object.kind {
        Kind::EncryptedText => json!({
            "type": "SECRET_TEXT",
            "kmsId": fields.at("secretManagerId"),
            "encryptionType": account.referent(fields.string("secretManagerId")).map(|manager| manager.fields.at("encryptionType")),
            "path": fields.at("secretReference"),
            "scopedToAccount": fields.flag("scopedToAccount"),
            "inheritScopesFromSM": fields.flag("inheritScopesFromSM"),
        }),
        Kind::ApiKey => fields.pick(&["userGroupIds"]),
        Kind::Execution => json!({"name": fields.at("entityName"), "appId": object.application, "status": executions::status(account, object)}),
        Kind::Delegate => {
            let mut delegate = fields.clone();
            delegate.merge(json!({"includeScopes": scopes("includeScopes"), "excludeScopes": scopes("excludeScopes")}));
            delegate
        }
        _ => fields.clone(),
    });
    record
}
