//! Where an entry stands, for the mistakes that show only when it is applied.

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
