//! Showing one value of a user's document, in which anything may be a secret.

use crate::names::{announces_secret, is_sensitive_name};
use crate::{REDACTED, scrub_document};

/// Words that make a name suspect wherever they stand in it.
const SUSPECT_WORDS: &[&str] = &[
    "auth",
    "cred",
    "credential",
    "creds",
    "dsn",
    "key",
    "pass",
    "passwd",
    "password",
    "pat",
    "pin",
    "pw",
    "pwd",
    "salt",
    "secret",
    "token",
];

/// Words after which a value only points at a secret, or describes it.
const POINTING_WORDS: &[&str] = &["identifier", "name", "ref", "type"];

/// More wary than [`is_sensitive_name`]: it also takes `DB_PASS` and `tokens`.
pub fn may_name_secret(name: &str) -> bool {
    let words = words(name);
    let is_among = |list: &[&str], word: &String| {
        list.contains(&word.as_str()) || list.contains(&word.trim_end_matches('s'))
    };
    let is_suspect = name != "key" && words.iter().any(|word| is_among(SUSPECT_WORDS, word));
    is_sensitive_name(name) || (is_suspect && !is_pointer(name))
}

/// Whether a field of this name holds only the name or the type of something.
pub fn is_pointer(name: &str) -> bool {
    (words(name).last()).is_some_and(|word| POINTING_WORDS.contains(&word.as_str()))
}

/// Whether the field `name`, which holds `text`, says that the fields beside it are a secret's.
pub fn marks_secret(name: &str, text: &str) -> bool {
    match name {
        "kind" => text.ends_with("Secret"),
        "name" | "key" => may_name_secret(text),
        _ => announces_secret(name, text),
    }
}

/// As [`scrub_document`], and also hides what looks generated or follows a suspect word, as in
/// `--password x`.
pub fn scrub_value(text: &str) -> String {
    let is_within_word = |c: char| c.is_ascii_alphanumeric() || "-_+".contains(c);
    let mut scrubbed = String::new();
    for line in scrub_document(text, false).split_inclusive('\n') {
        for piece in line.split_inclusive(|c| !is_within_word(c)) {
            let word = piece.trim_end_matches(|c| !is_within_word(c));
            let gap = piece.strip_prefix(word).unwrap_or_default();
            scrubbed.extend([
                if looks_generated(word) {
                    REDACTED
                } else {
                    word
                },
                gap,
            ]);
            if leads_to_secret(word, gap) {
                scrubbed.extend([REDACTED, if line.ends_with('\n') { "\n" } else { "" }]);
                break;
            }
        }
    }
    scrubbed
}

fn leads_to_secret(word: &str, gap: &str) -> bool {
    match gap {
        "=" | ":" => may_name_secret(word),
        " " if word.starts_with('-') => {
            may_name_secret(word) || ["-p", "-u", "--user"].contains(&word)
        }
        " " => ["Basic", "Bearer"].contains(&word),
        _ => false,
    }
}

/// Whether it is too long for a word, or has its digits all over it.
fn looks_generated(word: &str) -> bool {
    let pairs = word.bytes().zip(word.bytes().skip(1));
    let switches = pairs.filter(|(a, b)| {
        a.is_ascii_alphanumeric()
            && b.is_ascii_alphanumeric()
            && a.is_ascii_digit() != b.is_ascii_digit()
    });
    word.split(['-', '_']).any(|part| part.len() >= 20)
        || (word.len() >= 8 && switches.count() >= 3)
}

/// The words of a name in any style, in lower case.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for letter in name.chars() {
        if !letter.is_alphabetic() || (letter.is_uppercase() && previous.is_lowercase()) {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase().filter(|it| it.is_alphabetic()));
        previous = letter;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
