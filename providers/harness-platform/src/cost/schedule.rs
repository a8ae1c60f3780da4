use std::collections::BTreeMap;

use serde_json::json;

use super::clock::{DAY_NUMBERS, DateTime, Day, HOUR_MIN, STAMP, TimeOfDay};
use super::service::{client, each, found, id_text, items, new_id, shift};
use crate::common::*;

/// A fixed schedule keeps the resources of AutoStopping rules up, or down, whatever their traffic.
#[derive(Resource)]
#[tf(
    name = "harness_autostopping_schedule",
    data_source(id, identifier, schedule_type)
)]
pub(super) struct Schedule {
    /// The id that Harness gave it.
    #[tf(computed, kept)]
    id: String,
    /// The same as `id`, as a number.
    #[tf(computed, kept, at = "id")]
    identifier: f64,
    /// The name shown in Harness.
    name: String,
    /// Whether the resources are kept up or down.
    #[tf(at = "window_type")]
    schedule_type: Text<ScheduleType>,
    /// The zone of its times, such as `Europe/London`.
    #[tf(at = "details.timezone")]
    time_zone: String,
    /// When it takes effect, as `2030-01-31 18:00:00`. The default is at once.
    #[tf(at = "window.period.start", with = STAMP)]
    starting_from: Option<DateTime>,
    /// When it stops having effect, in the form of `starting_from`.
    #[tf(at = "window.period.end", with = STAMP, requires = "starting_from")]
    ending_on: Option<DateTime>,
    /// The hours of each week in which it applies.
    #[tf(merged, at = "window.days")]
    repeats: Vec<Week>,
    /// The ids of the rules that it governs.
    #[tf(required, kept, between = 1..=i64::MAX, at = "resources", with = RULES)]
    rules: Unordered<f64>,
    /// Which schedule wins where several overlap. 1 beats all others.
    priority: Option<i64>,
}

struct ScheduleType;

impl TextKind for ScheduleType {
    const ALLOWED: &[&str] = &["uptime", "downtime"];
}

#[derive(Block)]
#[tf(rename_all = "snake_case", on_send = Self::mark_all_day, on_read = Self::spell_all_day)]
struct Week {
    /// The days, each one of `SUN`, `MON`, `TUE`, `WED`, `THU`, `FRI` and `SAT`.
    #[tf(required, between = 1..=7, with = DAY_NUMBERS)]
    days: Set<Day>,
    /// When it starts on each of those days.
    #[tf(default = "00:00", with = HOUR_MIN)]
    start_time: TimeOfDay,
    /// When it ends. `00:00` to `24:00` is the whole day.
    #[tf(default = "23:59", with = HOUR_MIN)]
    end_time: TimeOfDay,
}

/// The type of resource that a schedule governs.
const RULE: &str = "autostop_rule";

const RULES: Codec = Codec {
    encode: |ids| {
        let resource = |id: &Json| Some(json!({"id": id_text(id)?, "type": RULE}));
        Ok(each(&ids, resource))
    },
    decode: |resources| Ok(each(resources, |resource| resource.get("id").cloned())),
};

impl Week {
    fn whole_day() -> [(&'static str, Json); 2] {
        [("start_time", 0), ("end_time", 24)].map(|(key, h)| (key, json!({"hour": h, "min": 0})))
    }

    fn mark_all_day(&self, body: &mut Document) -> Result<()> {
        let bounds = Self::whole_day();
        if bounds.iter().all(|(key, time)| body.at(key) == Some(time)) {
            body.retain(|key, _| key == "days");
            body.put("all_day", true);
        }
        Ok(())
    }

    fn spell_all_day(reply: &mut Document) -> Result<()> {
        if reply.at("all_day") == Some(&true.into()) {
            reply.extend(Self::whole_day().map(|(key, time)| (key.to_owned(), time)));
        }
        Ok(())
    }
}

impl Schedule {
    /// The API has the times under the name of the schedule's type.
    fn with_window(mut reply: Document) -> Document {
        let is_down = reply.at("details.downtime").is_some();
        let name = if is_down { "downtime" } else { "uptime" };
        shift(&mut reply, &format!("details.{name}"), "window");
        reply.put("window_type", name);
        reply
    }

    async fn save(&self, api: &Platform, mut body: Document) -> Result<Document> {
        body.remove("window_type");
        let window = body.take_object("window").unwrap_or_default();
        body.put(&format!("details.{}", self.schedule_type), window);
        let (api, account) = client(api);
        body.put("account", account);
        let body = wrapped("schedule", body);
        Ok(api.save_stopping_schedule().body(&body).await?)
    }
}

impl Lifecycle for Schedule {
    type Api = Platform;
    const IMPORT: &[&str] = &["{id}"];
    const CREATION: Creation = Creation::Unrepeatable;
    const UNDECLARED: Undeclared = Undeclared::ALL.except(&[
        "created_at",
        "created_by",
        "updated_at",
        "updated_by",
        // It follows from the hours.
        "window.days.all_day",
    ]);
    const LIST: Option<Listing> = Some(Listing {
        by: &[],
        items: Items::Summaries,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let id = match self.id.as_str() {
            "" if self.identifier > 0.0 => self.identifier.to_string(),
            "" => return Err(Error::new("Give `id` or `identifier`.")),
            id => id.to_owned(),
        };
        let api = api.at(&Scope::ACCOUNT);
        let schedule = found(api.get_stopping_schedule().identifier(&id).await)?;
        Ok(schedule.map(Self::with_window))
    }

    /// Harness lists the schedules of one rule. A schedule is among those of its first.
    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        let (rules, own) = (super::rule::all(api).await?, self.rules.first());
        let api = api.at(&Scope::ACCOUNT);
        let mut schedules = BTreeMap::new();
        for rule in &rules {
            let id = rule.get("id").and_then(id_text);
            let id = id.filter(|id| own.is_none_or(|own| own.to_string() == *id));
            let Some((id, connector)) = id.zip(rule.text_at("cloud_account_id")) else {
                continue;
            };
            let reply = api
                .list_stopping_schedules()
                .cloud_account_id(connector)
                .res_id(&id)
                .res_type(RULE);
            for schedule in items(&reply.await?, "response")? {
                schedules.insert(schedule.get("id").and_then(id_text), schedule);
            }
        }
        Ok(schedules.into_values().map(Self::with_window).collect())
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        new_id(&self.save(api, body).await?, "response.id", "id")
    }

    async fn update(
        &self,
        api: &Platform,
        mut body: Document,
        _: &Self,
    ) -> Result<Option<Document>> {
        body.put("id", self.id.parse::<u64>()?);
        self.save(api, body).await.map(|_| None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&Scope::ACCOUNT);
        let reply = api.delete_stopping_schedule().identifier(&self.id);
        Ok(reply.await?)
    }
}
