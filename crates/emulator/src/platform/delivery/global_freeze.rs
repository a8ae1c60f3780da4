//! The global freeze of a scope. Its time zone is checked, but every time is taken as UTC.

use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};

use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::one_of;
use crate::platform::kind::Kind;
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, at, items, merged, now};
use crate::platform::yaml::{self, Document};

const IDENTIFIER: &str = "_GLOBAL_";
const MINUTE: u64 = 60_000;
const YEAR: u64 = 365 * 24 * 60 * MINUTE;

pub(in crate::platform) static GLOBAL_FREEZE: Kind = Kind {
    name: "global_freeze",
    routes: &[
        ("GET /ng/api/freeze/getGlobalFreeze", get),
        ("POST /ng/api/freeze/manageGlobalFreeze", manage),
    ],
    ..Kind::BASE
};

/// The first read makes it, and the first after its window turns it off.
fn get(call: &mut Call) -> Result {
    let scope = call.scope()?;
    let mut freeze = match stored(call, &scope) {
        Some(freeze) => freeze,
        None => {
            let first = json!({"freeze": {
                "identifier": IDENTIFIER, "name": "Global Freeze", "description": "Global Freeze", "status": "Disabled",
            }});
            save(call, build(&scope, &yaml::print(&first))?)?
        }
    };
    let window = items(&freeze.fields, "windows").first();
    let mut period = window.map(period_of).transpose()?;
    if period.take_if(|(_, end)| *end < now()).is_some() {
        freeze = save(call, freeze.with(json!({"status": "Disabled"})))?;
    }
    let period = period.map(|(start, end)| json!({"startTime": start, "endTime": end}));
    let shown = json!({"currentOrUpcomingWindow": period});
    call.ok(merged(view(call, &freeze), shown))
}

fn manage(call: &mut Call) -> Result {
    let scope = call.scope()?;
    let freeze = build(&scope, &call.request.text())?;
    // The server takes it for granted that a read has made it.
    stored(call, &scope).ok_or_else(Error::unexpected)?;
    let freeze = save(call, freeze)?;
    call.ok(view(call, &freeze.with(json!({"windows": null}))))
}

fn stored(call: &Call, scope: &Scope) -> Option<Object> {
    let enabled = call.find(&Key::new(&GLOBAL_FREEZE, scope, IDENTIFIER));
    enabled.or(call.platform.idle_freezes.get(scope)).cloned()
}

/// One that is off loses its windows.
fn save(call: &mut Call, mut freeze: Object) -> Result<Object> {
    let (platform, key) = (&mut *call.platform, freeze.key.clone());
    if freeze.text("status") == "Enabled" {
        platform.idle_freezes.remove(&key.scope);
        return Ok(platform.store.put(freeze));
    }
    let Document(mut definition) = Document::parse(freeze.text("yaml"), "freeze")?;
    if let Some(definition) = definition.as_object_mut() {
        definition.remove("windows");
        definition.insert("status".to_owned(), "Disabled".into());
    }
    freeze.set(json!({"windows": null, "yaml": yaml::print(&json!({"freeze": definition}))}));
    platform.store.remove(call.context, |it| it.key == key);
    platform.idle_freezes.insert(key.scope, freeze.clone());
    Ok(freeze)
}

fn build(scope: &Scope, text: &str) -> Result<Object> {
    let document = Document::parse(text, "freeze")?;
    document.expect("freeze identifier", "identifier", Some(IDENTIFIER))?;
    document.required("name")?;
    let status = document.text("status");
    let status = one_of("status", status.as_deref(), &["Enabled", "Disabled"])?;
    let windows = items(&document.0, "windows");
    if windows.len() > 1 {
        return Err(Error::invalid(
            "Multiple windows are not supported as of now.",
        ));
    }
    for window in windows {
        let (start, end) = period_of(window)?;
        let fault = match end.checked_sub(start).map(|length| length / MINUTE) {
            _ if start > now() + 5 * YEAR => "Freeze window start time should be less than 5 years",
            None => "Window Start time is greater than Window end Time",
            Some(..30) => "Freeze window time should be at least 30 minutes",
            Some(525_601..) => "Freeze window time should be less than 365 days",
            _ if end < now() && status == "Enabled" => "Freeze Window is already expired",
            _ => continue,
        };
        return Err(Error::invalid(fault));
    }
    let freeze = document.common().object(&GLOBAL_FREEZE, scope)?;
    Ok(freeze.with(json!({"status": status, "windows": windows, "yaml": text})))
}

/// Its start and its end, in milliseconds.
fn period_of(window: &Value) -> Result<(u64, u64)> {
    let text = |name| at(window, name).as_str();
    let zone = text("timeZone").ok_or_else(|| Error::invalid("Time zone cannot be empty"))?;
    // Java also takes an offset from GMT, and some abbreviations, for which any three capitals pass.
    let is_short = zone.len() == 3 && zone.bytes().all(|it| it.is_ascii_uppercase());
    if !is_short && !zone.starts_with("GMT") && zone.parse::<chrono_tz::Tz>().is_err() {
        return Err(Error::invalid("Invalid TimeZone Selected"));
    }
    let start = text("startTime").and_then(moment);
    let end = match text("endTime") {
        Some(end) => moment(end),
        None => (text("duration").and_then(|length| humantime::parse_duration(length).ok()))
            .and_then(|length| start?.checked_add(millis(length)?)),
    };
    start.zip(end).ok_or_else(|| {
        Error::invalid(
            "Invalid time format provided. Provide the time in the following format YYYY-MM-DD hh:mm AM/PM",
        )
    })
}

/// Reads `2030-11-29 06:00 AM`.
fn moment(text: &str) -> Option<u64> {
    let (date, time) = text.split_once(' ')?;
    let (time, half) = time.split_once(' ')?;
    let (hour, minute) = time.split_once(':')?;
    let hour = (hour.parse::<u8>().ok()).filter(|it| hour.len() == 2 && (1..=12).contains(it))?;
    let hour = match half.to_uppercase().as_str() {
        "AM" => hour % 12,
        "PM" => hour % 12 + 12,
        _ => return None,
    };
    let time = humantime::parse_rfc3339(&format!("{date}T{hour:02}:{minute}:00Z")).ok()?;
    millis(time.duration_since(UNIX_EPOCH).ok()?)
}

fn millis(length: Duration) -> Option<u64> {
    length.as_millis().try_into().ok()
}

fn view(call: &Call, freeze: &Object) -> Value {
    let shown = json!({
        "accountId": call.context.account_id, "type": "GLOBAL", "freezeScope": freeze.key.scope.level(),
        "createdAt": freeze.created, "lastUpdatedAt": freeze.updated,
    });
    merged(freeze.fields.clone(), shown)
}
