//! What `doctor` prints: types, paths and counts. It is given no value to show.

use std::collections::BTreeMap;
use std::fmt;

use super::examination::Findings;
use crate::inventory::{Entry, Inventory};
use crate::problem::{Call, Fault, counted, skipped};
use crate::session::Session;

pub struct Report {
    types: BTreeMap<&'static str, Row>,
    scopes: usize,
    passed_over: usize,
    hidden: Vec<&'static str>,
}

#[derive(Default)]
struct Row {
    checked: usize,
    /// Each with how often it was seen.
    faults: BTreeMap<Fault, usize>,
    unknown: BTreeMap<String, usize>,
    is_unserved: bool,
}

impl Report {
    pub fn new<'a>(
        session: &Session,
        inventory: &Inventory<'_>,
        examined: impl Iterator<Item = (&'a Entry, Findings)>,
    ) -> Self {
        let rows = session.wanted.iter().map(|name| (*name, Row::default()));
        let mut types = BTreeMap::from_iter(rows);
        for problem in &inventory.problems {
            let row = types.entry(problem.type_name).or_default();
            match &problem.fault {
                Fault::Unserved => row.is_unserved = true,
                fault => *row.faults.entry(fault.clone()).or_default() += 1,
            }
        }
        for (entry, findings) in examined {
            let row = types.entry(entry.kind.name).or_default();
            row.checked += 1;
            for fault in findings.faults {
                *row.faults.entry(fault).or_default() += 1;
            }
            for path in findings.unknown {
                *row.unknown.entry(printable(&path)).or_default() += 1;
            }
        }
        Self {
            types,
            scopes: inventory.scopes.len(),
            passed_over: inventory.passed_over,
            hidden: inventory.hidden.clone(),
        }
    }

    pub fn failed_types(&self) -> usize {
        let rows = self.types.values();
        rows.filter(|row| !row.faults.is_empty()).count()
    }
}

/// A name that is not spelt as a property's may be a user's own word, such as a key of a map.
fn printable(path: &str) -> String {
    let is_plain = |name: &&str| {
        name.len() <= 64
            && name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
            && (name.chars()).all(|it| it.is_ascii_alphanumeric() || it == '_')
    };
    let names = path.split('.');
    let plain = Vec::from_iter(names.clone().take_while(is_plain));
    let rest = (plain.len() < names.count()).then_some("*");
    Vec::from_iter(plain.into_iter().chain(rest)).join(".")
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = || self.types.values();
        let checked: usize = rows().map(|row| row.checked).sum();
        let is_of_list = |fault: &Fault| matches!(fault, Fault::Failed(Call::List, _));
        let is_unproven = checked == 0 && rows().any(|row| row.faults.keys().any(is_of_list));
        let verdict = match is_unproven {
            true => "not refused, but no object could be listed",
            false => "works",
        };
        writeln!(f, "Key:      {verdict}\n")?;

        let width = self.types.keys().map(|it| it.len()).max().unwrap_or(0);
        let (mut empty, mut unserved) = (0, Vec::new());
        for (name, row) in &self.types {
            match (row.checked, row.faults.is_empty()) {
                (0, true) if row.is_unserved => unserved.push(*name),
                (0, true) => empty += 1,
                (count, true) => writeln!(f, "ok      {name:width$}  {count} checked")?,
                (count, false) => writeln!(f, "FAILED  {name:width$}  {count} checked")?,
            }
            for (fault, count) in &row.faults {
                writeln!(f, "          {fault} ({count})")?;
            }
            for (path, count) in &row.unknown {
                writeln!(f, "          unknown property {path} ({count})")?;
            }
        }

        let types = rows().filter(|row| row.checked > 0).count();
        writeln!(
            f,
            "\nChecked {} of {} in {}.",
            counted(checked, "object"),
            counted(types, "type"),
            counted(self.scopes, "scope"),
        )?;
        if self.passed_over > 0 {
            let others = counted(self.passed_over, "other scope");
            writeln!(f, "Did not look into {others}. An option can name one.")?;
        }
        for noun in &self.hidden {
            writeln!(f, "{}", skipped(noun))?;
        }
        writeln!(f, "Found no object of {}.", counted(empty, "type"))?;
        if !unserved.is_empty() {
            writeln!(f, "Not licensed or not installed: {}.", unserved.join(", "))?;
        }
        Ok(())
    }
}
