use std::sync::LazyLock;

use anyhow::Result;
use harness_publish::schema;
use provider_core::{Block, Choice, Declared, Items, Listing, Secret, Set};

use crate::sample::{Checkout, queue, refusal};

#[derive(Choice)]
enum Few {
    A,
}

#[derive(Choice)]
enum More {
    A,
    B,
}

#[derive(Block)]
struct Part {
    /// Its name.
    name: String,
}

#[derive(Block)]
#[tf(exactly_one_of(left, right))]
struct Before {
    /// Required.
    needed: String,
    /// Optional.
    optional: Option<String>,
    /// Not sensitive.
    hidden: Option<String>,
    /// An argument.
    set_by_us: Option<String>,
    /// A list.
    list: Vec<String>,
    /// Two values.
    choice: Option<More>,
    /// A whole number.
    #[tf(default = 3, between = 1..=5)]
    count: Option<i64>,
    /// A single block.
    part: Option<Part>,
    /// One alternative.
    left: Option<String>,
    /// The other.
    right: Option<String>,
}

#[derive(Block)]
#[tf(exactly_one_of(left, right, middle), at_most_one_of(optional, added))]
struct Wider {
    /// No longer required.
    needed: Option<String>,
    /// Conflicts only with what is new.
    optional: Option<String>,
    /// Unchanged.
    hidden: Option<String>,
    /// Unchanged.
    set_by_us: Option<String>,
    /// Unchanged.
    list: Vec<String>,
    /// Any value.
    choice: Option<String>,
    /// Any number, in wider bounds.
    #[tf(default = 3, between = 0..=9)]
    count: Option<f64>,
    /// May repeat.
    part: Vec<Part>,
    /// Unchanged.
    left: Option<String>,
    /// Unchanged.
    right: Option<String>,
    /// A further alternative.
    middle: Option<String>,
    /// New, with a required field of its own.
    #[tf(requires = "list")]
    added: Option<Part>,
}

#[derive(Block)]
#[tf(at_most_one_of(left, hidden), at_least_one_of(list, choice))]
struct Narrower {
    /// Forces a replacement.
    #[tf(replace)]
    needed: String,
    /// Required.
    optional: String,
    /// Sensitive.
    hidden: Option<Secret>,
    /// Read-only.
    #[tf(computed)]
    set_by_us: String,
    /// A set.
    list: Set<String>,
    /// One value.
    choice: Option<Few>,
    /// Another default, in narrower bounds.
    #[tf(default = 4, between = 2..=5)]
    count: Option<i64>,
    /// With new rules.
    #[tf(requires = "count")]
    left: Option<String>,
    /// Unchanged.
    right: Option<String>,
    /// New, and required.
    added: String,
}

/// What the check says of `version`, whose settings are `After` where 0.46.0's were [`Before`].
fn verdict<After: Declared>(version: &str) -> Result<String> {
    let mut checkout = Checkout::new()?;
    let project = &mut checkout.project;
    (project.products.iter_mut())
        .for_each(|p| p.catalog.settings = LazyLock::new(Box::new(Before::block)));
    schema::freeze(project)?;
    (project.products.iter_mut())
        .for_each(|p| p.catalog.settings = LazyLock::new(Box::new(After::block)));
    project.version = version.parse()?;
    Ok(refusal(schema::check(project)))
}

#[test]
fn a_wider_schema_passes() -> Result<()> {
    assert_eq!(verdict::<Before>("0.46.0")?, "");
    assert_eq!(verdict::<Wider>("0.47.0")?, "");
    Ok(())
}

#[test]
fn each_break_is_named() -> Result<()> {
    insta::assert_snapshot!(verdict::<Narrower>("0.47.0")?);
    Ok(())
}

#[test]
fn a_lost_import_id_identity_part_or_list_is_a_break() -> Result<()> {
    let mut checkout = Checkout::new()?;
    let project = &mut checkout.project;
    queue(project).unwrap().listing = Some(Listing {
        by: &["org_id"],
        items: Items::Whole,
    });
    schema::freeze(project)?;

    project.products = Checkout::new()?.project.products;
    queue(project).unwrap().import_forms = &["{identifier}"];
    project.version = "0.47.0".parse()?;
    insta::assert_snapshot!(refusal(schema::check(project)));
    Ok(())
}

#[test]
fn a_new_part_of_an_identity_is_a_break_though_it_is_optional() -> Result<()> {
    let mut checkout = Checkout::new()?;
    let project = &mut checkout.project;
    queue(project).unwrap().import_forms = &["{identifier}"];
    schema::freeze(project)?;

    project.products = Checkout::new()?.project.products;
    project.version = "0.47.0".parse()?;
    let said = refusal(schema::check(project));
    let new_part = "identity/harness_queue: `org_id` is new";
    assert!(said.contains(new_part), "{said}");
    Ok(())
}

#[test]
fn a_new_major_version_may_break() -> Result<()> {
    assert_eq!(verdict::<Narrower>("1.0.0")?, "");
    Ok(())
}

#[test]
fn a_frozen_version_cannot_change() -> Result<()> {
    assert!(verdict::<Wider>("0.46.0")?.contains("has changed since it was frozen"));
    Ok(())
}

#[test]
fn a_previous_version_with_no_schema_is_not_passed_over() -> Result<()> {
    let checkout = Checkout::new()?;
    checkout.write(".changelog/harness/0.45.9/change.txt", "")?;
    assert!(refusal(schema::check(&checkout.project)).contains("has no schema.json"));
    Ok(())
}
