//! The YAML model, for types. One plan asks many questions of one text, so it is parsed once.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::Arc;

pub use yaml_model::*;

/// A plan works on two texts: the prior state's and the configuration's.
const REMEMBERED: usize = 2;

thread_local! {
    static RECENT: RefCell<VecDeque<Arc<Document>>> = RefCell::default();
}

/// As [`Document::parse`].
pub fn read(text: &str) -> Result<Arc<Document>> {
    RECENT.with_borrow_mut(|recent| {
        let known = recent.iter().position(|known| known.source() == text);
        let document = match known.and_then(|at| recent.remove(at)) {
            Some(document) => document,
            None => Document::parse(text)?.into(),
        };
        recent.push_front(Arc::clone(&document));
        recent.truncate(REMEMBERED);
        Ok(document)
    })
}

/// As [`Printer::prints`], for two texts. What cannot be read is no reprint.
pub fn is_reprint(printer: Printer, written: &str, printed: &str, moment: Moment) -> bool {
    match [written, printed].map(|text| read(text).map(|document| document.meaning())) {
        [Ok(written), Ok(printed)] => printer.prints(&written, &printed, moment),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_parsed_once_while_it_is_in_use() {
        let first = read("a: 1").unwrap();
        for other in ["a: 2", "a: 3"] {
            assert_eq!(read(other).unwrap().source(), other);
            assert!(Arc::ptr_eq(&first, &read("a: 1").unwrap()));
        }
    }
}
