use harness_migrate::Migrate;

use crate::{APPLICATION, PROJECT, REQUIRED, Tree, assert_has, recursive, write, write_all};

fn generate(name: &str, contents: &str) -> String {
    format!(
        "generate \"{name}\" {{\n  path     = \"{name}.tf\"\n  contents = <<EOF\n{contents}\nEOF\n}}\n"
    )
}

fn estate(root: &str, module: &str) -> Tree {
    let unit = "terraform {\n  source = \"../../modules//shop\"\n}";
    Tree::new(&format!(
        "-- .git/HEAD\n\n-- root.hcl\n{root}\n-- live/shop/terragrunt.hcl\n{unit}\n-- modules/shop/main.tf\n{module}"
    ))
}

#[test]
fn a_block_that_asks_for_the_go_provider_is_named_until_it_is_changed() {
    let root = generate("aws", "provider \"aws\" {}") + &generate("versions", REQUIRED);
    let tree = estate(&root, PROJECT);
    let (before, printed) = (tree.files(), tree.migrate(write_all()));
    assert_has(
        &printed,
        "by hand:\n- root.hcl:7: Terragrunt's `generate \"versions\"` asks for `harness/harness`",
    );
    assert!(
        printed.contains("error: ") && !printed.contains("aws"),
        "{printed}"
    );
    assert_eq!(tree.files(), before);

    let changed = root.replace("harness/harness", "harness/harness-platform");
    let printed = estate(&changed, PROJECT).migrate(recursive());
    assert_has(
        &printed,
        "Notes:\n- root.hcl:7: Terragrunt's `generate \"versions\"`",
    );
    assert!(!printed.contains("error: "), "{printed}");
}

#[test]
fn a_unit_leads_to_its_module_and_to_the_files_above_it() {
    let root = generate("provider", "provider \"harness\" {}");
    let tree = estate(&root, &format!("{REQUIRED}{PROJECT}{APPLICATION}"));
    let printed = tree.migrate(Migrate {
        dir: "live/shop".into(),
        ..write()
    });
    assert_has(
        &printed,
        "- ../../root.hcl:1: Terragrunt's `generate \"provider\"` sets up `harness` alone",
    );
    assert!(tree.is_migrated("modules/shop/main.tf"));
}

#[test]
fn a_map_of_blocks_and_a_remote_source_are_named() {
    let tree = Tree::new(
        r#"-- terragrunt.hcl
terraform { source = "git::https://me:hunter2@git.example.com/shop.git" }
generate = {
  versions = { contents = "source = \"harness/harness\"" }
}
-- .git/HEAD
"#,
    );
    let printed = tree.migrate(write());
    assert_has(
        &printed,
        "- terragrunt.hcl:1: Terragrunt's `source` was not followed",
    );
    assert_has(
        &printed,
        "- terragrunt.hcl:3: Terragrunt's `generate \"versions\"` asks for",
    );
    assert!(!printed.contains("hunter2"), "{printed}");
}
