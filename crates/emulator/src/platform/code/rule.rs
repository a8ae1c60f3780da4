use serde_json::{Value, json};

use super::{CALLER, SERVICE, list_in_repository, stamped, written};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::fields::one_of;
use crate::platform::kind::Kind;
use crate::platform::store::{Object, at, items, merged};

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
    check_approvals(rule.get("definition/pullreq/approvals"))?;
    for path in NAMES {
        if items(&rule.fields, path).iter().any(|name| name == "") {
            return Err(Error::field(path, "must not hold an empty string"));
        }
    }
    for strategy in items(&rule.fields, "definition/pullreq/merge/strategies_allowed") {
        let known = ["fast-forward", "merge", "rebase", "squash"];
        one_of("strategies_allowed", strategy.as_str(), &known)?;
    }
    match items(&rule.fields, "definition/bypass/user_ids")
        .iter()
        .all(|id| id.as_i64().is_some_and(|id| id > 0))
    {
        true => Ok(()),
        false => Err(Error::unreadable("user_ids must hold positive integers")),
    }
}

const NAMES: [&str; 3] = [
    "pattern/include",
    "pattern/exclude",
    "definition/pullreq/status_checks/require_identifiers",
];

fn check_approvals(approvals: &Value) -> Result<()> {
    let count = |name| at(approvals, name).as_i64().unwrap_or_default();
    let is_on = |name| at(approvals, name) == true;
    let needs_approval = is_on("require_code_owners")
        || count("require_minimum_count") != 0
        || count("require_minimum_default_reviewer_count") != 0;
    if count("require_minimum_count") < 0 {
        Err(Error::field("require_minimum_count", "cannot be negative"))
    } else if is_on("require_latest_commit") && !needs_approval {
        let problem = "can only be used with code owners or a minimum count";
        Err(Error::field("require_latest_commit", problem))
    } else {
        Ok(())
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
