use std::sync::LazyLock;

use anyhow::Result;
use harness_publish::{Mode, docs};
use provider_core::schema::{Block, Field};
use provider_core::{Items, Listing};

use crate::sample::{Checkout, queue, refusal};

const PAGES: &str = "docs/registry/harness";

#[test]
fn pages_show_what_the_declarations_and_examples_say() -> Result<()> {
    let checkout = Checkout::new()?;
    docs::run(&checkout.project, Mode::Write)?;
    let page = |path| checkout.read(&format!("{PAGES}/{path}"));
    insta::assert_snapshot!("index", page("index.md")?);
    insta::assert_snapshot!("resource", page("resources/queue.md")?);
    insta::assert_snapshot!("data_source", page("data-sources/queue.md")?);
    assert!(page("resources/old_queue.md").is_err());
    Ok(())
}

#[test]
fn a_list_resource_has_a_page_that_the_others_link_to() -> Result<()> {
    let mut checkout = Checkout::new()?;
    queue(&mut checkout.project).unwrap().listing = Some(Listing {
        by: &["org_id", "identifier"],
        items: Items::Whole,
    });
    checkout.write("docs/guides/harness/adopting-an-account.md", "# Adopting\n")?;
    docs::run(&checkout.project, Mode::Write)?;
    let page = |path| checkout.read(&format!("{PAGES}/{path}"));
    insta::assert_snapshot!("list_resource", page("list-resources/queue.md")?);
    assert!(page("index.md")?.contains("[list resource](list-resources/queue.md)"));
    assert!(page("resources/queue.md")?.contains("(../list-resources/queue.md)"));
    Ok(())
}

#[test]
fn a_check_finds_missing_changed_and_left_over_pages_and_writes_nothing() -> Result<()> {
    let checkout = Checkout::new()?;
    let check = || refusal(docs::run(&checkout.project, Mode::Check));
    assert!(check().contains("index.md is stale: run `cargo xtask docs`"));
    assert!(!checkout.has(PAGES));

    docs::run(&checkout.project, Mode::Write)?;
    checkout.write(&format!("{PAGES}/resources/queue.md"), "Edited.")?;
    checkout.write(&format!("{PAGES}/resources/gone.md"), "Left over.")?;
    assert!(check().contains("queue.md is stale") && check().contains("gone.md is stale"));

    docs::run(&checkout.project, Mode::Write)?;
    assert_eq!(check(), "");
    Ok(())
}

#[test]
fn windows_line_ends_and_a_byte_order_mark_change_no_page() -> Result<()> {
    let checkout = Checkout::new()?;
    docs::run(&checkout.project, Mode::Write)?;
    let example = "examples/harness/resources/harness_queue/resource.tf";
    let text = checkout.read(example)?.replace('\n', "\r\n");
    checkout.write(example, format!("\u{feff}\r\n{text}\r\n"))?;
    docs::run(&checkout.project, Mode::Check)
}

#[test]
fn broken_links_are_named() -> Result<()> {
    let checkout = Checkout::new()?;
    checkout.write("docs/use.md", "# Use\n## The `init` step\n## Use\n")?;
    checkout.write(
        "README.md",
        "[a](docs/use.md#the-init-step) [b](docs/use.md#use-1) [c](https://example.com/x) \
         `[d](code.md)` [e](docs/gone.md) [f](docs/use.md#gone) [g][nowhere] ![h](logo.png)",
    )?;
    insta::assert_snapshot!(refusal(docs::run(&checkout.project, Mode::Write)), @r"
    the docs have problems:
      README.md has a broken link: [nowhere]
      README.md has a broken link: docs/gone.md
      README.md has a broken link: docs/use.md#gone
      README.md has a broken link: logo.png
    ");
    Ok(())
}

#[test]
fn a_guide_links_only_to_what_is_published_with_it() -> Result<()> {
    let checkout = Checkout::new()?;
    checkout.write("docs/connection.md", "# Connecting\n## Proxies\n")?;
    checkout.write(
        "docs/guides/harness/moving.md",
        "# Moving\n\nSee [proxies](../../connection.md#proxies), \
         [`harness_queue`](../../registry/harness/resources/queue.md), [above](#moving)\n\
         and [the *license*](../../../LICENSE).\n",
    )?;
    docs::run(&checkout.project, Mode::Write)?;
    insta::assert_snapshot!(checkout.read(&format!("{PAGES}/guides/moving.md"))?);
    Ok(())
}

#[test]
fn a_missing_needless_or_repeated_title_is_named() -> Result<()> {
    let checkout = Checkout::new()?;
    let queue = r#"resource "harness_queue" "example" {}"#;
    let write = |file: &str, text: &str| checkout.write(&format!("examples/harness/{file}"), text);
    let resource = |file: &str, text: &str| write(&format!("resources/harness_queue/{file}"), text);
    resource("full.tf", &format!("## Everything\n{queue}"))?;
    resource("second.tf", &format!("## With a token\n{queue}"))?;
    resource("shown/third.tf", queue)?;
    let lookup = r#"data "harness_queue" "example" {}"#;
    write("data-sources/harness_queue/data-source.tf", lookup)?;
    insta::assert_snapshot!(refusal(docs::run(&checkout.project, Mode::Write)), @r"
    the docs have problems:
      examples/harness/resources/harness_queue/full.tf is for tests alone, and takes no title
      examples/harness/resources/harness_queue/second.tf has the title of another example
      examples/harness/resources/harness_queue/shown/third.tf has no `## Title` line
      data-source/harness_queue has no example with a `## Title` line
    ");
    Ok(())
}

#[test]
fn samples_and_names_that_would_fail_a_user_are_named() -> Result<()> {
    let mut checkout = Checkout::new()?;
    checkout.project.products[0].catalog.settings = LazyLock::new(Box::new(|| Block {
        fields: (["2fa", "ip_4", "ip4"].map(|name| Field::of::<bool>(name, "", ""))).into(),
        ..Block::default()
    }));
    let required = |source| format!("required_providers {{ harness = {{ source = {source:?} }} }}");
    checkout.write("examples/shop/main.tf", required("harness/harness"))?;
    checkout.write("examples/shop/team/main.tf", "")?;
    checkout.write("examples/wrong/main.tf", required("hashicorp/harness"))?;
    let variant = "examples/harness/resources/harness_queue/other.tf";
    checkout.write(variant, r#"resource "harness_topic" "example" {}"#)?;
    insta::assert_snapshot!(refusal(docs::run(&checkout.project, Mode::Write)), @r#"
    the docs have problems:
      examples/wrong/main.tf has the wrong source `hashicorp/harness`
      examples/shop/team has no `required_providers`
      provider.2fa is no identifier in CDK for Terraform
      provider.ip4 is `ip_4` in CDK for Terraform
      examples/harness/resources/harness_queue/other.tf has no `resource "harness_queue"`
    "#);
    Ok(())
}
