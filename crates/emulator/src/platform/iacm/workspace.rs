//! Workspaces, their links to templates, and the pipelines that they run by default.

use super::template::{REVISIONS, Template};
use super::*;

pub(in crate::platform) static WORKSPACE: Kind = Kind {
    name: "workspace",
    routes: &[
        ("GET /iacm/api/{scope}/workspaces", summaries),
        ("POST /iacm/api/{scope}/workspaces", create),
        ("GET /iacm/api/{scope}/workspaces/{id}", crud::get),
        ("PUT /iacm/api/{scope}/workspaces/{id}", update),
        ("DELETE /iacm/api/{scope}/workspaces/{id}", crud::delete),
        ("GET /iacm/api/{scope}/workspaces/{id}/resources", resources),
    ],
    parse: |call| {
        let required = "name provisioner provider_connector provider_connectors \
            environment_variables terraform_variables";
        let optional = "description tags provisioner_version provisioner_configuration \
            repository repository_branch repository_commit repository_sha repository_connector \
            repository_path terraform_variable_files variable_sets default_pipelines \
            terragrunt_provider terragrunt_version run_all ccm_cost_enabled \
            budget prune_sensitive_data repository_submodules sparse_checkout";
        // A `false` overrides a template's `true`.
        Ok(identified(call, required, optional)?
            .with_present(&call.body()?, &["cost_estimation_enabled"]))
    },
    check,
    view: show,
    ..SERVICE
};

fn check(call: &Call, workspace: &mut Object, old: Option<&Object>) -> Result<()> {
    let link = match old {
        Some(old) => link_of(call, old).unwrap_or_default(),
        None => at(&call.body()?, "associated_template").clone(),
    };
    Template::named_by(call, &workspace.key.scope, &link).refuse_locked(workspace)?;
    let has = |name: &&str| !workspace.get(name).is_null();
    let revisions = REVISIONS.into_iter().filter(has).count();
    if revisions > 1 || (revisions == 0 && link.is_null()) {
        return Err(Error::invalid(
            "exactly one of branch, commit and sha must be specified",
        ));
    }
    if link.is_null() && !["repository", "repository_connector"].iter().any(has) {
        return Err(Error::invalid("repository name can't be empty"));
    }
    Ok(())
}

fn show(call: &Call, workspace: &Object) -> Value {
    let blanks = json!({
        "status": "inactive", "provisioner_version": "latest", "provisioner_data": "",
        "repository_connector": "", "tags": {},
    });
    let mut shown = merged(
        blanks,
        without(view(call, workspace), "provisioner_configuration"),
    );
    for name in ["environment_variables", "terraform_variables"] {
        let variables = shown.get_mut(name).and_then(Value::as_object_mut);
        for variable in variables.into_iter().flat_map(|all| all.values_mut()) {
            *variable = merged(
                variable.take(),
                json!({"created": workspace.created, "updated": workspace.updated}),
            );
        }
    }
    let Some(link) = link_of(call, workspace) else {
        return shown;
    };
    let supplied = Template::named_by(call, &workspace.key.scope, &link).supplies(workspace);
    merged(
        merged(shown, supplied),
        json!({"associated_template": link}),
    )
}

fn link_of(call: &Call, workspace: &Object) -> Option<Value> {
    let Key { scope, id, .. } = &workspace.key;
    let link = call.find(&Key::new(&TEMPLATE_LINK, scope, id))?;
    Some(link.pick(&["template_id", "version"]))
}

fn summaries(call: &mut Call) -> Result {
    let names = "account org project identifier name description status created updated";
    page(call, |workspace| only(show(call, workspace), names))
}

fn create(call: &mut Call) -> Result {
    let workspace = crud::insert(call, (call.kind.parse)(call)?)?;
    let body: Value = call.body()?;
    if let template @ Value::Object(_) = at(&body, "associated_template") {
        call.platform.store.put(link(&workspace, template.clone()));
    }
    call.created(json!({}))
}

fn update(call: &mut Call) -> Result {
    crud::replace(call, (call.kind.parse)(call)?)?;
    call.ok(json!({}))
}

fn resources(call: &mut Call) -> Result {
    call.target()?;
    call.ok(json!({"outputs": [], "resources": []}))
}

/// A workspace has at most one, so a link has its workspace's identifier.
pub(in crate::platform) static TEMPLATE_LINK: Kind = Kind {
    name: "workspace_template",
    routes: &[
        ("POST /iacm/api/{scope}/workspace/templates", crud::create),
        (
            "GET /iacm/api/{scope}/workspace/templates/{template}",
            links,
        ),
        (
            "PUT /iacm/api/{scope}/workspace/templates/{template}/{id}",
            move_link,
        ),
        (
            "DELETE /iacm/api/{scope}/workspace/templates/{template}/{id}",
            |call| {
                named_link(call)?;
                crud::delete(call)
            },
        ),
    ],
    parse: |call| {
        let fields = fields(call, "workspace_id template_id version", "")?;
        let workspace = at(&fields, "workspace_id").as_str().unwrap_or_default();
        Ok(link(&parent(call, &WORKSPACE, workspace)?, fields))
    },
    view: |_, link| {
        merged(
            link.fields.clone(),
            json!({"created_at": link.created, "updated_at": link.updated}),
        )
    },
    ..SERVICE
};

fn link(workspace: &Object, fields: Value) -> Object {
    let Key { scope, id, .. } = &workspace.key;
    let mut link = Object::new(Key::new(&TEMPLATE_LINK, scope, id), fields);
    link.owners.push(workspace.key.clone());
    link.with(json!({"workspace_id": id}))
}

fn links(call: &mut Call) -> Result {
    let mut links = listed(call)?;
    links.retain(|link| link.text("template_id") == call.parameter("template"));
    call.ok(links.into_iter().map(|link| call.view(link)).collect())
}

fn named_link(call: &Call) -> Result<Object> {
    let link = call.target()?;
    match link.text("template_id") == call.parameter("template") {
        true => Ok(link),
        false => Err(GONE.of(&link.key)),
    }
}

fn move_link(call: &mut Call) -> Result {
    let link = named_link(call)?.with(fields(call, "version", "")?);
    let link = call.platform.store.put(link);
    call.ok(call.view(&link))
}

pub(in crate::platform) static DEFAULT_PIPELINE: Kind = Kind {
    name: "default_pipeline",
    routes: &[
        ("GET /iacm/api/{scope}/settings/default-pipelines", |call| {
            call.ok(listed(call)?
                .into_iter()
                .map(|set| call.view(set))
                .collect())
        }),
        ("PUT /iacm/api/{scope}/settings/default-pipelines", |call| {
            crud::upsert(call).and_then(|_| no_content())
        }),
        (
            "DELETE /iacm/api/{scope}/settings/default-pipelines",
            crud::delete,
        ),
    ],
    key: |call| {
        let body = fields(call, "provisioner operation", "")?;
        let parts =
            ["provisioner", "operation"].map(|name| at(&body, name).as_str().unwrap_or_default());
        Ok(Key::new(call.kind, &call.scope()?, &parts.join("-")))
    },
    parse: |call| {
        Ok(Object::new(
            call.key()?,
            fields(call, "provisioner operation pipeline", "")?,
        ))
    },
    view: |call, object| without(view(call, object), "created"),
    ..SERVICE
};
