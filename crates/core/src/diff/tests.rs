use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::document::{decode, encode};
use crate::sample::{Sample, configuration, seeded};
use crate::schema::{Block, OnChange};
use crate::{Declared, Document, DocumentExt, Json, Value};

/// What a server returns for `body`: shuffled, filled in, masked, and with empties left out.
fn served(mut body: Document) -> Document {
    for shuffled in ["members", "rules", "targets"] {
        if let Some(Json::Array(items)) = body.get_mut(shuffled) {
            items.reverse();
        }
    }
    if let Some(address) = body.text_at("address") {
        body.put("address", format!("{address}/"));
    }
    body.entry("color").or_insert("blue".into());
    body.retain(|key, value| key != "password" && *value != json!([]) && *value != json!(0));
    body
}

fn plan(block: &Block, prior: &Value, config: &Value, writes: bool) -> Value {
    let is_sdk_state = false;
    (Planner {
        writes,
        is_sdk_state,
    })
    .plan(block, prior, config)
}

/// The state after creating `config`, and the server's object.
fn created(block: &Block, config: &Value) -> (Value, Value) {
    let planned = plan(block, &Value::Null, config, true);
    let body = encode(block, &intent(block, &planned, config)).unwrap();
    let remote = decode(block, &served(body)).unwrap();
    (fill_unknowns(block, &planned, &remote, true), remote)
}

fn changes(block: &Block, current: &Value, desired: &Value) -> Vec<(&'static str, OnChange)> {
    (block.fields.iter())
        .map(|f| (f.name, impact(f, current.get(f.name), desired.get(f.name))))
        .filter(|(_, impact)| *impact != OnChange::Nothing)
        .collect()
}

fn is_accepted(block: &Block, planned: &Value, config: &Value) -> bool {
    (block.fields.iter()).all(|f| can_keep(f, planned.get(f.name), config.get(f.name)))
}

fn sample(json: Json) -> Value {
    let block = Sample::block();
    let mut value = decode(&block, json.as_object().unwrap()).unwrap();
    value.set("name", "sample".into());
    value
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_was_applied_settles(config in configuration(&Sample::block())) {
        let block = Sample::block();
        let (state, remote) = created(&block, &config);
        let refreshed = refresh(&block, &state, &remote);
        prop_assert_eq!(changes(&block, &refreshed, &config), []);
        prop_assert!(is_accepted(&block, &refreshed, &config));
        prop_assert_eq!(refresh(&block, &refreshed, &remote), refreshed);
    }

    #[test]
    fn an_update_settles(
        first in configuration(&Sample::block()),
        second in configuration(&Sample::block()),
    ) {
        let block = Sample::block();
        let planned = plan(&block, &created(&block, &first).0, &second, true);
        let body = encode(&block, &intent(&block, &planned, &second)).unwrap();
        let remote = decode(&block, &served(body)).unwrap();
        let state = refresh(&block, &fill_unknowns(&block, &planned, &remote, true), &remote);
        prop_assert_eq!(changes(&block, &state, &second), []);
        prop_assert!(is_accepted(&block, &state, &second));
    }

    #[test]
    fn any_change_outside_is_seen(
        ours in configuration(&Sample::block()),
        theirs in configuration(&Sample::block()),
    ) {
        let block = Sample::block();
        let ((state, before), (_, after)) = (created(&block, &ours), created(&block, &theirs));
        let seen = changes(&block, &refresh(&block, &state, &after), &ours);
        for (name, _) in changes(&block, &after, &before) {
            let is_left_open = name == "color" && ours.get(name).is_zero();
            prop_assert!(is_left_open || seen.iter().any(|(seen, _)| *seen == name), "{}", name);
        }
    }

    #[test]
    fn an_import_differs_only_in_what_the_server_hides(config in configuration(&Sample::block())) {
        let block = Sample::block();
        let imported = adopt(&block, &Value::Null, &created(&block, &config).1);
        let hides = ["password", "login", "limits", "stages", "rules", "targets"];
        for (name, _) in changes(&block, &imported, &config) {
            prop_assert!(hides.contains(&name), "{}", name);
        }
    }
}

#[test]
fn a_stored_zero_is_kept_for_an_omitted_argument_but_is_not_sent() {
    let block = Sample::block();
    let prior = sample(json!({"port": 0, "paused": false, "steps": [], "share": 1.5}));
    let config = sample(json!({"share": 2.5}));
    let planned = plan(&block, &prior, &config, true);
    assert_eq!(*planned.get("port"), 0.into());
    let body = encode(&block, &intent(&block, &planned, &config)).unwrap();
    assert!(!body.contains_key("port") && !body.contains_key("paused"));
    assert_eq!(body["share"], 2.5);
}

#[test]
fn written_zeros_are_sent() {
    let written = json!({"port": 0, "paused": false, "enabled": false, "steps": []});
    let body = encode(&Sample::block(), &sample(written.clone())).unwrap();
    for (key, value) in written.as_object().unwrap() {
        assert_eq!(body.get(key), Some(value));
    }
}

#[test]
fn order_matters_only_where_the_server_keeps_it() {
    let current = sample(json!({"steps": ["a", "b"], "members": ["a", "b"]}));
    let desired = sample(json!({"steps": ["b", "a"], "members": ["b", "a"]}));
    let found = changes(&Sample::block(), &current, &desired);
    assert_eq!(found, [("steps", OnChange::Update)]);
}

#[test]
fn only_a_changed_key_replaces_and_an_unknown_one_may_have_changed() {
    let (block, current) = (Sample::block(), sample(json!({})));
    let mut desired = current.clone();
    desired.set("name", Value::Unknown);
    desired.set("description", Value::Unknown);
    let expected = [
        ("name", OnChange::Replace),
        ("description", OnChange::Update),
    ];
    assert_eq!(changes(&block, &current, &desired), expected);
}

#[test]
fn a_reply_that_omits_the_key_replaces_nothing() {
    let (block, current) = (Sample::block(), sample(json!({})));
    let remote = decode(&block, &Document::new()).unwrap();
    assert_eq!(
        changes(&block, &refresh(&block, &current, &remote), &current),
        []
    );
}

#[test]
fn a_tag_splits_at_its_first_colon() {
    let mut config = sample(json!({}));
    config.set("tags", vec!["image:registry:5000/app", "solo"].into());
    let body = encode(&Sample::block(), &config).unwrap();
    assert_eq!(
        body["tags"],
        json!({"image": "registry:5000/app", "solo": ""})
    );
}
