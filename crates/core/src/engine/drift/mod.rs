//! Says what a refresh has found changed in YAML and JSON, whose text the CLI can only compare
//! line by line.

mod lines;

use self::lines::{Likelihood, Line};
use super::written::Written;
use super::{ResourceType, Stored};
use crate::schema::{Block, Field, Presence};
use crate::{Diagnostic, Path, Value};

/// The most differences that are listed for one argument.
const MOST_LINES: usize = 20;

/// The fields by which one of several blocks is told from the others.
const NAMING_FIELDS: [&str; 2] = ["identifier", "name"];

impl ResourceType {
    /// Lists the differences between the state and what a read has just made of it.
    pub fn warn_of_drift(&self, prior: &Stored, current: &Value) -> Option<Diagnostic> {
        if prior.private.importing || prior.value == *current || current.is_null() {
            return None;
        }
        let mut report = Report {
            written: prior.private.written_in(&prior.value),
            sections: Vec::new(),
        };
        report.block(&self.block, &Place::default(), [&prior.value, current]);
        let (argument, _) = report.sections.first()?;
        let sections = report.sections.iter().map(|(_, text)| text.as_str());
        let warning = Diagnostic::warning(
            format!("{} was changed outside Terraform", self.describe(current)),
            Vec::from_iter(sections).join("\n\n"),
        );
        Some(warning.at(Path::default().attribute(argument)))
    }
}

struct Report<'a> {
    written: Option<&'a Written>,
    /// The top-level argument that each is about, and its text.
    sections: Vec<(&'static str, String)>,
}

#[derive(Clone, Default)]
struct Place {
    fields: Vec<&'static str>,
    /// The same, with the name or the position of each block that repeats.
    shown: String,
}

impl Report<'_> {
    fn block(&mut self, block: &Block, place: &Place, objects: [&Value; 2]) {
        for field in (block.fields.iter()).filter(|it| it.is_argument() && !it.sensitive) {
            let [before, after] = objects.map(|object| object.get(field.name));
            if before == after {
                continue;
            }
            let mut place = place.clone();
            place.fields.push(field.name);
            place.shown += if place.shown.is_empty() { "" } else { "." };
            place.shown += field.name;
            match field.shape.block() {
                Some(nested) => self.blocks(nested, &place, before, after),
                None => self.text(field, &place, [before.text(), after.text()]),
            }
        }
    }

    fn blocks(&mut self, block: &Block, place: &Place, before: &Value, after: &Value) {
        let is_kept = |object: &Value, side: &Value| side.objects().any(|it| it == object);
        let mut edited: Vec<_> = after.objects().filter(|it| !is_kept(it, before)).collect();
        for (position, old) in before.objects().enumerate() {
            let counterpart = edited.iter().position(|new| name(new) == name(old));
            let Some(at) = counterpart.filter(|_| !is_kept(old, after)) else {
                continue;
            };
            let mut place = place.clone();
            if let Value::List(_) = before {
                let label = name(old).map_or(position.to_string(), str::to_owned);
                place.shown += &format!("[{label}]");
            }
            self.block(block, &place, [old, edited.remove(at)]);
        }
    }

    fn text(&mut self, field: &Field, place: &Place, texts: [&str; 2]) {
        // What the configuration leaves to the server is meant to be edited there.
        let is_managed = (self.written).is_none_or(|it| it.has(&place.fields.join(".")));
        let Some(structure) = field.shape.structure else {
            return;
        };
        if !is_managed || texts.contains(&"") {
            return;
        }
        let lines = lines::between(&structure, field.reprinted, texts);
        // With no record, the text may be the server's own, which it writes afresh.
        let may_be_omitted = self.written.is_none() && field.presence == Presence::ServerDefault;
        if may_be_omitted && lines.iter().all(|it| it.likelihood != Likelihood::Edited) {
            return;
        }
        let heading = format!("In `{}`, from the state to the server:", place.shown);
        let argument = place.fields.first().unwrap_or(&field.name);
        self.sections.push((argument, section(heading, lines)));
    }
}

fn name(object: &Value) -> Option<&str> {
    let names = NAMING_FIELDS.iter().map(|field| object.get(field).text());
    names.into_iter().find(|name| !name.is_empty())
}

/// The CLI wraps a line unless it is indented.
fn section(mut text: String, mut lines: Vec<Line>) -> String {
    if lines.iter().any(|it| it.likelihood < Likelihood::Printed) {
        lines.retain(|it| it.likelihood < Likelihood::Printed);
    }
    lines.sort_by_key(|line| line.likelihood);
    let mut is_edit = lines.iter().any(|it| it.likelihood == Likelihood::Edited);
    for line in lines.iter().take(MOST_LINES) {
        if is_edit && line.likelihood != Likelihood::Edited {
            text += "\nThe server may have made these itself, as it prints the text anew:";
            is_edit = false;
        }
        text += "\n  ";
        text += &line.text;
    }
    match lines.len().saturating_sub(MOST_LINES) {
        0 => text,
        more => format!("{text}\n  ... and {more} more"),
    }
}
