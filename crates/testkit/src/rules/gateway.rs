//! Every route answers as a gateway does that has no route to Harness.

use anyhow::{Context, Result, ensure};
use harness_emulator::Fault;
use provider_core::Value;
use provider_core::engine::{Engine, Outcome, Stored};

use super::object::{Driver, Object};

/// What gateways, meshes and stubs say for a route that they do not have.
const ANSWERS: &[(u16, &str)] = &[
    (404, r#"{"status":404,"error":"Not Found"}"#),
    (404, r#"{"message":"no Route matched with those values"}"#),
    (404, r#"{"code":5,"message":"Not Found","details":[]}"#),
    (404, r#"{"code":5,"message":"unknown service"}"#),
    (
        404,
        r#"{"code":"RESOURCE_NOT_FOUND","message":"Not Found"}"#,
    ),
    (404, r#"{"errors":[{"message":"Not Found"}]}"#),
    (404, r#"{"message":"No such project or route"}"#),
    (
        404,
        r#"{"name":"fault","message":"404 page not found","fault":true}"#,
    ),
    (404, "{}"),
    (
        400,
        r#"{"message":"org.springframework.SomeException: host not found"}"#,
    ),
    (200, "{}"),
    (200, "[]"),
    (200, "null"),
    (200, ""),
    (200, r#"{"service":"stub"}"#),
    (200, r#"{"status":"ok"}"#),
    (200, r#"{"data":{}}"#),
];

/// A read and a delete then fail, and leave the state as it was.
pub(super) fn check(subject: &Object<'_>, engine: fn() -> Engine, state: &Stored) -> Result<()> {
    let emulator = subject.emulator();
    let mut faults = Vec::from_iter(needless_requests(subject, engine, state)?);
    for &(status, body) in ANSWERS {
        for verb in ["read", "delete"] {
            // A new run, in which Harness has not answered yet.
            let driver = Driver::new(engine, emulator)?;
            let subject = driver.object(subject.kind.name).context("it has no type")?;
            emulator.take_exchanges();
            emulator.inject(Fault::reply(status, body));
            let outcome = match verb {
                "read" => Ok(subject.read(state.clone())),
                _ => subject.apply(state.clone(), &Value::Null),
            };
            emulator.clear_faults();
            // Some objects live in the state alone, and some are only forgotten.
            if !emulator.take_exchanges().is_empty()
                && let Some(fault) = fault(&outcome?, state)
            {
                faults.push(format!("with {status} {body}, a {verb} {fault}"));
            }
        }
    }
    ensure!(
        faults.is_empty(),
        "behind a gateway:\n{}",
        faults.join("\n")
    );
    Ok(())
}

/// A read that finds its object needs no check of the gateway, so a run's first read costs no extra request.
fn needless_requests(
    subject: &Object<'_>,
    engine: fn() -> Engine,
    state: &Stored,
) -> Result<Option<String>> {
    let emulator = subject.emulator();
    let driver = Driver::new(engine, emulator)?;
    let subject = driver.object(subject.kind.name).context("it has no type")?;
    let requests = || {
        emulator.take_exchanges();
        (subject.refresh(state.clone())).map(|_| own_requests(&emulator.take_exchanges()))
    };
    let (first, next) = (requests()?, requests()?);
    Ok((first > next).then(|| format!("a run's first read makes {first} requests, not {next}")))
}

/// FME's workspace is asked for once a run, since its id is in the paths of the other requests.
fn own_requests(sent: &[harness_emulator::Exchange]) -> usize {
    let paths = sent.iter().map(|it| it.path.as_str());
    (paths.filter(|path| *path != "/fme/internal/api/v2/workspaces")).count()
}

fn fault(outcome: &Outcome<Stored>, state: &Stored) -> Option<&'static str> {
    if outcome.result.value.is_null() {
        Some("dropped it from the state")
    } else if outcome.result.value != state.value {
        Some("changed the state")
    } else {
        (!outcome.failed()).then_some("reported no error")
    }
}
