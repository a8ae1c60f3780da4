//! The lines of the mistakes for which the deserializer gives none, or a wrong one.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use granit_parser::{Event, Parser};

/// The line of an item in the list under a top-level key.
pub fn of_item(text: &str, section: &str, index: usize) -> Option<usize> {
    let (mut depth, mut items, mut is_inside) = (0, 0, false);
    for next in Parser::new_from_str(text) {
        let (event, span) = next.ok()?;
        match &event {
            Event::Scalar { value, .. } if depth == 1 => is_inside = value == section,
            node if node.is_node() && depth == 2 && is_inside => {
                if items == index {
                    return Some(span.start.line());
                }
                items += 1;
            }
            _ => {}
        }
        match event {
            Event::SequenceStart { .. } | Event::MappingStart { .. } => depth += 1,
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => depth -= 1,
            _ => {}
        }
    }
    None
}

/// Refuses a second document, and a key that a map has twice. Bad syntax is left to the deserializer.
pub fn refuse_repeats(text: &str) -> Result<()> {
    #[derive(Default)]
    struct Map {
        keys: BTreeSet<String>,
        is_at_value: bool,
    }

    // A list is None.
    let (mut open, mut documents) = (Vec::<Option<Map>>::new(), 0);
    for (event, span) in Parser::new_from_str(text).map_while(Result::ok) {
        let line = span.start.line();
        if let Some(Some(map)) = open.last_mut().filter(|_| event.is_node()) {
            if let Some((key, _)) = event.scalar().filter(|_| !map.is_at_value) {
                ensure!(
                    map.keys.insert(key.to_owned()),
                    "line {line}: `{key}` is there twice"
                );
            }
            map.is_at_value = !map.is_at_value;
        }
        match event {
            Event::DocumentStart { .. } => documents += 1,
            Event::MappingStart { .. } => open.push(Some(Map::default())),
            Event::SequenceStart { .. } => open.push(None),
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => drop(open.pop()),
            _ => {}
        }
        ensure!(
            documents < 2,
            "line {line}: a second document starts here, and a seed has one"
        );
    }
    Ok(())
}
