use serde_json::{Value, json};

use super::{GONE, SERVICE, check_description, list_in_repository, stamped, written};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{as_set, one_of};
use crate::platform::kind::Kind;
use crate::platform::store::{Object, items, merged};

pub(in crate::platform) static WEBHOOK: Kind = Kind {
    name: "repository_webhook",
    routes: &[
        ("GET /code/api/v1/repos/{repo}/webhooks", list_in_repository),
        ("POST /code/api/v1/repos/{repo}/webhooks", crud::create),
        ("GET /code/api/v1/repos/{repo}/webhooks/{id}", crud::get),
        (
            "PATCH /code/api/v1/repos/{repo}/webhooks/{id}",
            crud::update,
        ),
        (
            "DELETE /code/api/v1/repos/{repo}/webhooks/{id}",
            crud::delete,
        ),
    ],
    // A number is taken for the server's own id, which the emulator does not give out.
    key: |call| {
        let key = (SERVICE.key)(call)?;
        match key.id.parse::<i64>() {
            Ok(_) => Err(GONE.of(&key)),
            Err(_) => Ok(key),
        }
    },
    parse: |call| {
        let blank = json!({"enabled": false, "insecure": false, "secret": ""});
        written(
            call,
            blank,
            &[
                "description",
                "url",
                "enabled",
                "insecure",
                "secret",
                "triggers",
            ],
        )
    },
    check,
    view,
    ..SERVICE
};

const TRIGGERS: [&str; 22] = [
    "artifact_created",
    "artifact_deleted",
    "branch_created",
    "branch_deleted",
    "branch_updated",
    "merge_queue_checks_canceled",
    "merge_queue_checks_requested",
    "pullreq_branch_updated",
    "pullreq_closed",
    "pullreq_comment_created",
    "pullreq_comment_status_updated",
    "pullreq_comment_updated",
    "pullreq_created",
    "pullreq_label_assigned",
    "pullreq_merged",
    "pullreq_reopened",
    "pullreq_review_submitted",
    "pullreq_target_branch_changed",
    "pullreq_updated",
    "tag_created",
    "tag_deleted",
    "tag_updated",
];

fn check(_: &Call, webhook: &mut Object, _: Option<&Object>) -> Result<()> {
    let url = webhook.text("url").to_lowercase();
    if !matches!(url.split_once("://"), Some(("http" | "https", rest)) if !rest.is_empty()) {
        return Err(Error::field("url", "must have a host, and http or https"));
    }
    check_description(webhook.text("description"))?;
    let triggers = (items(&webhook.fields, "triggers").iter())
        .map(|trigger| one_of("triggers", trigger.as_str(), &TRIGGERS).map(str::to_owned))
        .collect::<Result<Vec<_>>>()?;
    webhook.set(json!({"triggers": as_set(triggers)}));
    Ok(())
}

fn view(_: &Call, webhook: &Object) -> Value {
    let has_secret = !webhook.text("secret").is_empty();
    let mut shown = merged(stamped(webhook), json!({"has_secret": has_secret}));
    if let Some(shown) = shown.as_object_mut() {
        shown.remove("secret");
    }
    shown
}
