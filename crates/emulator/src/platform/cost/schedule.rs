//! The fixed schedules of AutoStopping. One route both makes and changes them.

use serde_json::Value;

use super::{BASE, delete, get, object, require, respond, serial};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::Result;
use crate::platform::kind::Kind;
use crate::platform::store::{Object, at, items};

pub(in crate::platform) static SCHEDULE: Kind = Kind {
    name: "autostopping_schedule",
    routes: &[
        ("GET /lw/api/accounts/{account}/schedules", list),
        ("POST /lw/api/accounts/{account}/schedules", save),
        ("GET /lw/api/accounts/{account}/schedules/{id}", get),
        ("DELETE /lw/api/accounts/{account}/schedules/{id}", delete),
    ],
    check: |_, it, _| require(&it.fields, &["name", "resources", "details/timezone"]),
    ..BASE
};

/// The schedules of one rule.
fn list(call: &mut Call) -> Result {
    call.required_query("cloud_account_id")?;
    let (id, kind) = (
        call.required_query("res_id")?,
        call.required_query("res_type")?,
    );
    let governs_it = |schedule: &&Object| {
        let mut resources = items(&schedule.fields, "resources").iter();
        resources.any(|it| at(it, "id") == id && at(it, "type") == kind)
    };
    let schedules = call.all(&SCHEDULE).filter(governs_it);
    respond(schedules.map(|it| it.fields.clone()).collect())
}

fn save(call: &mut Call) -> Result {
    let fields = at(&call.body::<Value>()?, "schedule").clone();
    let schedule = match at(&fields, "id").clone() {
        Value::Null => {
            let id = serial(call).into();
            crud::insert(call, object(call, id, fields))?
        }
        id => crud::replace(call, object(call, id, fields))?,
    };
    respond(schedule.fields)
}
