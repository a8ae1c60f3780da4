//! Checks NextGen's REST calls against the full OpenAPI files.

mod checker;
mod description;
mod exceptions;
mod exchange;
mod openapi;
mod schema;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::Result;
use harness_emulator::Exchange;

use super::Report;
use checker::Checker;
use openapi::Reference;

/// Checks the client's own descriptions, and then each recorded request and its reply.
pub fn check(reference: &Path, exchanges: &[Exchange]) -> Result<Report> {
    let reference = Reference::load(&reference.join("platform/openapi"))?;
    let mut checker = Checker::new(&reference, exceptions::ALL);
    checker.description(&description::as_sent()?);
    for exchange in exchanges {
        checker.exchange(exchange);
    }
    Ok(checker.report)
}
