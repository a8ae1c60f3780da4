//! What the command prints.

use std::collections::BTreeSet;
use std::io::{self, Write};

use crate::change::Change;

const OTHER_ROUTE: &str = "If you use only NextGen types, you can instead swap with no edit, remote \
modules included.\nLeave the files as they were, and in each root module run\n\
`terraform-provider-harness-platform install --as harness/harness --dir .`";

const NEXT_STEPS: &str = "Run `init -upgrade`, then `plan`.\nUnless a registry has the two \
providers, first run `install --dir .` of each in the root module.";

#[derive(Default)]
pub struct Findings {
    notes: BTreeSet<String>,
    problems: BTreeSet<String>,
    /// Whether the route with no edit has been taken already.
    pub has_drop_in: bool,
}

impl Findings {
    pub fn note(&mut self, text: String) {
        self.notes.insert(text);
    }

    /// Something that keeps the result from being known to work.
    pub fn problem(&mut self, text: String) {
        self.problems.insert(text);
    }

    pub fn has_problems(&self) -> bool {
        !self.problems.is_empty()
    }
}

pub fn print(
    changes: &[Change],
    is_written: bool,
    findings: &Findings,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut files = BTreeSet::new();
    for change in changes
        .iter()
        .filter(|change| files.insert(&change.identity))
    {
        writeln!(out, "{}", change.diff)?;
    }
    let count = match files.len() {
        1 => "1 file".to_owned(),
        count => format!("{count} files"),
    };
    match (changes.is_empty(), is_written) {
        (true, _) if findings.has_problems() => writeln!(out, "Changed nothing."),
        (true, _) => writeln!(out, "Nothing to change."),
        (_, true) => writeln!(out, "Changed {count}. {NEXT_STEPS}"),
        (_, false) => writeln!(out, "Would change {count}. Add --write to do so."),
    }?;
    for (heading, lines) in [
        ("Notes", &findings.notes),
        ("Left to do by hand", &findings.problems),
    ] {
        if !lines.is_empty() {
            writeln!(out, "\n{heading}:")?;
            lines
                .iter()
                .try_for_each(|line| writeln!(out, "- {line}"))?;
        }
    }
    if findings.has_problems() && !findings.has_drop_in {
        writeln!(out, "\n{OTHER_ROUTE}")?;
    }
    Ok(())
}
