use serde_json::{Value, json};

use super::{check_rules, create, delete, described, listing, spec, update, wrapped};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::one_of;
use crate::platform::kind::{Kind, Refusal};
use crate::platform::store::{Object, at, items, merged};
use crate::platform::{crud, list};

const GONE: Refusal = Refusal(
    Error::invalid,
    "Monitored Service entity with identifier {id}, orgIdentifier {org} and projectIdentifier {project} is not present",
);

pub(in crate::platform) static MONITORED_SERVICE: Kind = Kind {
    name: "monitored_service",
    routes: &[
        ("GET /cv/api/monitored-service/list", list::list),
        ("POST /cv/api/monitored-service", create),
        ("GET /cv/api/monitored-service/{id}", crud::get),
        ("PUT /cv/api/monitored-service/{id}", update),
        ("DELETE /cv/api/monitored-service/{id}", delete),
    ],
    listing: listing("offset"),
    fixed: &["serviceRef"],
    changed: Refusal(Error::argument, "{detail} update is not allowed"),
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(
        Error::duplicate,
        "Monitored Service entity with identifier {id} and orgIdentifier {org} and projectIdentifier {project} is already present",
    ),
    parse: |call| {
        let optional = [
            "description",
            "tags",
            "environmentRef",
            ENVIRONMENTS,
            "sources",
            "dependencies",
            "notificationRuleRefs",
            "template",
        ];
        described(call, &["serviceRef"], &optional)
    },
    check,
    view,
    ..Kind::BASE
};

const ENVIRONMENTS: &str = "environmentRefList";

fn check(call: &Call, service: &mut Object, old: Option<&Object>) -> Result<()> {
    let environments = match items(&service.fields, ENVIRONMENTS) {
        [] => vec![service.get("environmentRef").clone()],
        listed => listed.to_vec(),
    };
    service.set(json!({"environmentRef": environments.first(), ENVIRONMENTS: environments}));
    if let Some(old) = old {
        let kept = old.pick(&["description", "tags"]);
        service.fields = merged(merged(kept, service.fields.take()), old.pick(&["type"]));
    }
    service.set(old.unwrap_or(service).pick(&["template"]));
    if let Some(sources) = service.fields.get_mut("sources") {
        spec::read_sources(&service.key.id, sources);
    }
    if one_of(
        "type",
        service.get("type").as_str(),
        &["Application", "Infrastructure"],
    )? == "Application"
    {
        if environments.len() > 1 {
            let message =
                "Application monitored service cannot be attached to more than one environment";
            return Err(Error::invalid(message));
        }
        if old.is_some_and(|old| old.get(ENVIRONMENTS) != service.get(ENVIRONMENTS)) {
            return Err(call.kind.changed.detailed(&service.key, "environmentRef"));
        }
    }
    if let Some(old) = old {
        service.set(old.pick(&["environmentRef", ENVIRONMENTS]));
    }
    check_rules(call, service, "MonitoredService")
}

/// The queries of a health source come back with their defaults filled in.
fn view(_: &Call, service: &Object) -> Value {
    let mut shown = merged(service.fields.clone(), json!({"enabled": false}));
    let sources = shown
        .pointer_mut("/sources/healthSources")
        .and_then(Value::as_array_mut);
    let specs = sources
        .into_iter()
        .flatten()
        .filter(|source| at(source, "version") == "v2");
    let queries =
        specs.filter_map(|source| source.pointer_mut("/spec/queryDefinitions")?.as_array_mut());
    for query in queries.flatten() {
        let defaults = json!({"liveMonitoringEnabled": false, "continuousVerificationEnabled": false, "sliEnabled": false});
        *query = merged(defaults, query.take());
    }
    wrapped("monitoredService", service, shown)
}
