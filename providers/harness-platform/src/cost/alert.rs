use serde_json::json;

use super::service::{Handle, each, found, items, new_id};
use crate::common::*;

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
    #[tf(lookup, unsent, read_at = "ids")]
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
        let entry =
            |it: &Json| Some((it.get("type")?.as_str()?.to_owned(), it.get("ids")?.clone()));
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

impl Alert {
    fn name_rules(&self, body: &mut Document) -> Result<()> {
        let one = |id: &i64| json!({"relation_type": "specific", "entity_id": id.to_string()});
        let entities = match self.watched.applicable_to_all_rules {
            true => vec![json!({"relation_type": "all"})],
            false => self.watched.rule_id_list.iter().map(one).collect(),
        };
        body.put("associated_entities", entities);
        Ok(())
    }

    fn on_read(reply: &mut Document) -> Result<()> {
        // A reply may leave out `false`, which is not the default here.
        reply.entry("enabled").or_insert(false.into());
        let entities = items(reply, "associated_entities")?;
        let is_all = (entities.iter()).any(|it| it.text_at("relation_type") == Some("all"));
        let ids = entities.iter().filter_map(|it| it.text_at("entity_id"));
        reply.put("ids", ids.filter(|_| !is_all).collect::<Json>());
        reply.put("all", is_all);
        Ok(())
    }

    async fn get(api: &Platform, id: &str) -> Result<Option<Document>> {
        let api = api.at(&Scope::ACCOUNT);
        found(api.get_stopping_alert().identifier(id).await)
    }
}

impl Lifecycle for Alert {
    type Api = Platform;
    const IMPORT: &[&str] = &["{id}"];
    const CREATION: Creation = Creation::Unrepeatable;
    const UNDECLARED: Undeclared =
        Undeclared::ALL.except(&["account_id", "created_at", "updated_at"]);
    const LIST: Option<Listing> = Some(Listing {
        by: &[],
        items: Items::Summaries,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        Self::get(api, &self.handle.id).await
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        match self.handle.resolve(self.list(api, None)).await? {
            Some(id) => Self::get(api, &id).await,
            None => Ok(None),
        }
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        Ok(api.at(&Scope::ACCOUNT).list_stopping_alerts().await?)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let api = api.at(&Scope::ACCOUNT);
        let reply = api.create_stopping_alert().body(&body).await?;
        new_id(&reply, "response", "id")
    }

    /// Channels that `recipients` cannot express stay, and so does what else a channel holds.
    fn preserve(&self, current: &Document, body: &mut Document) {
        let Some(Json::Array(sent)) = body.get_mut("recipients") else {
            return;
        };
        for held in objects_at(current, "recipients") {
            match sent
                .iter_mut()
                .find(|it| it.get("type") == held.get("type"))
            {
                Some(Json::Object(ours)) => ours.extend(without(&["ids"], held.clone())),
                _ if matches!(held.text_at("type"), Some("email" | "slack")) => {}
                _ => sent.push(held.clone().into()),
            }
        }
    }

    async fn update(
        &self,
        api: &Platform,
        mut body: Document,
        _: &Self,
    ) -> Result<Option<Document>> {
        let api = api.at(&Scope::ACCOUNT);
        body.put("id", self.handle.id.as_str());
        api.update_stopping_alert().body(&body).await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&Scope::ACCOUNT);
        let reply = api.delete_stopping_alert().identifier(&self.handle.id);
        Ok(reply.await?)
    }
}
