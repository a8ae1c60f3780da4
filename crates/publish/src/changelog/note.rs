//! Release notes, in go-changelog's format.

use anyhow::{Context, Result, bail, ensure};

use crate::types::Kind;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Note {
    pub section: Section,
    /// The line of the changelog.
    pub text: String,
    /// The types that it is about, as in `resource/harness_project`.
    pub subjects: Vec<String>,
}

/// In the changelog's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    BreakingChanges,
    Notes,
    Features,
    Enhancements,
    BugFixes,
}

impl Section {
    pub fn title(self) -> &'static str {
        match self {
            Self::BreakingChanges => "Breaking changes",
            Self::Notes => "Notes",
            Self::Features => "Features",
            Self::Enhancements => "Enhancements",
            Self::BugFixes => "Bug fixes",
        }
    }
}

const CHANGES: [(&str, Section); 4] = [
    ("breaking-change", Section::BreakingChanges),
    ("note", Section::Notes),
    ("enhancement", Section::Enhancements),
    ("bug", Section::BugFixes),
];

/// The notes of one file, which holds nothing else.
pub fn parse(file: &str) -> Result<Vec<Note>> {
    let mut notes = Vec::new();
    let mut lines = (1..).zip(file.lines().map(str::trim));
    while let Some((number, line)) = lines.find(|(_, line)| !line.is_empty()) {
        let note = block(line, lines.by_ref().map(|(_, line)| line));
        notes.push(note.with_context(|| format!("line {number}"))?);
    }
    ensure!(!notes.is_empty(), "it holds no note");
    Ok(notes)
}

fn block<'a>(opening: &str, lines: impl Iterator<Item = &'a str>) -> Result<Note> {
    let tag = opening.strip_prefix("```release-note:");
    let tag = tag.context("expected ```release-note:KIND")?;
    let mut words = Vec::new();
    for line in lines {
        match line {
            "```" => return note(tag, &words.join(" ")),
            _ if line.starts_with("```") => break,
            _ => words.extend(line.split_whitespace()),
        }
    }
    bail!("the note is not closed")
}

fn note(tag: &str, body: &str) -> Result<Note> {
    ensure!(!body.is_empty(), "the note is empty");
    let new = |kind: &Kind| format!("new-{}", kind.tag);
    if let Some(kind) = Kind::ALL.iter().find(|kind| new(kind) == tag) {
        return Ok(Note {
            section: Section::Features,
            text: format!("**New {}:** `{body}`", kind.title),
            subjects: vec![format!("{}/{body}", kind.tag)],
        });
    }
    let Some(&(_, section)) = CHANGES.iter().find(|(known, _)| *known == tag) else {
        let changes = CHANGES.iter().map(|(tag, _)| (*tag).to_owned());
        let known: Vec<_> = changes.chain(Kind::ALL.iter().map(new)).collect();
        bail!("`{tag}` is not one of {}", known.join(", "));
    };
    let subjects = body.split_once(": ").map(|(list, _)| list.split(", "));
    let is_subject = |s: &str| s == "provider" || (s.contains('/') && !s.contains(' '));
    let subjects = (subjects.filter(|subjects| subjects.clone().all(is_subject)))
        .context("the note must start with `provider: ` or such as `resource/NAME: `")?;
    Ok(Note {
        section,
        text: body.to_owned(),
        subjects: subjects
            .filter(|s| *s != "provider")
            .map(Into::into)
            .collect(),
    })
}
