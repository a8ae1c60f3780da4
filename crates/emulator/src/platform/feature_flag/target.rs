use serde_json::{Value, json};

use super::{SERVICE, create, in_environment, listing, new_object, text};
use crate::platform::call::Call;
use crate::platform::error::Result;
use crate::platform::kind::Kind;
use crate::platform::store::{Object, merged};
use crate::platform::{crud, list};

pub(in crate::platform) static TARGET: Kind = Kind {
    name: "target",
    routes: &[
        ("GET /cf/admin/targets", list::list),
        ("POST /cf/admin/targets", create),
        ("GET /cf/admin/targets/{id}", crud::get),
        ("PUT /cf/admin/targets/{id}", crud::update),
        ("DELETE /cf/admin/targets/{id}", crud::delete),
    ],
    listing: listing("targets"),
    parse,
    view,
    ..SERVICE
};

fn parse(call: &Call) -> Result<Object> {
    let body: Value = call.body()?;
    text(&body, "account")?;
    text(&body, "org")?;
    let target = new_object(call, &body)?.with(json!({"attributes": {}}));
    in_environment(
        call,
        target.with_present(&body, &["attributes", "anonymous"]),
        text(&body, "environment")?,
    )
}

pub(super) fn view(call: &Call, target: &Object) -> Value {
    let key = &target.key;
    let place = json!({
        "account": call.context.account_id, "org": key.scope.org, "project": key.scope.project,
        "environment": key.parent, "createdAt": target.created,
    });
    merged(target.fields.clone(), place)
}
