//! Checks what we send to FirstGen: GraphQL against the full schema, YAML against the keys that
//! the server knows, and all else against its routes.

mod graphql;
mod routes;
#[cfg(test)]
mod tests;
mod yaml;

use std::fs;
use std::path::Path;

use anyhow::Context;
use harness_emulator::Exchange;

use self::graphql::FullSchema;
use self::yaml::KnownKeys;
use super::report::Report;

const FAMILIES: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../crates/first-gen-api/graphql"
);

/// Checks the client's operations, and those of `exchanges` that went to FirstGen.
pub fn check(reference: &Path, exchanges: &[Exchange]) -> anyhow::Result<Report> {
    let schema = FullSchema::parse(&read(&reference.join("first-gen/schema.graphql"))?)?;
    let mut report = Report::default();
    for family in fs::read_dir(FAMILIES).with_context(|| format!("cannot list {FAMILIES}"))? {
        let family = family?;
        let name = format!("{}/operations.graphql", family.file_name().display());
        schema.check_operations(&name, &read(&Path::new(FAMILIES).join(&name))?, &mut report);
    }
    check_exchanges(&schema, exchanges, &mut report)?;
    Ok(report)
}

fn check_exchanges(
    schema: &FullSchema,
    exchanges: &[Exchange],
    report: &mut Report,
) -> anyhow::Result<()> {
    let keys = KnownKeys::load()?;
    for exchange in exchanges {
        let Some(route) = exchange.path.strip_prefix("/api/") else {
            continue;
        };
        report.checked += 1;
        routes::check(route, exchange, report);
        match route {
            "graphql" => schema.check_request(&exchange.body, report),
            "setup-as-code/yaml/upsert-entity" => keys.check_upsert(exchange, report),
            _ => {}
        }
    }
    Ok(())
}

fn read(path: &Path) -> anyhow::Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}
