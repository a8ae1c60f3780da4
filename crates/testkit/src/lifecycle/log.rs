//! What must not be in a log.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};

use crate::{Plan, json};

/// Shorter values turn up in a log by chance.
const SHORTEST_SECRET: usize = 6;

/// The values that the CLI hides in `plan`, each with where it is. One that is also shown in
/// clear, or that only names a Harness secret, is no secret.
pub fn secrets(plan: &Plan, not_secret: &[String]) -> BTreeMap<String, String> {
    let (mut hidden, mut shown) = (BTreeMap::new(), BTreeSet::new());
    for (address, change) in &plan.resources {
        let sensitive = change.sensitive();
        for (path, value) in json::leaves(&change.after) {
            let text = json::text(value);
            if json::is_within_any(&path, &sensitive) && !json::is_within_any(&path, not_secret) {
                hidden.insert(text, format!("{address}.{path}"));
            } else {
                shown.insert(text);
            }
        }
    }
    hidden.retain(|text, _| {
        let is_reference = text.starts_with("account.") || text.starts_with("org.");
        text.len() >= SHORTEST_SECRET && !is_reference && !shown.contains(text)
    });
    hidden
}

pub fn check(log: &str, secrets: &BTreeMap<String, String>) -> Result<()> {
    for (secret, place) in secrets {
        // A log escapes line ends and quotes, so look for the longest stretch without any.
        let stretches = secret.split(['\n', '\r', '\t', '"', '\\']);
        let stretch = stretches.max_by_key(|s| s.len()).unwrap_or(secret);
        if let Some(line) = log.lines().find(|line| line.contains(stretch)) {
            anyhow::bail!("{place} is in the log: {}", line.replace(stretch, "<here>"));
        }
    }
    let tolerated = log.contains("but we are tolerating it");
    ensure!(!tolerated, "the CLI tolerated an inconsistent reply");
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_secret_is_found_although_the_log_escapes_it() {
        let secrets = [("BEGIN\nc2VjcmV0IGtleQ\nEND".to_owned(), "key".to_owned())].into();
        assert!(super::check(r#"body="BEGIN\nc2VjcmV0IGtleQ\nEND""#, &secrets).is_err());
        assert!(super::check(r#"body="[redacted]""#, &secrets).is_ok());
    }
}
