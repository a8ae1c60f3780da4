use harness_platform_api::{Address, Api, Operations, Parse, operations};
use provider_core::{
    Block, Codec, Creation, Document, DocumentExt, Error, Items, Json, Listing, Resource, Result,
    Secret, Undeclared, Unordered,
};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::service::{Handle, by_id, each, new_id};
use crate::common::{listed_by, objects_at, without};
use crate::rest::Rest;
use crate::to;

/// An alert tells people by email or Slack when something happens to AutoStopping rules.
#[derive(Resource)]
#[tf(
    name = "harness_autostopping_alert",
    data_source,
    is = "entity_type = autostopping_rule"
)]
#[tf(on_send = Self::name_rules, on_read = Self::on_read)]
pub(super) struct Alert {
    #[tf(flatten)]
    handle: Handle,
    /// Whether it is sent.
    #[tf(default = true, lookup)]
    enabled: bool,
    /// Who is told.
    #[tf(lookup, with = BY_CHANNEL)]
    recipients: Recipients,
    /// What sets it off, such as `autostopping_warmup_failed`, `autostopping_cooldown_failed` or
    /// `autostopping_rule_created`.
    #[tf(required, lookup, between = 1..=i64::MAX, with = EVENTS)]
    events: Unordered<String>,
    #[tf(flatten)]
    watched: Watched,
}

#[derive(Block)]
#[tf(check = Self::check)]
struct Watched {
    /// Whether it watches every rule of the account, in place of `rule_id_list`.
    #[tf(default = false, lookup, unsent, read_at = "all")]
    applicable_to_all_rules: bool,
    /// The ids of the rules that it watches.
    #[tf(lookup, unsent, read_at = "ids", refers_to = to::AUTOSTOPPING_RULE)]
    rule_id_list: Unordered<i64>,
}

#[derive(Block)]
#[tf(at_least_one_of(email, slack))]
struct Recipients {
    /// Email addresses.
    email: Unordered<String>,
    /// Slack webhook addresses or channels.
    slack: Unordered<Secret>,
}

const BY_CHANNEL: Codec = Codec {
    encode: |recipients| {
        let channels = recipients.as_object().into_iter().flatten();
        let used = channels.filter(|(_, ids)| ids.get(0).is_some());
        Ok((used.map(|(channel, ids)| json!({"type": channel, "ids": ids}))).collect())
    },
    decode: |channels| {
        let entry = |channel: &Json| {
            Some((
                channel.get("type")?.as_str()?.to_owned(),
                channel.get("ids")?.clone(),
            ))
        };
        Ok((channels.as_array().into_iter().flatten().filter_map(entry)).collect())
    },
};

const EVENTS: Codec = Codec {
    encode: |names| {
        Ok(each(&names, |name| {
            Some(json!({"id": name, "event": name}))
        }))
    },
    decode: |events| Ok(each(events, |event| event.get("event").cloned())),
};

impl Watched {
    fn check(&self) -> Result<()> {
        if self.applicable_to_all_rules == self.rule_id_list.is_empty() {
            return Ok(());
        }
        let message = "Set exactly one of `applicable_to_all_rules = true` and `rule_id_list`.";
        Err(Error::new(message).at("rule_id_list"))
    }
}

#[derive(Deserialize)]
struct Associations {
    #[serde(default)]
    associated_entities: Vec<Association>,
}

/// One rule that an alert watches, or all.
#[derive(Deserialize, Serialize)]
struct Association {
    #[serde(default)]
    relation_type: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    entity_id: Option<String>,
}

impl Alert {
    fn name_rules(&self, body: &mut Document) -> Result<()> {
        let association = |id: Option<&i64>| Association {
            relation_type: if id.is_some() { "specific" } else { "all" }.to_owned(),
            entity_id: id.map(i64::to_string),
        };
        let entities = match self.watched.applicable_to_all_rules {
            true => vec![association(None)],
            false => self
                .watched
                .rule_id_list
                .iter()
                .map(Some)
                .map(association)
                .collect(),
        };
        body.put("associated_entities", serde_json::to_value(entities)?);
        Ok(())
    }

    fn on_read(reply: &mut Document) -> Result<()> {
        // A reply may leave out `false`, which is not the default here.
        reply.entry("enabled").or_insert(false.into());
        let entities = reply.parse::<Associations>()?.associated_entities;
        let is_all = entities.iter().any(|entity| entity.relation_type == "all");
        let ids = entities.into_iter().filter_map(|entity| entity.entity_id);
        reply.put("ids", ids.filter(|_| !is_all).collect::<Json>());
        reply.put("all", is_all);
        Ok(())
    }
}

impl Rest for Alert {
    const OPERATIONS: Operations = operations::STOPPING_ALERT;
    const IMPORT: &[&str] = &["{id}"];
    const CREATION: Creation = Creation::Unrepeatable;
    const UNDECLARED: Undeclared =
        Undeclared::ALL.except(&["account_id", "created_at", "updated_at"]);
    const LIST: Option<Listing> = listed_by(&[], Items::Summaries);

    fn address(&self) -> Address {
        by_id(&self.handle.id)
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        self.handle.look_up(api, self.list(api, None)).await
    }

    async fn list(&self, api: &Api, _: Option<usize>) -> Result<Vec<Document>> {
        Ok(api.list(None).await?)
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        new_id(&api.create(body).await?, "response")
    }

    /// Keeps the channels that `recipients` cannot express, and the other properties of each channel.
    fn preserve(&self, current: &Document, body: &mut Document) {
        let Some(Json::Array(sent)) = body.get_mut("recipients") else {
            return;
        };
        for channel in objects_at(current, "recipients") {
            let kind = channel.get("type");
            match sent.iter_mut().find(|planned| planned.get("type") == kind) {
                Some(Json::Object(planned)) => planned.extend(without(&["ids"], channel.clone())),
                _ if matches!(channel.text_at("type"), Some("email" | "slack")) => {}
                _ => sent.push(channel.clone().into()),
            }
        }
    }
}
