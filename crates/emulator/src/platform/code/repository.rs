use serde_json::{Value, json};

use super::{SERVICE, check_description, import, stamped, written};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::kind::Kind;
use crate::platform::store::{Key, Object, merged};
use crate::platform::{crud, list};

pub(in crate::platform) static REPOSITORY: Kind = Kind {
    name: "code_repository",
    routes: &[
        ("GET /code/api/v1/repos", list::list),
        ("POST /code/api/v1/repos", create),
        ("POST /code/api/v1/repos/import", import::start),
        ("GET /code/api/v1/repos/{id}", get),
        ("PATCH /code/api/v1/repos/{id}", update),
        ("DELETE /code/api/v1/repos/{id}", delete),
    ],
    key: |call| Ok(Key::new(call.kind, &call.scope()?, call.parameter("id"))),
    parse,
    view,
    ..SERVICE
};

fn parse(call: &Call) -> Result<Object> {
    let names: &[&str] = match call.request.method.as_str() {
        "PATCH" => &["description"],
        _ => &["description", "default_branch"],
    };
    let repository = written(call, json!({"default_branch": "main"}), names)?;
    let description = repository.text("description").trim().to_owned();
    check_description(&description)?;
    Ok(repository.with(json!({"description": description})))
}

/// Stores a new repository, which inherits nothing from a deleted one of its name.
pub(super) fn open(call: &mut Call, repository: Object) -> Result<Object> {
    if repository.key.id.to_lowercase().ends_with(".git") {
        return Err(Error::field("identifier", "cannot end with \".git\""));
    }
    let repository = crud::insert(call, repository)?;
    call.platform.imports.forget(&repository.key);
    call.platform.git.forget(&repository.key.to_string());
    Ok(repository)
}

fn create(call: &mut Call) -> Result {
    let repository = open(call, parse(call)?)?;
    call.created(call.view(&repository))
}

fn get(call: &mut Call) -> Result {
    let repository = call.target()?;
    call.platform.imports.advance(&repository.key);
    call.ok(call.view(&repository))
}

fn update(call: &mut Call) -> Result {
    call.platform.imports.require_success(&call.target()?.key)?;
    crud::update(call)
}

fn delete(call: &mut Call) -> Result {
    let repository = crud::remove(call, &call.key()?)?;
    call.platform.git.forget(&repository.key.to_string());
    let now = call.platform.store.tick();
    call.ok(json!({"deleted_at": now}))
}

fn view(call: &Call, repository: &Object) -> Value {
    let Key { scope, id, .. } = &repository.key;
    let mut path = vec![call.context.account_id.as_str()];
    path.extend(
        scope
            .org
            .iter()
            .chain(&scope.project)
            .chain([id])
            .map(String::as_str),
    );
    let path = path.join("/");
    let shown = json!({
        "git_url": format!("https://git.example.com/{path}.git"), "path": path,
        "id": repository.created / 1000 % 100_000, "is_public": false,
    });
    let import = call.platform.imports.view(&repository.key);
    merged(stamped(repository), merged(shown, import))
}
