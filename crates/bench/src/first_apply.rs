//! Finds the reads of an apply that told nothing new.

use std::collections::BTreeSet;

use harness_testkit::Exchange;
use serde_json::Value;

/// How many reads gave no text that the reply to one earlier write had not given.
pub fn needless_reads(exchanges: &[Exchange]) -> usize {
    let (mut told, mut needless) = (Vec::new(), 0);
    for exchange in exchanges {
        let texts = texts(&exchange.reply);
        if exchange.is_write() {
            told.push(texts);
        } else if told.iter().any(|earlier| texts.is_subset(earlier)) {
            needless += 1;
        }
    }
    needless
}

/// All strings of a reply, less its envelope.
fn texts(reply: &str) -> BTreeSet<String> {
    let reply: Value = serde_json::from_str(reply).unwrap_or_else(|_| reply.into());
    let (mut pending, mut texts) = (vec![reply.get("data").unwrap_or(&reply)], BTreeSet::new());
    while let Some(value) = pending.pop() {
        match value {
            Value::String(text) => drop(texts.insert(text.clone())),
            Value::Array(items) => pending.extend(items),
            Value::Object(fields) => pending.extend(fields.values()),
            _ => {}
        }
    }
    texts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_read_is_needless_only_after_a_reply_that_held_it_all() {
        let exchange = |method: &str, reply: &str| Exchange {
            method: method.to_owned(),
            path: "/pipelines".to_owned(),
            query: Vec::new(),
            headers: Default::default(),
            body: String::new(),
            status: 200,
            reply: reply.to_owned(),
        };
        let (brief, whole) = (r#"{"id": "a"}"#, r#"{"id": "a", "yaml": "b"}"#);
        let after = |reply| needless_reads(&[exchange("POST", reply), exchange("GET", whole)]);
        assert_eq!((after(brief), after(whole)), (0, 1));
    }
}
