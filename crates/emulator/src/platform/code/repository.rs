use serde_json::{Value, json};

use super::{SERVICE, stamped, written};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::one_of;
use crate::platform::kind::Kind;
use crate::platform::store::{Key, Object, at, merged};
use crate::platform::{crud, list};

pub(in crate::platform) static REPOSITORY: Kind = Kind {
    name: "code_repository",
    routes: &[
        ("GET /code/api/v1/repos", list::list),
        ("POST /code/api/v1/repos", crud::create),
        ("POST /code/api/v1/repos/import", import),
        ("GET /code/api/v1/repos/{id}", crud::get),
        ("PATCH /code/api/v1/repos/{id}", crud::update),
        ("DELETE /code/api/v1/repos/{id}", delete),
    ],
    key: |call| Ok(Key::new(call.kind, &call.scope()?, call.parameter("id"))),
    parse,
    view,
    ..SERVICE
};

const HOSTS: [&str; 6] = ["github", "gitlab", "bitbucket", "stash", "gitea", "gogs"];

fn parse(call: &Call) -> Result<Object> {
    let names: &[&str] = match call.request.method.as_str() {
        "PATCH" => &["description"],
        _ => &["description", "default_branch"],
    };
    written(call, json!({"default_branch": "main"}), names)
}

/// Nothing is fetched, so the import has ended as soon as the repository is visible.
fn import(call: &mut Call) -> Result {
    let body: Value = call.body()?;
    one_of("provider.type", at(&body, "provider/type").as_str(), &HOSTS)?;
    if at(&body, "provider_repo")
        .as_str()
        .is_none_or(str::is_empty)
    {
        return Err(Error::field("provider_repo", "must not be empty"));
    }
    let repository = crud::insert(call, parse(call)?)?;
    call.created(merged(call.view(&repository), json!({"importing": true})))
}

fn delete(call: &mut Call) -> Result {
    crud::remove(call, &call.key()?)?;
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
        "id": repository.created / 1000 % 100_000, "importing": false, "is_public": false,
    });
    merged(stamped(repository), shown)
}
