//! Central notifications: channels, rules and default templates. The evidence is the Go client, and
//! for channels an early version of the server.

use serde::Deserialize;
use serde_json::{Value, json};

use super::call::Call;
use super::crud;
use super::error::{Error, Result};
use super::fields::{check_identifier, one_of};
use super::kind::{Kind, Refusal};
use super::list::{self, Listing, Paging};
use super::store::{Key, Object, at, items, merged};

const GONE: Refusal = Refusal(
    Error::not_found_400,
    "{kind} with identifier [{id}] not found",
);

const SHARED: Kind = Kind {
    listing: Listing::new(Paging::V1, "identifiers"),
    missing_on_update: GONE,
    missing_on_delete: GONE,
    view: |call, object| {
        let scope = &object.key.scope;
        let added = json!({
            "account": call.context.account_id, "org": scope.org, "project": scope.project,
            "created": object.created, "last_modified": object.updated,
        });
        merged(object.fields.clone(), added)
    },
    ..Kind::BASE
};

pub(super) static CHANNEL: Kind = Kind {
    name: "notification_channel",
    routes: &[
        ("GET /v1/{scope}/notification-channels", list::list),
        ("POST /v1/{scope}/notification-channels", crud::create),
        ("GET /v1/{scope}/notification-channels/{id}", crud::get),
        ("PUT /v1/{scope}/notification-channels/{id}", crud::update),
        (
            "DELETE /v1/{scope}/notification-channels/{id}",
            crud::delete,
        ),
    ],
    parse: |call| parse(call, &["status", "notification_channel_type", "channel"]),
    check: |_, channel, _| {
        check_channel_type(channel)?;
        drop_other_recipients(channel);
        require(channel, "channel")
    },
    ..SHARED
};

pub(super) static RULE: Kind = Kind {
    name: "central_notification_rule",
    routes: &[
        ("GET /v1/{scope}/notification-rules", list::list),
        ("POST /v1/{scope}/notification-rules", crud::create),
        ("GET /v1/{scope}/notification-rules/{id}", crud::get),
        ("PUT /v1/{scope}/notification-rules/{id}", crud::update),
        ("DELETE /v1/{scope}/notification-rules/{id}", crud::delete),
    ],
    parse: |call| parse(call, RULE_FIELDS),
    check: check_rule,
    ..SHARED
};

const RULE_FIELDS: &[&str] = &[
    "status",
    "notification_channel_refs",
    "notification_conditions",
    "custom_notification_template_ref",
];

pub(super) static TEMPLATE_SET: Kind = Kind {
    name: "notification_template_set",
    routes: &[
        (
            "GET /v1/{scope}/default-notification-template-set",
            list::list,
        ),
        (
            "POST /v1/{scope}/default-notification-template-set",
            crud::create,
        ),
        (
            "GET /v1/{scope}/default-notification-template-set/{id}",
            crud::get,
        ),
        (
            "PUT /v1/{scope}/default-notification-template-set/{id}",
            crud::update,
        ),
        (
            "DELETE /v1/{scope}/default-notification-template-set/{id}",
            crud::delete,
        ),
    ],
    parse: |call| parse(call, SET_FIELDS),
    check: |_, set, _| {
        check_channel_type(set)?;
        require(set, "notification_entity")?;
        require(set, "event_template_configuration_set")
    },
    view: |_, set| {
        let scope = &set.key.scope;
        let place = json!({"org_identifier": scope.org, "project_identifier": scope.project});
        let shown = merged(set.fields.clone(), place);
        json!({"default_notification_template_set": shown, "created": set.created, "updated": set.updated})
    },
    ..SHARED
};

const SET_FIELDS: &[&str] = &[
    "description",
    "tags",
    "notification_entity",
    "notification_channel_type",
    "event_template_configuration_set",
];

/// An object with the body's identifier, its name and those of its `fields` that are known.
fn parse(call: &Call, fields: &[&str]) -> Result<Object> {
    #[derive(Deserialize)]
    struct Body {
        #[serde(default)]
        identifier: String,
        name: Option<String>,
        #[serde(flatten)]
        rest: Value,
    }

    let body: Body = call.body()?;
    check_identifier("identifier", &body.identifier)?;
    let sent = Object::new(
        Key::new(call.kind, &call.scope()?, &body.identifier),
        body.rest,
    );
    let names = json!({"identifier": body.identifier, "name": body.name});
    Ok(Object::new(
        sent.key.clone(),
        merged(sent.pick(fields), names),
    ))
}

fn require(object: &Object, field: &str) -> Result<()> {
    match object.get(field) {
        Value::Null => Err(Error::field(field, "must not be null")),
        _ => Ok(()),
    }
}

fn check_channel_type(object: &Object) -> Result<()> {
    let field = "notification_channel_type";
    let types = [
        "EMAIL",
        "SLACK",
        "PAGERDUTY",
        "MSTEAMS",
        "WEBHOOK",
        "DATADOG",
    ];
    one_of(field, object.get(field).as_str(), &types).map(drop)
}

/// Each type of channel is stored as a class that has room for its own recipients alone.
fn drop_other_recipients(channel: &mut Object) {
    let lists = [
        ("EMAIL", "email_ids"),
        ("SLACK", "slack_webhook_urls"),
        ("MSTEAMS", "ms_team_keys"),
        ("PAGERDUTY", "pager_duty_integration_keys"),
        ("WEBHOOK", "webhook_urls"),
    ];
    let own = channel.text("notification_channel_type").to_owned();
    if let Some(Value::Object(recipients)) = channel.fields.get_mut("channel") {
        recipients.retain(|key, _| !lists.iter().any(|(of, list)| list == key && *of != own));
    }
}

fn check_rule(call: &Call, rule: &mut Object, _: Option<&Object>) -> Result<()> {
    let references = items(&rule.fields, "notification_channel_refs");
    for reference in references.iter().filter_map(Value::as_str) {
        let channel = call.resolve(&CHANNEL, &rule.key.scope, reference);
        channel.ok_or_else(|| Error::invalid(format!("Channel [{reference}] is unknown")))?;
    }
    // The details of a pipeline's event are not kept unless they narrow it down.
    let conditions = items_mut(&mut rule.fields, "notification_conditions");
    let events = conditions.flat_map(|each| items_mut(each, "notification_event_configs"));
    for details in events.filter_map(|event| event.get_mut("notification_event_data")) {
        if at(details, "type") == "PIPELINE" && items(details, "scope_identifiers").is_empty() {
            *details = Value::Null;
        }
    }
    Ok(())
}

fn items_mut<'a>(value: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    let items = value.get_mut(key).and_then(Value::as_array_mut);
    items.into_iter().flatten()
}
