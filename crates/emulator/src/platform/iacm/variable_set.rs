use super::*;

pub(in crate::platform) static VARIABLE_SET: Kind = Kind {
    name: "variable_set",
    routes: &[
        ("GET /iacm/api/{scope}/variable-sets", summaries),
        ("POST /iacm/api/{scope}/variable-set", crud::create),
        ("GET /iacm/api/{scope}/variable-set/{id}", crud::get),
        ("PUT /iacm/api/{scope}/variable-set/{id}", crud::update),
        ("DELETE /iacm/api/{scope}/variable-set/{id}", crud::delete),
    ],
    parse: |call| {
        let optional = "description connectors environment_variables terraform_variables \
            terraform_variable_files";
        identified(call, "name", optional)
    },
    ..SERVICE
};

/// The list has no pages, and counts what each set holds.
fn summaries(call: &mut Call) -> Result {
    let summary = |set: &Object| {
        let count = |name| match set.get(name) {
            Value::Array(items) => items.len(),
            other => other.as_object().map_or(0, serde_json::Map::len),
        };
        let counts = json!({
            "connectors_count": count("connectors"), "env_vars_count": count("environment_variables"),
            "tf_vars_count": count("terraform_variables"), "var_files_count": count("terraform_variable_files"),
        });
        let names = "account org project identifier name description created updated";
        merged(only(call.view(set), names), counts)
    };
    call.ok(json!({"items": listed(call)?.into_iter().map(summary).collect::<Value>()}))
}
