//! Hubs that are kept in Git.

use serde_json::{Value, json};

use super::{Asked, answer, stored, views};
use crate::platform::call::Call;
use crate::platform::chaos::SERVICE;
use crate::platform::crud;
use crate::platform::error::Result;
use crate::platform::kind::Kind;
use crate::platform::store::{Key, Object, merged, now};

/// It has the route of the whole API.
pub(in crate::platform) static HUB: Kind = Kind {
    name: "chaos_git_hub",
    routes: &[("POST /chaos/manager/api/query", answer)],
    view: |_, hub| {
        let facts = json!({
            "id": hub.key.id, "name": hub.text("hubName"), "isDefault": false, "isAvailable": true,
            "totalExperiments": 2, "totalFaults": 5, "lastSyncedAt": hub.get("lastSyncedAt").to_string(),
            "createdAt": hub.created.to_string(), "updatedAt": hub.updated.to_string(),
        });
        merged(hub.fields.clone(), facts)
    },
    ..SERVICE
};

pub(super) fn resolve(call: &mut Call, asked: &Asked) -> Result<Value> {
    call.kind = &HUB;
    let key = asked.key(&HUB, "id");
    let hub = match asked.field {
        "listChaosHub" => {
            let hubs = [built_in()].into_iter().chain(views(call, &asked.scope));
            return Ok(hubs.collect());
        }
        "deleteChaosHub" => return crud::remove(call, &key).map(|_| true.into()),
        "syncChaosHub" => {
            let hub = stored(call, &key)?;
            crud::replace(call, hub.with(json!({"lastSyncedAt": now()})))?;
            return Ok("Successfully synced ChaosHub".into());
        }
        "addChaosHub" => {
            let hub = Object::new(
                Key::new(&HUB, &asked.scope, &next_id(call)),
                asked.request(),
            );
            crud::insert(call, hub.with(json!({"lastSyncedAt": now()})))?
        }
        "updateChaosHub" => {
            let synced = stored(call, &key)?.pick(&["lastSyncedAt"]);
            crud::replace(call, Object::new(key, asked.request()).with(synced))?
        }
        _ => stored(call, &asked.key(&HUB, "chaosHubID"))?,
    };
    Ok(call.view(&hub))
}

/// Harness's own hub, which every list has.
fn built_in() -> Value {
    json!({
        "id": "enterprise", "name": "Enterprise ChaosHub", "isDefault": true, "isAvailable": true,
        "connectorId": "", "connectorScope": "ACCOUNT", "repoBranch": "main",
        "totalExperiments": 40, "totalFaults": 200, "createdAt": "", "updatedAt": "", "lastSyncedAt": "",
    })
}

/// Ids count up, so that runs repeat.
fn next_id(call: &Call) -> String {
    let hubs = call
        .platform
        .store
        .iter()
        .filter(|it| it.key.kind == HUB.name);
    let numbers = hubs.filter_map(|hub| hub.key.id.strip_prefix("hub-")?.parse::<u64>().ok());
    format!("hub-{}", numbers.max().unwrap_or(0) + 1)
}
