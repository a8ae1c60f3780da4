//! Whatever the CLI reads is read, and a file that it cannot read stops no more than it must.

use std::fs;

use crate::{PROJECT, REQUIRED, Tree, assert_has, short_names, write, write_all};

const ODDITIES: &str = include_str!("trees/oddities.tf");

#[test]
fn odd_syntax_is_read_and_only_its_references_change() {
    for ending in ["\n", "\r\n"] {
        let text = format!("-- main.tf\n{REQUIRED}{PROJECT}\n-- odd.tf\n{ODDITIES}");
        let tree = Tree::saved_as(&text, |content| content.replace('\n', ending));
        let expected = ODDITIES.replace(
            "harness_platform_project.shop.id",
            "harness_project.shop.id",
        );
        assert_eq!(
            tree.settle(short_names).file("odd.tf"),
            expected.replace('\n', ending)
        );
    }
}

#[test]
fn bytes_that_are_not_utf_8_are_kept() {
    let comments = [b"# Caf\xE9, ".as_slice(), "café \u{10FFE9}\n".as_bytes()].concat();
    let (odd, plain) = (Tree::new(""), Tree::new(&format!("-- main.tf\n{REQUIRED}")));
    fs::write(
        odd.path("main.tf"),
        [&comments, REQUIRED.as_bytes()].concat(),
    )
    .unwrap();
    odd.settle(short_names);
    let migrated = plain.settle(short_names).file("main.tf");
    assert_eq!(
        fs::read(odd.path("main.tf")).unwrap(),
        [comments, migrated.into()].concat()
    );
}

#[test]
fn an_unreadable_file_that_needs_no_edit_stops_nothing() {
    let broken = "locals {\n  key = \"c2VjcmV0\" oops\n}\n";
    let tree = Tree::new(&format!("-- main.tf\n{REQUIRED}\n-- z.tf\n{broken}"));
    let printed = tree.migrate(write());
    assert_has(
        &printed,
        "- z.tf:2: expected the end of the line. It needs no edit.\n",
    );
    assert!(
        !printed.contains("error: ") && !printed.contains("c2VjcmV0"),
        "{printed}"
    );
    assert!(tree.is_migrated("main.tf"));
}

#[test]
fn an_unreadable_file_that_may_need_an_edit_holds_back_only_its_own_modules() {
    let utf_16 = |text: &str| {
        [0xFF, 0xFE]
            .into_iter()
            .chain(text.bytes().flat_map(|b| [b, 0]))
            .collect()
    };
    let cases: [(&str, Vec<u8>, &str); 8] = [
        (
            "z.tf",
            b"\nresource \"harness_user\" \"a\" {\n".into(),
            "2: this bracket is never closed",
        ),
        (
            "z.tf",
            b"module \"a\" {\n  source = \"./a\n}".into(),
            "2: this string is never closed",
        ),
        (
            "z.tf",
            b"a = 1\n<<<<<<< HEAD\n# harness".into(),
            "2: a heredoc's marker must end its line",
        ),
        (
            "z.tf",
            b"# harness\n{{ name }}".into(),
            "2: expected an argument or a block",
        ),
        (
            "z.tf",
            b"# harness\ra = 1\r".into(),
            "1: its lines end in CR alone",
        ),
        (
            "z.tf",
            format!("harness = {}", "[".repeat(100_000)).into(),
            "1: the brackets are nested too deeply",
        ),
        ("z.tf", utf_16(PROJECT), "1: the CLI reads only UTF-8"),
        (
            "z.tf.json",
            b"{\n\"harness\": 1,\n}".into(),
            "3: this is not valid JSON",
        ),
    ];
    for (name, content, reason) in cases {
        let call = "module \"shop\" { source = \"../shop\" }";
        let tree = Tree::new(&format!(
            "-- live/main.tf\n{REQUIRED}{call}\n-- shop/main.tf\n{REQUIRED}\n-- other/main.tf\n{REQUIRED}"
        ));
        fs::write(tree.path("shop").join(name), content).unwrap();
        let printed = tree.migrate(write_all());
        assert_has(&printed, &format!("- shop/{name}:{reason}"));
        assert_has(&printed, "error: the migration is not complete");
        let migrated = ["live", "shop", "other"].map(|m| tree.is_migrated(&format!("{m}/main.tf")));
        assert_eq!(migrated, [false, false, true]);
    }
}

#[test]
fn no_cut_of_a_file_causes_a_panic_or_a_broken_edit() {
    let json = include_str!("trees/json.txt")
        .split("\n-- ")
        .next()
        .unwrap();
    for (name, text) in [
        ("odd.tf", ODDITIES),
        ("odd.tf.json", json.split_once('\n').unwrap().1),
    ] {
        let tree = Tree::new(&format!("-- main.tf\n{REQUIRED}{PROJECT}"));
        for at in 0..text.len() {
            let (head, tail) = text.as_bytes().split_at(at);
            for damaged in [head.to_vec(), [head, &tail[1..]].concat()] {
                fs::write(tree.path(name), damaged).unwrap();
                let printed = tree.migrate(short_names());
                assert!(!printed.contains("went wrong"), "{name} at {at}: {printed}");
            }
        }
    }
}

#[test]
fn a_folder_with_no_module_is_refused() {
    let printed = Tree::new("-- below/main.tf\n").migrate(write());
    assert!(
        printed.starts_with("error: there is no .tf file in "),
        "{printed}"
    );
    assert_has(&printed, "Add --recursive");
}
