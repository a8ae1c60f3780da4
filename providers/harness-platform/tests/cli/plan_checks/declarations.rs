//! The references of all types. The catalog's own test holds each to the types that it names.

use std::collections::BTreeSet;

use provider_core::Value;
use provider_core::schema::{Block, Kind};

/// How the names of references end.
const ENDINGS: [&str; 6] = [
    "_ref",
    "_refs",
    "connector",
    "connector_id",
    "env_id",
    "pipeline_id",
];

/// Arguments that have such a name, and name nothing that a resource makes.
const OTHERS: [&str; 5] = [
    "config_map_ref",
    "infra_ref",
    "parent_ref",
    "space_ref",
    "user_journey_refs",
];

fn undeclared(block: &Block, type_name: &str, found: &mut BTreeSet<String>) {
    for field in block.fields.iter().filter(|field| field.is_argument()) {
        if let Some(nested) = field.shape.block() {
            undeclared(nested, type_name, found);
        } else if matches!(field.shape.element().kind, Kind::String)
            && ENDINGS.iter().any(|end| field.name.ends_with(end))
            && !OTHERS.contains(&field.name)
            && field.targets().is_empty()
        {
            found.insert(format!("{type_name}: {}", field.name));
        }
    }
}

#[test]
fn each_argument_that_is_named_as_a_reference_says_what_it_names() {
    let mut found = BTreeSet::new();
    for kind in crate::engine().catalog.resources.values() {
        undeclared(&kind.block, kind.name, &mut found);
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn each_known_key_of_yaml_names_an_object_of_the_right_type_and_place() {
    let yaml = "\
pipeline:
  a: {connectorRef: account.git, credentialsRef: org.ssh, envGroupRef: all, serviceRef: cart}
  b: {templateRef: org.gate, policySets: [safe], userGroups: [account.ops, <+input>]}
  c: {environmentRef: org.qa, infrastructureDefinitions: [{identifier: edge}]}
  d: {type: Pipeline, spec: {org: retail, project: till, pipeline: audit}}
  e: [{type: Secret, value: key}, '<+secrets.getValue(\"vault://a/b\")>']
";
    let object = Value::from_iter([
        ("org_id", "default".into()),
        ("project_id", "shop".into()),
        ("yaml", yaml.into()),
    ]);
    let catalog = crate::engine().catalog;
    let references = catalog.resources["harness_pipeline"]
        .block
        .references(&object);
    let in_yaml = references.iter().filter(|it| !it.is_whole).map(|it| {
        assert_eq!(catalog.faults_of(it.target), [""; 0]);
        let referent = it.referent.as_ref().unwrap();
        let (line, place) = (it.line.unwrap(), referent.place.parts.join("/"));
        format!("{line} {} {place}/{}", it.target.noun, referent.name)
    });
    let expected = [
        "2 connector //git",
        "2 secret default//ssh",
        "2 environment group default/shop/all",
        "2 service default/shop/cart",
        "3 template default//gate",
        "3 policy set default/shop/safe",
        "3 user group //ops",
        "4 environment default//qa",
        "4 infrastructure default//qa/edge",
        "5 pipeline retail/till/audit",
        "6 secret default/shop/key",
    ];
    assert_eq!(Vec::from_iter(in_yaml), expected);
}
