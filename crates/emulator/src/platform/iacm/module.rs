//! The module registry.

use super::*;
use crate::platform::store::items;

pub(in crate::platform) static MODULE: Kind = Kind {
    name: "module",
    routes: &[
        ("GET /iacm/api/modules", list),
        ("POST /iacm/api/modules", create),
        ("GET /iacm/api/modules/{id}", crud::get),
        ("PUT /iacm/api/modules/{id}", update_silently),
        ("DELETE /iacm/api/modules/{id}", crud::delete),
        ("POST /iacm/api/modules/{id}/sync", sync),
    ],
    parse: |call| {
        let optional = "description tags org project git_tag_style storage_type repository \
            repository_branch repository_commit repository_connector repository_path \
            onboarding_pipeline onboarding_pipeline_org onboarding_pipeline_project \
            onboarding_pipeline_sync";
        numbered(
            call,
            fields(call, "name system", optional)?,
            &["name", "system"],
        )
    },
    check: |_, module, old| {
        if !(module.text("system").chars()).all(|letter| letter.is_ascii_lowercase()) {
            return Err(Error::field("system", "can only have lowercase letters"));
        }
        if let Some(old) = old {
            module.set(only(old.fields.clone(), "versions"));
        }
        Ok(())
    },
    view: |call, module| {
        let synced = if module.get("versions").is_null() {
            0
        } else {
            module.updated
        };
        let shown = merged(stamped(call, module), json!({"synced": synced}));
        let Some(testing) = call.find(&Key::new(&TESTING, &Scope::ACCOUNT, &module.key.id)) else {
            return shown;
        };
        let more = json!({"account": call.context.account_id, "pipelines": items(&testing.fields, "pipeline_id")});
        let metadata = merged(without(testing.fields.clone(), "pipeline_id"), more);
        merged(
            shown,
            json!({"testing_enabled": true, "testing_metadata": metadata}),
        )
    },
    ..SERVICE
};

/// A create scans no tags, whatever `onboarding_pipeline_sync` says.
fn create(call: &mut Call) -> Result {
    let module = crud::insert(call, (call.kind.parse)(call)?)?;
    let names = "id account name system description tags org project storage_type created updated \
        repository repository_branch repository_commit repository_connector repository_path";
    call.created(only(call.view(&module), names))
}

/// Each tag of the repository that fits `git_tag_style` is a version.
fn sync(call: &mut Call) -> Result {
    let module = call.target()?;
    let (start, end) = module
        .text("git_tag_style")
        .split_once('*')
        .unwrap_or_default();
    let tags = call.platform.git.tags(module.text("repository"));
    let versions: Vec<_> = tags
        .filter(|tag| tag.starts_with(start) && tag.ends_with(end))
        .collect();
    let versions = json!({"versions": versions});
    call.platform.store.put(module.with(versions));
    no_content()
}

pub(in crate::platform) static TESTING: Kind = Kind {
    name: "module_testing",
    routes: &[
        ("POST /iacm/api/modules/{id}/testing", |call| {
            crud::upsert(call).and_then(|_| no_content())
        }),
        ("PUT /iacm/api/modules/{id}/testing", update_silently),
        ("DELETE /iacm/api/modules/{id}/testing", crud::delete),
    ],
    parse: |call| {
        let module = parent(call, &MODULE, call.parameter("id"))?;
        let required = "org project provider_connector provisioner_type provisioner_version";
        let mut testing = Object::new(
            call.key()?,
            fields(call, required, "pipeline_id release_pipeline")?,
        );
        testing.owners.push(module.key);
        Ok(testing)
    },
    ..SERVICE
};
