use harness_migrate::Migrate;

use crate::{APPLICATION, REQUIRED, Tree, assert_has, recursive};

#[test]
fn a_root_pins_the_provider_and_a_reusable_module_does_not() {
    let (input, pinned, open) = ("variable \"name\" {}\n", "\"~> 0.46.0\"", "\">= 0.46\"");
    let cases = [
        (
            "plain",
            "module \"a\" { source = \"../called\" }".to_owned(),
            pinned,
        ),
        (
            "configured",
            format!("{input}provider \"harness\" {{}}"),
            pinned,
        ),
        (
            "stored",
            format!("{input}terraform {{\n  backend \"s3\" {{}}\n}}"),
            pinned,
        ),
        ("called", "provider \"harness\" {}".to_owned(), open),
        ("published", input.to_owned(), open),
        ("modules/filed", String::new(), open),
    ];
    let files = (cases.iter()).map(|(name, rest, _)| format!("-- {name}/a.tf\n{REQUIRED}{rest}\n"));
    let tree = Tree::new(&files.collect::<String>());
    tree.settle(recursive);
    for (name, _, constraint) in cases {
        assert_has(&tree.file(&format!("{name}/a.tf")), constraint);
    }
}

#[test]
fn a_constraint_that_rules_the_go_provider_out_is_kept() {
    for version in [">= 0.46", "0.47.2", "~> 1.0"] {
        let required = REQUIRED.replace("\" }", &format!("\", version = \"{version}\" }}"));
        let tree = Tree::new(&format!("-- main.tf\n{required}{APPLICATION}"));
        assert_eq!(tree.migrate(Migrate::default()), "Nothing to change.\n");
    }
}

#[test]
fn a_constraint_in_the_provider_block_follows() {
    let block = "provider \"harness\" { version = \"0.30.0\" }";
    let tree = Tree::new(&format!("-- main.tf\n{REQUIRED}\n-- old.tf\n{block}"));
    assert_eq!(
        tree.settle(Migrate::default).file("old.tf"),
        block.replace("0.30.0", "~> 0.46.0")
    );
}
