use serde_json::{Value, json};

use super::{CALLER, SERVICE, list_in_repository, stamped, written};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::fields::one_of;
use crate::platform::kind::Kind;
use crate::platform::store::{Object, items, merged};

pub(in crate::platform) static RULE: Kind = Kind {
    name: "repository_rule",
    routes: &[
        ("GET /code/api/v1/repos/{repo}/rules", list_in_repository),
        ("POST /code/api/v1/repos/{repo}/rules", crud::create),
        ("GET /code/api/v1/repos/{repo}/rules/{id}", crud::get),
        ("PATCH /code/api/v1/repos/{repo}/rules/{id}", crud::update),
        ("DELETE /code/api/v1/repos/{repo}/rules/{id}", crud::delete),
    ],
    parse: |call| {
        let blank = json!({"type": "branch", "state": "active", "pattern": {}, "definition": {}});
        written(
            call,
            blank,
            &["description", "state", "pattern", "definition"],
        )
    },
    check,
    view: |_, rule| {
        merged(
            stamped(rule),
            json!({"created_by": {"id": CALLER, "type": "user"}}),
        )
    },
    ..SERVICE
};

fn check(_: &Call, rule: &mut Object, _: Option<&Object>) -> Result<()> {
    one_of(
        "state",
        rule.get("state").as_str(),
        &["active", "disabled", "monitor"],
    )?;
    name_checks_twice(rule);
    for strategy in items(&rule.fields, "definition/pullreq/merge/strategies_allowed") {
        let known = ["fast-forward", "merge", "rebase", "squash"];
        one_of("strategies_allowed", strategy.as_str(), &known)?;
    }
    match items(&rule.fields, "definition/bypass/user_ids")
        .iter()
        .all(Value::is_i64)
    {
        true => Ok(()),
        false => Err(Error::unreadable("user_ids must hold integers")),
    }
}

/// `require_uids` is the older name of the list. It counts where the newer one is empty.
fn name_checks_twice(rule: &mut Object) {
    let checks = rule.fields.pointer_mut("/definition/pullreq/status_checks");
    let Some(Value::Object(checks)) = checks else {
        return;
    };
    let names = ["require_identifiers", "require_uids"];
    let mut lists = names
        .iter()
        .filter_map(|name| checks.get(*name)?.as_array());
    if let Some(list) = lists.find(|list| !list.is_empty()).cloned() {
        checks.extend(names.map(|name| (name.to_owned(), list.clone().into())));
    }
}
