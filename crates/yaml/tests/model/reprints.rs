use yaml_model::Moment::{JustWritten, Later};
use yaml_model::{Meaning, Printer, Reading};

use crate::meaning;

const TREE: Printer = Printer::new(Reading::Tree);
const CLASSES: Printer = Printer::new(Reading::Classes);

/// Whether a tree prints it so, whether classes do, and whether they may just after a write.
fn verdicts(written: &str, printed: &str) -> [bool; 3] {
    let (written, printed) = (&meaning(written), &meaning(printed));
    assert_eq!(
        TREE.prints(written, printed, JustWritten),
        TREE.prints(written, printed, Later)
    );
    [
        (TREE, JustWritten),
        (CLASSES, Later),
        (CLASSES, JustWritten),
    ]
    .map(|(printer, moment)| printer.prints(written, printed, moment))
}

#[test]
fn each_printer_has_its_habits() {
    let (all, none) = ([true; 3], [false; 3]);
    let (tree, classes, maybe) = (
        [true, false, false],
        [false, true, true],
        [false, false, true],
    );
    for (written, printed, expected) in [
        (
            "[1.10, 0x10, 1_000, 010, 1, no]",
            "[1.1, 16, 1000, 8, 1.0, false]",
            all,
        ),
        (
            "[1234e56, '1:30', on, !Ref x]",
            "[1.234E59, 1:30, 'on', x]",
            all,
        ),
        ("{on: [&a x, *a], b: }", "{'on': [x, a]}", all),
        ("[&a {k: v}, {<<: *a}]", "[{k: v}, {k: v}]", tree),
        ("[1.10, '2', true]", "['1.10', 2.0, 'true']", classes),
        ("{a: '', b: []}", "{required: false, n: 0}", classes),
        ("{a: b, unknown: c}", "{a: b}", maybe),
        ("{}", "{version: V2, enabled: true}", maybe),
        ("{}", "{description: Theirs}", none),
        ("{}", "{variables: [a]}", none),
        ("1.1", "1.10", none),
        ("1.10", "'1.1'", none),
        ("9007199254740993", "9007199254740992", none),
        ("[a, b]", "[b, a]", none),
        ("[a]", "[a, b]", none),
        ("{a: b}", "{a: }", none),
    ] {
        assert_eq!(
            verdicts(written, printed),
            expected,
            "{written} as {printed}"
        );
    }
}

#[test]
fn a_set_is_matched_item_by_item() {
    let set = |text| {
        let mut set: Meaning = meaning(text);
        set.forget_order();
        set
    };
    assert!(CLASSES.prints(&set("[10, '2']"), &set("[2, '10']"), Later));
    assert!(!CLASSES.prints(&set("[a, a]"), &set("[a, b]"), Later));
}
