use std::time::{SystemTime, UNIX_EPOCH};

use harness_platform_api::{Address, Api, Operations, Parse, operations};
use provider_core::{Creation, Document, DocumentExt, Error, Json, Resource, Result, Text};
use serde::{Deserialize, Serialize};

use super::freeze_time::{ClockTime, Zone};
use crate::common::{AnyScope, Scoped, edited_yaml, to_document, wrapped};
use crate::rest::Rest;

/// Stops all deployments in the account, an organization or a project, and in the scopes below it,
/// for one period. Each scope has one global freeze: creating this resource turns it on, and
/// destroying it turns it off.
///
/// If someone turns it off early, the next plan turns it on again. Once the period has ended,
/// Harness turns it off and nothing is planned, until you give another period. A freeze that
/// someone turns on after that is theirs: neither an apply nor a destroy changes it.
///
/// The data source tells whether a scope's own global freeze is on.
#[derive(Resource)]
#[tf(name = "harness_global_freeze", data_source, under = "windows.0")]
#[tf(exactly_one_of(duration, end_time), check = Self::check)]
pub struct GlobalFreeze {
    #[tf(flatten)]
    place: AnyScope,
    /// Always `_GLOBAL_`.
    #[tf(computed, at = "/identifier")]
    identifier: String,
    /// The zone of its times, such as `Europe/London`.
    time_zone: Text<Zone>,
    /// When it starts, such as `2030-11-29 06:00 AM`. That may be in the past, and at most five
    /// years ahead.
    start_time: Text<ClockTime>,
    /// How long it lasts, such as `12h` or `4d`: from 30 minutes to a year.
    duration: Option<String>,
    /// When it ends, written as `start_time` is.
    end_time: Option<Text<ClockTime>>,
    /// Whether it is on. That includes the time before its period starts.
    #[tf(
        computed,
        at = "/enabled",
        follows(time_zone, start_time, duration, end_time)
    )]
    enabled: bool,
    /// The start of its period, in milliseconds since 1970.
    #[tf(computed, at = "/currentOrUpcomingWindow.startTime")]
    #[tf(follows(time_zone, start_time))]
    starts_at: i64,
    /// The end of its period, in milliseconds since 1970.
    #[tf(computed, at = "/currentOrUpcomingWindow.endTime")]
    #[tf(follows(time_zone, start_time, duration, end_time))]
    ends_at: i64,
}

const IDENTIFIER: &str = "_GLOBAL_";

#[derive(Deserialize)]
struct Stored {
    status: Status,
    yaml: String,
    windows: Option<Vec<Window>>,
}

#[derive(Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Window {
    time_zone: String,
    start_time: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    duration: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end_time: Option<String>,
}

#[derive(Deserialize, PartialEq, Serialize)]
enum Status {
    Enabled,
    Disabled,
}

/// What is set in its YAML. No windows removes them.
#[derive(Serialize)]
struct Change {
    status: Status,
    windows: Option<Json>,
}

impl Rest for GlobalFreeze {
    const OPERATIONS: Operations = operations::GLOBAL_FREEZE;
    /// Somebody may have turned it on in an emergency.
    const CREATION: Creation = Creation::Overwrites;

    fn address(&self) -> Address {
        self.place.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        if !self.identifier.is_empty() && self.identifier != IDENTIFIER {
            let fault = format!("The identifier of a global freeze is `{IDENTIFIER}`.");
            return Err(Error::new(fault));
        }
        let (stored, freeze) = read(api).await?;
        // Harness would refuse to turn on a period that is over, and so fail every apply.
        if self.is_over(api, &stored) {
            return self.as_it_ended(freeze).map(Some);
        }
        Ok((stored.status == Status::Enabled).then_some(freeze))
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        Ok(Some(read(api).await?.1))
    }

    async fn create(&self, api: &Api, mut body: Document) -> Result<Document> {
        let (stored, _) = read(api).await?;
        write(api, &stored, Status::Enabled, body.take("windows")).await?;
        Ok(wrapped("identifier", IDENTIFIER))
    }

    async fn update(
        &self,
        api: &Api,
        mut body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let (stored, _) = read(api).await?;
        if stored.status == Status::Enabled && prior.is_over(api, &stored) && !self.is_on(&stored) {
            let fault = "Its last period has ended, and someone else has turned it on since.";
            let hint = "Apply again once their freeze is off. To replace theirs, take this resource \
                out of the state and import it.";
            return Err(Error::new(fault).with_hint(hint));
        }
        write(api, &stored, Status::Enabled, body.take("windows")).await?;
        Ok(None)
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        let (stored, _) = read(api).await?;
        if stored.status == Status::Disabled || self.is_over(api, &stored) {
            return Ok(());
        }
        write(api, &stored, Status::Disabled, None).await
    }
}

impl GlobalFreeze {
    fn check(&self) -> Result<()> {
        let end = self.end_time.as_deref().and_then(ClockTime::read);
        match ClockTime::read(&self.start_time).zip(end) {
            Some((start, end)) if end <= start => {
                Err(Error::new("It must be after `start_time`.").at("end_time"))
            }
            _ => Ok(()),
        }
    }

    fn window(&self) -> Window {
        Window {
            time_zone: self.time_zone.to_string(),
            start_time: self.start_time.to_string(),
            duration: self.duration.clone(),
            end_time: self.end_time.as_deref().map(str::to_owned),
        }
    }

    /// Whether Harness has it on, and for this period.
    fn is_on(&self, stored: &Stored) -> bool {
        stored.status == Status::Enabled && stored.windows == Some(vec![self.window()])
    }

    /// Whether its period has ended, so that whatever Harness has now is not this freeze.
    fn is_over(&self, api: &Api, stored: &Stored) -> bool {
        let now = api.platform().server_time(SystemTime::now());
        let now = now.duration_since(UNIX_EPOCH).unwrap_or_default();
        // The server's clock is known only to the second.
        let has_passed = |end| end > 0 && end <= now.as_millis() + 2000;
        u128::try_from(self.ends_at).is_ok_and(has_passed) && !self.is_on(stored)
    }

    /// Harness forgets the period of a freeze that is off.
    fn as_it_ended(&self, mut freeze: Document) -> Result<Document> {
        freeze.put("enabled", false);
        freeze.put("windows", vec![to_document(self.window())?]);
        let mut period = wrapped("startTime", self.starts_at);
        period.put("endTime", self.ends_at);
        freeze.put("currentOrUpcomingWindow", period);
        Ok(freeze)
    }
}

/// Harness makes a scope's global freeze when it is first read, and fails on a write before that.
async fn read(api: &Api) -> Result<(Stored, Document)> {
    let mut freeze = api.get_global_freeze().await?;
    let stored: Stored = freeze.parse()?;
    freeze.put("identifier", IDENTIFIER);
    freeze.put("enabled", stored.status == Status::Enabled);
    Ok((stored, freeze))
}

/// Editing its YAML keeps what else it has, such as notifications.
async fn write(api: &Api, stored: &Stored, status: Status, windows: Option<Json>) -> Result<()> {
    let change = to_document(Change { status, windows })?;
    let yaml = edited_yaml(&stored.yaml, "freeze", &change)?;
    Ok(api.update_global_freeze().body(&yaml).await?)
}
