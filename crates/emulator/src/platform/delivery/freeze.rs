//! Manual deployment freezes.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::http::Response;
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::fields::one_of;
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::{Filter, Paging};
use crate::platform::store::{Object, at, items, merged};
use crate::platform::yaml::Document;

const GONE: Refusal = Refusal(
    Error::not_found_404,
    "Freeze Config for freezeIdentifier: {id} doesn't exist",
);

pub(in crate::platform) static FREEZE: Kind = Kind {
    name: "freeze",
    routes: &[
        ("POST /ng/api/freeze/list", list),
        ("POST /ng/api/freeze", crud::create),
        ("GET /ng/api/freeze/{id}", crud::get),
        ("PUT /ng/api/freeze/{id}", crud::update),
        ("DELETE /ng/api/freeze/{id}", delete),
    ],
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(
        |message| Error::new(400, "RESOURCE_ALREADY_EXISTS", message),
        "Freeze Config for freezeIdentifier: {id} already exist",
    ),
    parse,
    view,
    ..Kind::BASE
};

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct Window {
    time_zone: String,
    start_time: String,
    duration: Option<String>,
    end_time: Option<String>,
    recurrence: Option<Recurrence>,
}

#[derive(Deserialize, Serialize)]
struct Recurrence {
    r#type: String,
    spec: Option<RecurrenceSpec>,
}

#[derive(Deserialize, Serialize)]
struct RecurrenceSpec {
    until: Option<String>,
    value: Option<u32>,
}

fn parse(call: &Call) -> Result<Object> {
    let (scope, yaml) = (call.scope()?, call.request.text());
    let document = Document::parse(&yaml, "freeze")?;
    document.agree(
        "freeze identifier",
        "identifier",
        Some(call.parameter("id")).filter(|id| !id.is_empty()),
    )?;
    document.required("name")?;
    let windows = Option::<Vec<Window>>::deserialize(at(&document.0, "windows"));
    let windows = windows
        .map_err(|cause| Error::invalid(format!("Invalid yaml: windows: {cause}")))?
        .unwrap_or_default();
    if items(&document.0, "entityConfigs").is_empty() {
        return Err(Error::invalid("Rules are required."));
    }
    if windows.is_empty() {
        return Err(Error::invalid("Freeze Windows are required."));
    }
    if windows
        .iter()
        .any(|window| window.duration.is_none() && window.end_time.is_none())
    {
        return Err(Error::invalid(
            "A freeze window needs a duration or an end time",
        ));
    }
    Ok(document.common().object(&FREEZE, &scope)?.with(json!({
        "type": "MANUAL", "status": one_of("status", document.text("status").as_deref(), &["Enabled", "Disabled"])?,
        "freezeScope": scope.level(), "windows": windows, "yaml": yaml,
    })))
}

/// The reply to a write has no windows. None has `currentOrUpcomingWindow`, which takes a calendar
/// of time zones.
fn view(call: &Call, freeze: &Object) -> Value {
    let mut fields = freeze.fields.clone();
    let is_read = call.request.method == "GET" || call.request.path.ends_with("/list");
    if let Some(fields) = fields.as_object_mut().filter(|_| !is_read) {
        fields.remove("windows");
    }
    let stamps = json!({"accountId": call.context.account_id, "createdAt": freeze.created, "lastUpdatedAt": freeze.updated});
    merged(fields, stamps)
}

fn delete(call: &mut Call) -> Result {
    crud::remove(call, &call.key()?)?;
    Ok(Response::empty(204))
}

fn list(call: &mut Call) -> Result {
    #[derive(Default, Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Body {
        freeze_identifiers: Option<Vec<String>>,
        search_term: Option<String>,
    }

    let body: Body = call.optional_body()?;
    let filter = Filter {
        identifiers: body.freeze_identifiers.unwrap_or_default(),
        search: body.search_term,
        ..Filter::from_query(call)?
    };
    Paging::sized(10).views(call, filter.select(call))
}
