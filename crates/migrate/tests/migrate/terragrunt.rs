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

const NEXT_GEN: &str =
    r#"harness = { source = "harness/harness-platform", version = "~> 0.46.0" }"#;
const FIRST_GEN: &str = r#"harness = { source = "harness/harness", version = "~> 0.46.0" }"#;
const TWIN: &str = r#"firstgen = { source = "harness/harness", version = "~> 0.46.0" }"#;

fn requiring(entries: &str) -> String {
    let contents = format!("terraform {{\nrequired_providers {{\n{entries}\n}}\n}}");
    generate("versions", &contents)
}

#[test]
fn a_generated_requirement_that_does_not_fit_is_named_with_the_values_to_write() {
    let (mixed, both) = (
        format!("{PROJECT}{APPLICATION}"),
        format!("{NEXT_GEN}\n{TWIN}"),
    );
    let pinned = |entry: &str, version| entry.replace("~> 0.46.0", version);
    for (entries, module, advice) in [
        (NEXT_GEN.to_owned(), mixed.as_str(), TWIN),
        (both, &mixed, "main.tf:2: add `provider = firstgen`"),
        (pinned(NEXT_GEN, "0.45.1"), PROJECT, NEXT_GEN),
        (pinned(NEXT_GEN, "${include.root.v}"), PROJECT, NEXT_GEN),
        (pinned(FIRST_GEN, "0.45.1"), APPLICATION, FIRST_GEN),
        (FIRST_GEN.replace("s/", "s-io/"), APPLICATION, FIRST_GEN),
        (FIRST_GEN.to_owned(), PROJECT, NEXT_GEN),
        (NEXT_GEN.to_owned(), APPLICATION, FIRST_GEN),
    ] {
        let printed = estate(&requiring(&entries), module).migrate(recursive());
        assert_has(&printed, advice);
        assert_has(&printed, "error: ");
    }
}

#[test]
fn a_generated_requirement_that_fits_passes() {
    let marked = PROJECT.to_owned() + &APPLICATION.replace("{}", "{ provider = firstgen }");
    let local = "locals { v = \"~> 0.46.0\" }\n".to_owned();
    let by_local = local + &requiring(&NEXT_GEN.replace("~> 0.46.0", "${local.v}"));
    for (root, module) in [
        (requiring(FIRST_GEN), APPLICATION),
        (requiring(FIRST_GEN).replace('\n', "\r\n"), APPLICATION),
        (requiring(&format!("{NEXT_GEN}\n{TWIN}")), &marked),
        (requiring(NEXT_GEN), "resource \"harness_project\" \"a\" {}"),
        (by_local, PROJECT),
    ] {
        let printed = estate(&root, module).migrate(recursive());
        assert!(!printed.contains("error: "), "{root}{printed}");
    }
}

#[test]
fn each_unit_is_judged_by_its_own_module() {
    let (new, old) = (requiring(NEXT_GEN), requiring(FIRST_GEN));
    let printed = Tree::new(&format!(
        "-- .git/HEAD\n\n-- root.hcl\n{new}\n-- new/terragrunt.hcl\n\n-- new/main.tf\n{PROJECT}\n\
         -- old/terragrunt.hcl\n{old}\n-- old/main.tf\n{APPLICATION}"
    ))
    .migrate(recursive());
    assert!(!printed.contains("error: "), "{printed}");
}
