use serde_json::{Value, json};

use super::{SERVICE, create, environment, listing, new_object, text};
use crate::http::Response;
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::one_of;
use crate::platform::kind::{Force, Kind};
use crate::platform::store::{Key, Object, at, items, merged};
use crate::platform::{crud, list};

pub(in crate::platform) static FLAG: Kind = Kind {
    name: "feature",
    routes: &[
        ("GET /cf/admin/features", list::list),
        ("POST /cf/admin/features", create),
        ("GET /cf/admin/features/{id}", get),
        ("PUT /cf/admin/features/{id}", update),
        ("DELETE /cf/admin/features/{id}", delete),
        ("POST /cf/admin/features/{id}/restore", restore),
    ],
    listing: listing("features"),
    force: Force::ParameterAlone,
    key: |call| Ok(Key::new(call.kind, &call.scope()?, call.parameter("id"))),
    parse,
    check,
    view,
    ..SERVICE
};

const DEFAULTS: [&str; 2] = ["defaultOnVariation", "defaultOffVariation"];
const EDITABLE: [&str; 4] = ["name", "description", "permanent", "variations"];

fn parse(call: &Call) -> Result<Object> {
    let body: Value = call.body()?;
    let kind = one_of(
        "kind",
        at(&body, "kind").as_str(),
        &["boolean", "int", "string", "json"],
    )?;
    let owners: Vec<_> = text(&body, "owner").into_iter().collect();
    let fields = json!({
        "kind": kind, "owner": owners, "description": "", "permanent": false, "archived": false,
        "tags": [], "environments": {},
    });
    let flag = new_object(call, &body)?.with(fields);
    Ok(flag
        .with_present(&body, &EDITABLE)
        .with_present(&body, &DEFAULTS))
}

fn check(_: &Call, flag: &mut Object, _: Option<&Object>) -> Result<()> {
    let variations = items(&flag.fields, "variations");
    let exists = |id: &Value| variations.iter().any(|it| at(it, "identifier") == id);
    match DEFAULTS.into_iter().find(|name| !exists(flag.get(name))) {
        Some(name) => Err(Error::field(name, "is not one of the variations")),
        None => Ok(()),
    }
}

fn view(_: &Call, flag: &Object) -> Value {
    let own = flag.pick(&["identifier", "kind", "owner", "archived", "tags"]);
    let stamps = json!({"project": flag.key.scope.project, "createdAt": flag.created, "modifiedAt": flag.updated});
    [flag.pick(&EDITABLE), flag.pick(&DEFAULTS), stamps]
        .into_iter()
        .fold(own, merged)
}

fn get(call: &mut Call) -> Result {
    let flag = call.target()?;
    let Some(asked) = call.query("environmentIdentifier") else {
        return call.ok(call.view(&flag));
    };
    let settings = settings(&flag, &environment(call, &flag.key.scope, asked)?.id);
    let rules = items(&settings.fields, "rules").iter().map(|rule| {
        let targets = items(rule, "targets").iter();
        let targets: Value = targets
            .map(|id| json!({"identifier": id, "name": id}))
            .collect();
        json!({"variation": at(rule, "variation"), "targets": targets})
    });
    let shown = json!({"envProperties": {
        "environment": asked, "state": settings.get("state"), "variationMap": rules.collect::<Value>(),
        "defaultServe": {"variation": settings.get("defaultOnVariation")},
        "offVariation": settings.get("defaultOffVariation"),
    }});
    call.ok(merged(call.view(&flag), shown))
}

/// What a flag serves in an environment. Until that is set, it is off and has the flag's defaults.
fn settings(flag: &Object, environment: &str) -> Object {
    let usual = merged(flag.pick(&DEFAULTS), json!({"state": "off", "rules": []}));
    let own = flag.get("environments").get(environment).cloned();
    Object::new(flag.key.clone(), merged(usual, own.unwrap_or_default()))
}

fn update(call: &mut Call) -> Result {
    let (body, flag) = (call.body::<Value>()?, call.target()?);
    if flag.get("archived") == true {
        return Err(Error::invalid("An archived flag cannot be updated"));
    }
    let mut flag = flag
        .with_present(&body, &EDITABLE)
        .with_present(&body, &DEFAULTS);
    let tags = items(&body, "tags").iter();
    flag.set(json!({"tags": tags.map(|tag| json!({"name": at(tag, "name")})).collect::<Value>()}));
    for requested in items(&body, "environments") {
        let id = environment(call, &flag.key.scope, text(requested, "identifier")?)?.id;
        let own = settings(&flag, &id)
            .with_present(requested, &DEFAULTS)
            .with_present(requested, &["state", "rules"]);
        one_of("state", own.get("state").as_str(), &["on", "off"])?;
        let all = merged(flag.get("environments").clone(), json!({id: own.fields}));
        flag.set(json!({"environments": all}));
    }
    crud::replace(call, flag)?;
    Ok(Response::empty(200))
}

/// Without `forceDelete`, it archives.
fn delete(call: &mut Call) -> Result {
    match call.flag("forceDelete") {
        true => crud::delete(call),
        false => set_archived(call, true),
    }
}

fn restore(call: &mut Call) -> Result {
    environment(
        call,
        &call.scope()?,
        call.required_query("environmentIdentifier")?,
    )?;
    set_archived(call, false)
}

fn set_archived(call: &mut Call, archived: bool) -> Result {
    let flag = call.target()?.with(json!({"archived": archived}));
    call.platform.store.put(flag);
    Ok(Response::empty(204))
}
