//! Ansible inventories. Their content is one document, `data`, that several routes edit.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::*;
use crate::platform::fields::one_of;
use crate::platform::store::items;

pub(in crate::platform) static INVENTORY: Kind = Kind {
    name: "inventory",
    routes: &[
        ("GET /iacm/api/{scope}/ansible/inventory", list),
        ("POST /iacm/api/{scope}/ansible/inventory", create),
        ("GET /iacm/api/{scope}/ansible/inventory/{id}", crud::get),
        ("PUT /iacm/api/{scope}/ansible/inventory/{id}", update),
        (
            "DELETE /iacm/api/{scope}/ansible/inventory/{id}",
            crud::delete,
        ),
        (
            "PUT /iacm/api/{scope}/ansible/inventory/{id}/vars",
            set_vars,
        ),
        (
            "PUT /iacm/api/{scope}/ansible/inventory/{id}/plugin",
            set_plugin,
        ),
        (
            "POST /iacm/api/{scope}/ansible/inventory/{id}/groups",
            add_group,
        ),
        (
            "PUT /iacm/api/{scope}/ansible/inventory/{id}/groups/{group}",
            set_group,
        ),
        (
            "DELETE /iacm/api/{scope}/ansible/inventory/{id}/groups/{group}",
            remove_group,
        ),
        (
            "POST /iacm/api/{scope}/ansible/inventory/{id}/hosts",
            add_host,
        ),
        (
            "DELETE /iacm/api/{scope}/ansible/inventory/{id}/hosts/{host}",
            remove_host,
        ),
    ],
    view: |call, inventory| {
        let mut shown = view(call, inventory);
        if let Some(groups) = shown
            .pointer_mut("/data/groups")
            .filter(|_| is_dynamic(inventory))
        {
            *groups = groups
                .as_object()
                .into_iter()
                .flatten()
                .map(|(_, group)| group.clone())
                .collect();
        }
        shown
    },
    ..SERVICE
};

/// Groups are stored by identifier, although a dynamic inventory shows them as an array.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct Data {
    groups: BTreeMap<String, Value>,
    vars: Value,
    #[serde(skip_serializing_if = "is_empty")]
    plugin_options: Value,
}

impl Data {
    fn group(&mut self, identifier: &str) -> Result<&mut Value> {
        let missing = || Error::not_found_404(format!("group {identifier} not found"));
        self.groups.get_mut(identifier).ok_or_else(missing)
    }
}

fn is_dynamic(inventory: &Object) -> bool {
    inventory.text("type") == "dynamic"
}

fn text(value: &Value, name: &str) -> String {
    at(value, name).as_str().unwrap_or_default().to_owned()
}

fn by(key: &str, body: &Value, path: &str) -> Value {
    items(body, path)
        .iter()
        .map(|item| (text(item, key), item.clone()))
        .collect()
}

/// A group as it is stored, which is without its name.
fn group(inventory: &Object, identifier: &str, body: &Value) -> Value {
    let vars = by("key", body, "vars");
    if is_dynamic(inventory) {
        let source = only(
            body.clone(),
            "configuration connector_identifier connector_type",
        );
        return merged(
            source,
            json!({"identifier": identifier, "vars": vars, "dynamic_vars": by("key", body, "dynamic_vars")}),
        );
    }
    let hosts = items(body, "hosts").iter().filter_map(Value::as_str);
    json!({"hosts": hosts.map(|host| (host, json!({}))).collect::<Value>(), "vars": vars})
}

fn hosts(group: &mut Value) -> Option<&mut serde_json::Map<String, Value>> {
    group.get_mut("hosts")?.as_object_mut()
}

fn create(call: &mut Call) -> Result {
    let (inventory, body) = (
        identified(call, "name type", "description tags")?,
        call.body::<Value>()?,
    );
    one_of(
        "type",
        inventory.get("type").as_str(),
        &["manual", "dynamic", "plugin"],
    )?;
    let groups = items(
        &body,
        if is_dynamic(&inventory) {
            "dynamic_groups"
        } else {
            "groups"
        },
    );
    let stored = |sent| {
        (
            text(sent, "identifier"),
            group(&inventory, &text(sent, "identifier"), sent),
        )
    };
    let data = Data {
        groups: groups.iter().map(stored).collect(),
        vars: by("key", &body, "vars"),
        plugin_options: at(&body, "plugin_options").clone(),
    };
    let inventory = crud::insert(call, inventory.with(json!({"data": data})))?;
    call.created(without(call.view(&inventory), "data"))
}

/// It overwrites `data` too, with whatever the request holds.
fn update(call: &mut Call) -> Result {
    let (old, mut new) = (
        call.target()?,
        identified(call, "name data", "description tags")?,
    );
    if let Some(groups) = new
        .fields
        .pointer_mut("/data/groups")
        .filter(|groups| groups.is_array())
    {
        *groups = by("identifier", &json!({"groups": groups.take()}), "groups");
    }
    crud::replace(call, new.with(old.pick(&["type"])))?;
    no_content()
}

fn edit(call: &mut Call, change: impl FnOnce(&Call, &Object, &mut Data) -> Result<()>) -> Result {
    let inventory = call.target()?;
    let mut data = Data::deserialize(inventory.get("data")).map_err(Error::unreadable)?;
    change(call, &inventory, &mut data)?;
    call.platform
        .store
        .put(inventory.with(json!({"data": data})));
    no_content()
}

fn set_vars(call: &mut Call) -> Result {
    edit(call, |call, _, data| {
        data.vars = by("key", &fields(call, "vars", "")?, "vars");
        Ok(())
    })
}

fn set_plugin(call: &mut Call) -> Result {
    edit(call, |call, _, data| {
        data.plugin_options = at(&fields(call, "plugin_options", "")?, "plugin_options").clone();
        Ok(())
    })
}

fn add_group(call: &mut Call) -> Result {
    edit(call, |call, inventory, data| {
        let identifier = text(&fields(call, "identifier name", "")?, "identifier");
        let group = group(inventory, &identifier, &call.body()?);
        match data.groups.insert(identifier.clone(), group) {
            Some(_) => Err(conflict(format!("group {identifier} already exists"))),
            None => Ok(()),
        }
    })
}

fn set_group(call: &mut Call) -> Result {
    edit(call, |call, inventory, data| {
        fields(call, "name", "")?;
        let identifier = call.parameter("group");
        *data.group(identifier)? = group(inventory, identifier, &call.body()?);
        Ok(())
    })
}

fn remove_group(call: &mut Call) -> Result {
    edit(call, |call, _, data| {
        data.group(call.parameter("group"))?;
        data.groups.remove(call.parameter("group"));
        Ok(())
    })
}

fn add_host(call: &mut Call) -> Result {
    edit(call, |call, _, data| {
        let body = fields(call, "host_address", "groups")?;
        for identifier in items(&body, "groups").iter().filter_map(Value::as_str) {
            if let Some(hosts) = hosts(data.group(identifier)?) {
                hosts.insert(text(&body, "host_address"), json!({}));
            }
        }
        Ok(())
    })
}

/// The route names no group, so the host leaves them all.
fn remove_host(call: &mut Call) -> Result {
    edit(call, |call, _, data| {
        let host = call.parameter("host");
        let groups = data.groups.values_mut().filter_map(hosts);
        match groups.filter_map(|hosts| hosts.remove(host)).count() {
            0 => Err(Error::not_found_404(format!("host {host} not found"))),
            _ => Ok(()),
        }
    })
}
