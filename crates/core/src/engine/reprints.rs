//! Semantic equality for text that the server reformats. The server's version of a text is its
//! "print". The state keeps the user's text for as long as the remote value is a print of it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::private::digest;
use crate::Value;
use crate::schema::{Block, Field};
use crate::yaml::{self, Moment};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Reprints {
    /// One for each field whose text in the state is the user's. Other fields may hold a print.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    baselines: BTreeMap<String, Baseline>,
    /// From older state: digests of whatever the read after a write gave.
    #[serde(rename = "reprints", skip_serializing_if = "BTreeMap::is_empty")]
    unchecked: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Baseline {
    /// A digest of the server's print of the state's text, once that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    print: Option<String>,
    /// A digest of a sent text and of the unrecognised text that was read back. If a second write
    /// gives the same pair, that text is accepted as the print.
    #[serde(skip_serializing_if = "Option::is_none")]
    doubted: Option<String>,
    /// The `print` from before this write. To read it again suggests a rollback.
    #[serde(skip)]
    replaced: Option<String>,
}

impl Reprints {
    /// Notes a write that took the state from `prior` to `state`. `reply` is the write's own.
    pub fn written(&mut self, block: &Block, [prior, state, config, reply]: [&Value; 4]) {
        for field in reprinted(block) {
            let [prior, state, config, reply] =
                [prior, state, config, reply].map(|object| print_of(field, object));
            let old = self.baselines.remove(field.name).unwrap_or_default();
            if state.is_none() || state != config {
                continue;
            }
            let kept = old.print.clone().filter(|_| prior == state);
            let baseline = Baseline {
                print: reply.filter(|reply| state.as_ref() != Some(reply)).or(kept),
                doubted: old.doubted,
                replaced: old.print,
            };
            self.baselines.insert(field.name.to_owned(), baseline);
        }
        self.unchecked.clear();
    }

    /// Takes the read just after a write for the baseline, if it is the server's print of `state`.
    pub fn read_back(&mut self, block: &Block, state: &Value, remote: &Value) {
        for field in reprinted(block) {
            let Some(baseline) = self.baselines.get_mut(field.name) else {
                continue;
            };
            let print = print_of(field, remote);
            let pair = (print_of(field, state).zip(print.clone())).map(|(a, b)| digest(&(a + &b)));
            let moment = match baseline.replaced == print {
                true => Moment::Later,
                false => Moment::JustWritten,
            };
            let is_known = print.is_some() && (baseline.print == print || baseline.doubted == pair);
            if is_known || is_reprint(field, state, remote, moment) {
                *baseline = Baseline {
                    print,
                    ..Baseline::default()
                };
            } else {
                baseline.doubted = pair;
            }
        }
    }

    /// Puts the text of `prior` into `remote` wherever the server has its print of that text.
    pub fn undo(&mut self, block: &Block, prior: &Value, remote: &mut Value) {
        let unchecked = std::mem::take(&mut self.unchecked);
        for field in reprinted(block) {
            let (name, print) = (field.name, print_of(field, remote));
            let (baseline, unchecked) = (self.baselines.get(name), unchecked.get(name));
            let is_servers = match (baseline, unchecked) {
                (Some(_), _) => false,
                (None, Some(_)) => prior.get(name) == remote.get(name),
                // Another release may have printed the same data in its own way.
                (None, None) => {
                    print_of(field, prior) == print
                        || is_reprint(field, remote, prior, Moment::Later)
                }
            };
            if is_servers {
                continue;
            }
            let is_own = match baseline.and_then(|baseline| baseline.print.as_ref()) {
                Some(known) => print.as_ref() == Some(known),
                None if unchecked.is_some_and(|old| is_digest_of(old, field, remote)) => true,
                None => is_reprint(field, prior, remote, Moment::Later),
            };
            if is_own {
                remote.set(name, prior.get(name).clone());
            }
            if is_own || baseline.is_some() {
                let baseline = self.baselines.entry(name.to_owned()).or_default();
                baseline.print = print.filter(|_| is_own);
            }
        }
    }

    /// `config`, with the prior text wherever that is the server's print of the configured one.
    pub fn as_printed<'a>(
        &self,
        block: &Block,
        prior: &Value,
        config: &'a Value,
    ) -> Cow<'a, Value> {
        let mut printed = Cow::Borrowed(config);
        for field in reprinted(block) {
            let has_users_text =
                self.baselines.contains_key(field.name) || self.unchecked.contains_key(field.name);
            if !has_users_text && is_reprint(field, config, prior, Moment::Later) {
                let text = prior.get(field.name).clone();
                printed.to_mut().set(field.name, text);
            }
        }
        printed
    }
}

/// Whether the object `printed` has what the server makes of `field` of the object `written`.
pub(super) fn is_reprint(field: &Field, written: &Value, printed: &Value, moment: Moment) -> bool {
    let [written, printed] = [written, printed].map(|object| object.get(field.name).text());
    let recognises = |is_reprint: fn(&str, &str, Moment) -> bool| {
        written == printed || is_reprint(written, printed, moment)
    };
    field.reprinted
        && !written.is_empty()
        && !printed.is_empty()
        && field.shape.is_reprint.is_some_and(recognises)
}

fn reprinted(block: &Block) -> impl Iterator<Item = &Field> {
    block.fields.iter().filter(|field| field.reprinted)
}

/// A digest of what `field` of `object` means, if it has any text.
fn print_of(field: &Field, object: &Value) -> Option<String> {
    let canonical = field.shape.canonical.unwrap_or(str::to_owned);
    let text = Some(object.get(field.name).text()).filter(|text| !text.is_empty());
    text.map(|text| digest(&canonical(text)))
}

/// Older state has digests of a text's data, as JSON.
fn is_digest_of(old: &str, field: &Field, remote: &Value) -> bool {
    let data = yaml::read(remote.get(field.name).text()).and_then(|text| text.to_json());
    print_of(field, remote).as_deref() == Some(old)
        || data.is_ok_and(|data| digest(&data.to_string()) == old)
}
