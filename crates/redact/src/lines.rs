//! Hiding `name: value` and `name=value` in YAML and other text.
//!
//! Text is scanned, not parsed: the log of a document that the server refused as malformed must be
//! as safe as any other, and must show it as it was written.

use crate::REDACTED;
use crate::names::{announces_secret, hides};

/// Hides the rest of each line after a sensitive name, and the lines that continue it.
pub(crate) fn scrub_lines(text: &str, about_secrets: bool) -> String {
    let text = without_logins(&without_private_keys(text));
    let about_secrets = about_secrets
        || (text.lines().filter_map(|line| fields(line).next()))
            .any(|(name, rest)| announces_secret(name, rest));

    let mut scrubbed = String::with_capacity(text.len());
    let mut lines = text.split_inclusive('\n').peekable();
    while let Some(line) = lines.next() {
        let Some((_, rest)) = fields(line).find(|(name, _)| hides(name, about_secrets)) else {
            scrubbed += line;
            continue;
        };
        let continues = |next: &&str| next.trim().is_empty() || margin(next) > name_column(line);
        let next = lines.clone().find(|next| !next.trim().is_empty());
        if rest.trim().is_empty() && next.is_none_or(|next| !continues(&next) || is_entry(next)) {
            // No value, or a mapping, whose own names decide.
            scrubbed += line;
            continue;
        }
        let mut last = line;
        while let Some(next) = lines.next_if(continues) {
            last = next;
        }
        scrubbed += line.strip_suffix(rest).unwrap_or_default();
        scrubbed += if rest.starts_with(char::is_whitespace) {
            " "
        } else {
            ""
        };
        scrubbed += REDACTED;
        scrubbed += if last.ends_with('\n') { "\n" } else { "" };
    }
    scrubbed
}

/// Hides what comes between `://` and `@` in each address.
pub(crate) fn without_logins(text: &str) -> String {
    let mut pieces = text.split("://");
    let mut scrubbed = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let ends_host = |c: char| c.is_whitespace() || "/?#\"".contains(c);
        let authority = piece.split(ends_host).next().unwrap_or_default();
        scrubbed += "://";
        match authority.rfind('@').and_then(|at| piece.get(at..)) {
            Some(from_host) => scrubbed.extend([REDACTED, from_host]),
            None => scrubbed += piece,
        }
    }
    scrubbed
}

fn without_private_keys(text: &str) -> String {
    const LABEL_END: &str = "PRIVATE KEY-----";
    let mut scrubbed = String::new();
    let mut pieces = text.split_inclusive(LABEL_END);
    while let Some(piece) = pieces.next() {
        scrubbed += piece;
        if piece.ends_with(LABEL_END) && pieces.next().is_some() {
            scrubbed += REDACTED;
        }
    }
    scrubbed
}

/// Each name before a `:` or `=` in `line`, with all that follows it.
fn fields(line: &str) -> impl Iterator<Item = (&str, &str)> {
    line.match_indices([':', '=']).filter_map(|(at, _)| {
        let head = line.get(..at)?.trim_end_matches([' ', '"', '\'', '\\']);
        if head.ends_with(REDACTED) {
            return Some((REDACTED, line.get(at + 1..)?));
        }
        let before = head.trim_end_matches(|c: char| c.is_alphanumeric() || "_-".contains(c));
        // `$secret: Input` declares a GraphQL variable.
        let name = head
            .strip_prefix(before)
            .filter(|_| !before.ends_with('$'))?;
        Some((name, line.get(at + 1..)?))
    })
}

fn is_entry(line: &str) -> bool {
    let first_word = line.split_whitespace().find(|word| *word != "-");
    first_word.is_some_and(|word| word.ends_with(':'))
}

fn margin(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Where a line's first name starts, past the dashes of a list.
fn name_column(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t', '-']).len()
}
