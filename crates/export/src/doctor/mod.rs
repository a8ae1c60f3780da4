//! `doctor`: whether the provider understands a few objects of each type.

mod examination;
mod report;

use std::collections::HashMap;
use std::io::{Write, stdout};

use anyhow::{Result, bail, ensure};

use self::examination::examine;
use self::report::Report;
use crate::inventory::{Halt, Inventory, Most};
use crate::problem::{counted, status};
use crate::session::{Session, each, explained};

/// How many objects of a type are checked.
const FEW: usize = 3;

/// Each scope takes a request for each list, so this keeps a large account to a few minutes.
const MOST: Most = Most {
    scopes: 5,
    parents: 20,
};

pub fn run(session: &Session) -> Result<()> {
    let server = session.engine.server().map_err(|it| explained(&it))?;
    let mut out = stdout();
    writeln!(out, "Provider: {} {}", session.source, session.version)?;
    writeln!(out, "Endpoint: {}", server.endpoint)?;
    writeln!(out, "Account:  {}", server.account)?;

    let report = session.run(async {
        let inventory = match Inventory::take(session, &session.wanted, MOST).await {
            Ok(inventory) => inventory,
            Err(Halt::NoSuchScope(why)) => bail!(why),
            Err(Halt::NoAccess(error)) => {
                match status(&error) {
                    Some(401) => writeln!(out, "Key:      refused")?,
                    _ => writeln!(out, "Key:      not tried, as the server did not answer")?,
                }
                return Err(explained(&error));
            }
        };
        let mut counts = HashMap::<_, usize>::new();
        let mut samples = Vec::from_iter(inventory.entries.iter().filter(|it| it.is_wanted));
        samples.retain(|entry| {
            let count = counts.entry(entry.kind.name).or_default();
            *count += 1;
            *count <= FEW
        });
        let findings = each("Checking", samples.iter().map(|it| examine(session, it))).await;
        Ok(Report::new(
            session,
            &inventory,
            samples.into_iter().zip(findings),
        ))
    })?;
    write!(out, "{report}")?;
    let failed = report.failed_types();
    ensure!(failed == 0, "{} failed a check", counted(failed, "type"));
    Ok(())
}
