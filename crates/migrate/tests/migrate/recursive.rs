//! `--recursive`, `--check`, and modules that come from elsewhere.

use harness_migrate::Migrate;

use crate::{
    APPLICATION, PROJECT, REQUIRED, TWO_ROOTS, Tree, assert_has, recursive, write, write_all,
};

const OFFER: &str = "install --as harness/harness --dir .`\nerror: the migration is not complete\n";
const CALL: &str = "module \"far\" { source = \"example/far/harness\" }\n";

#[test]
fn every_module_is_found_and_no_cache_is_touched() {
    let found = [".harness/a.tf", "a/b/c/a.tf", "a/modules/x/a.tofu"];
    let skipped = [
        ".terraform/modules/x/a.tf",
        "a/.terragrunt-cache/x/a.tf",
        "data/modules/x/a.tf",
        "a/b/.a.tf",
    ];
    let files = found
        .iter()
        .chain(&skipped)
        .map(|name| format!("-- {name}\n{REQUIRED}\n"));
    let tree = Tree::new(&(files.collect::<String>() + "-- data/modules/modules.json\n"));
    tree.settle(recursive);
    assert_eq!(found.map(|name| tree.is_migrated(name)), [true; 3]);
    assert_eq!(skipped.map(|name| tree.is_migrated(name)), [false; 4]);
}

#[test]
fn it_comes_to_the_same_as_one_root_at_a_time() {
    let (at_once, in_turn) = (Tree::new(TWO_ROOTS), Tree::new(TWO_ROOTS));
    for root in ["live", "test"] {
        in_turn.settle(|| Migrate {
            dir: root.into(),
            ..Migrate::default()
        });
    }
    assert_eq!(at_once.settle(recursive).text(), in_turn.text());
}

#[test]
fn an_unrelated_root_does_not_sway_a_module_that_uses_no_type() {
    let call = "module \"names\" { source = \"./names\" }";
    let tree = Tree::new(&format!(
        "-- new/a.tf\n{REQUIRED}{PROJECT}\n-- old/a.tf\n{REQUIRED}{APPLICATION}{call}\n-- old/names/a.tf\n{REQUIRED}"
    ));
    tree.settle(recursive);
    let migrated = ["new/a.tf", "old/a.tf", "old/names/a.tf"].map(|name| tree.is_migrated(name));
    assert_eq!(migrated, [true, false, false]);
}

#[test]
fn check_fails_until_the_edits_are_made() {
    let check = || Migrate {
        check: true,
        ..Migrate::default()
    };
    let tree = Tree::new(&format!("-- main.tf\n{REQUIRED}"));
    assert_has(&tree.migrate(check()), "\nerror: there are edits to make\n");
    assert!(!tree.is_migrated("main.tf"));
    assert_eq!(
        tree.settle(Migrate::default).migrate(check()),
        "Nothing to change.\n"
    );
}

#[test]
fn a_remote_module_that_was_not_seen_fails_each_run_and_the_other_route_is_offered() {
    let tree = Tree::new(&format!("-- main.tf\n{REQUIRED}{CALL}"));
    for printed in [tree.migrate(write()), tree.migrate(Migrate::default())] {
        assert_has(&printed, "- main.tf:6: module \"far\" is not downloaded");
        assert!(printed.ends_with(OFFER), "{printed}");
    }
}

#[test]
fn a_downloaded_module_passes_only_if_it_works_as_it_is() {
    let pinned =
        |version: &str| REQUIRED.replace("\" }", &format!("\", version = \"{version}\" }}"));
    let cases = [
        (format!("{REQUIRED}{PROJECT}"), false),
        (
            REQUIRED.replace("/harness\"", "/harness-platform\"") + PROJECT,
            true,
        ),
        (pinned(">= 0.14") + APPLICATION, true),
        (pinned("~> 0.14") + APPLICATION, true),
        (pinned("~> 0.14.0") + APPLICATION, false),
        (pinned("> 0.1, <= 0.45.1") + APPLICATION, false),
        (
            REQUIRED.replace("harness/", "harness-io/") + APPLICATION,
            false,
        ),
        ("resource \"aws_vpc\" \"main\" {}".to_owned(), true),
    ];
    for (module, works) in cases {
        // Only the second root has downloaded what their shared module calls.
        let root = "module \"near\" { source = \"../a\" }";
        let manifest = r#"{"Modules": [{"Key": "near.far", "Dir": ".terraform/modules/far"}]}"#;
        let tree = Tree::new(&format!(
            "-- a/a.tf\n{CALL}\n-- b/a.tf\n{root}\n-- c/a.tf\n{root}\n\
             -- c/.terraform/modules/modules.json\n{manifest}\n-- c/.terraform/modules/far/a.tf\n{module}"
        ));
        let printed = tree.migrate(write_all());
        match works {
            true => assert_eq!(printed, "Nothing to change.\n", "{module}"),
            false => assert_has(&printed, "- a/a.tf:1: module \"far\" comes from elsewhere"),
        }
        assert_eq!(tree.file("c/.terraform/modules/far/a.tf"), module);
    }
}
