use std::collections::BTreeMap;

use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{
    Block, Codec, Creation, Document, DocumentExt, Error, Items, Json, Listing, Resource, Result,
    Set, Text, TextKind, Undeclared, Unordered,
};
use serde_json::json;

use super::clock::{DAY_NUMBERS, DateTime, Day, HOUR_MIN, STAMP, TimeOfDay};
use super::rule::ListedRule;
use super::service::{by_id, each, id_text, new_id, shift};
use crate::common::listed_by;
use crate::rest::Rest;
use crate::to;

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
    #[tf(refers_to = to::AUTOSTOPPING_RULE)]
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

const RULES: Codec = Codec {
    encode: |ids| {
        let resource = |id: &Json| Some(json!({"id": id_text(id)?, "type": "autostop_rule"}));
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

    async fn save(&self, api: &Api, mut body: Document) -> Result<Document> {
        let window = body.take_object("window").unwrap_or_default();
        body.put(&format!("details.{}", self.schedule_type), window);
        Ok(api.create(body).await?)
    }
}

impl Rest for Schedule {
    const OPERATIONS: Operations = operations::STOPPING_SCHEDULE;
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
    const LIST: Option<Listing> = listed_by(&[], Items::Summaries);

    fn address(&self) -> Address {
        by_id(&self.id)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let id = match self.id.as_str() {
            "" if self.identifier > 0.0 => self.identifier.to_string(),
            "" => return Err(Error::new("Give `id` or `identifier`.")),
            id => id.to_owned(),
        };
        Ok(api.for_identifier(&id).get().await?.map(Self::with_window))
    }

    /// Harness lists schedules by rule. If this schedule names rules, only its first is asked about.
    async fn list(&self, api: &Api, _: Option<usize>) -> Result<Vec<Document>> {
        let rules: Vec<ListedRule> = api.list_stopping_rules().parse().await?;
        let first = self.rules.first().map(f64::to_string);
        let mut schedules = BTreeMap::new();
        for rule in rules {
            let id = id_text(&rule.id).filter(|id| first.as_ref().is_none_or(|first| first == id));
            let Some((id, connector)) = id.zip(rule.cloud_account_id) else {
                continue;
            };
            let call = api.list_stopping_schedules().cloud_account_id(connector);
            for schedule in call.res_id(id).await? {
                schedules.insert(schedule.get("id").and_then(id_text), schedule);
            }
        }
        Ok(schedules.into_values().map(Self::with_window).collect())
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        new_id(&self.save(api, body).await?, "id")
    }

    async fn update(&self, api: &Api, mut body: Document, _: &Self) -> Result<Option<Document>> {
        body.put("id", self.id.parse::<u64>()?);
        self.save(api, body).await.map(|_| None)
    }
}
