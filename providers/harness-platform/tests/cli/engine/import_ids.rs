//! The spellings of an import id, tried on every type.

use provider_core::Value;
use provider_core::engine::ResourceType;

/// `form` with each field spelt as `text` says, or else with a value that it may have.
fn id(kind: &ResourceType, form: &str, text: impl Fn(&str) -> Option<String>) -> String {
    let spell = |(at, piece): (usize, &str)| match at % 2 {
        0 => piece.to_owned(),
        _ => text(piece).unwrap_or_else(|| allowed(kind, piece).last().unwrap_or(&"7").to_string()),
    };
    form.split(['{', '}']).enumerate().map(spell).collect()
}

fn allowed(kind: &ResourceType, name: &str) -> &'static [&'static str] {
    kind.block.field(name).map_or(&[], |it| it.shape.allowed)
}

fn address(kind: &ResourceType, id: &str) -> Option<Value> {
    kind.import(id).ok().map(|stored| stored.value)
}

#[test]
fn an_empty_part_stands_for_a_scope_that_the_object_is_not_in() {
    let (engine, mut tried) = (crate::engine(), 0);
    for kind in engine.catalog.resources.values() {
        for form in kind.import_forms {
            for empty in [&["project_id"][..], &["org_id", "project_id"], &["org_id"]] {
                let left_out = |form: &str, name: &&str| {
                    let name = format!("{{{name}}}");
                    (form.replace(&format!("{name}/"), "")).replace(&format!("/{name}"), "")
                };
                let shorter = empty
                    .iter()
                    .fold(form.to_string(), |it, n| left_out(&it, n));
                if shorter == *form || !kind.import_forms.contains(&shorter.as_str()) {
                    continue;
                }
                let gappy = id(kind, form, |name| empty.contains(&name).then(String::new));
                let expected = address(kind, &id(kind, &shorter, |_| None));
                assert!(expected.is_some());
                assert_eq!(address(kind, &gappy), expected, "{}: {gappy}", kind.name);
                tried += 1;
            }
        }
    }
    assert!(tried > 200, "{tried}");
}

#[test]
fn a_project_with_no_organization_and_an_empty_identifier_are_refused() {
    let engine = crate::engine();
    for (type_name, id) in [
        ("harness_usergroup", "/shop/ops"),
        ("harness_usergroup", "default/shop/"),
        ("harness_usergroup", "//"),
        ("harness_pipeline", "//build"),
    ] {
        let kind = &engine.catalog.resources[type_name];
        assert_eq!(address(kind, id), None, "{type_name}: {id}");
    }
}

#[test]
fn a_choice_is_read_in_any_case_and_never_as_another() {
    let (engine, mut tried) = (crate::engine(), 0);
    for kind in engine.catalog.resources.values() {
        for form in kind.import_forms {
            for name in form.split(['{', '}']).skip(1).step_by(2) {
                let with = |text: &str| id(kind, form, |it| (it == name).then(|| text.to_owned()));
                for choice in allowed(kind, name) {
                    for spelling in [choice.to_lowercase(), choice.to_uppercase()] {
                        let found = address(kind, &with(&spelling)).unwrap();
                        assert_eq!(found.at(name).text(), *choice, "{}", kind.name);
                        tried += 1;
                    }
                    let refusal = kind.import(&with("nonsense")).unwrap_err();
                    assert!(refusal.detail.contains(choice), "{refusal:?}");
                }
            }
        }
    }
    assert!(tried > 20, "{tried}");
}

#[test]
fn an_identity_has_the_same_choices() {
    let engine = crate::engine();
    let kind = &engine.catalog.resources["harness_apikey"];
    let import = |owner: &str| {
        let parts = [
            ("parent_id", "bot"),
            ("identifier", "key"),
            ("apikey_type", owner),
        ];
        kind.import_identity(
            &parts
                .map(|(name, text)| (name, text.into()))
                .into_iter()
                .collect(),
        )
    };
    let found = import("service_account").unwrap().value;
    assert_eq!(found.get("apikey_type").text(), "SERVICE_ACCOUNT");
    assert!(import("robot").is_err());
}
