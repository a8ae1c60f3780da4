//! The provider registry: providers, their versions, and the files of each version.

use super::*;

pub(in crate::platform) static PROVIDER: Kind = Kind {
    name: "infra_provider",
    routes: &[
        ("GET /iacm/api/providers", summaries),
        ("POST /iacm/api/providers/{type}", |call| {
            let provider = crud::insert(call, (call.kind.parse)(call)?)?;
            call.created(provider.pick(&["id"]))
        }),
        ("GET /iacm/api/providers/{id}", crud::get),
        ("DELETE /iacm/api/providers/{id}", crud::delete),
        ("GET /provider/account/{account}/{type}/versions", published),
    ],
    parse: |call| {
        let blank = json!({"type": call.parameter("type"), "description": ""});
        numbered(
            call,
            merged(blank, fields(call, "", "description")?),
            &["type"],
        )
    },
    view: |call, provider| {
        let show = |version: &Object| {
            let files: Vec<_> = owned(call, &FILE, version)
                .map(|file| &file.key.id)
                .collect();
            json!({"version": version.key.id, "synced": is_published(version), "files": files})
        };
        let versions: Value = owned(call, &VERSION, provider).map(show).collect();
        merged(stamped(call, provider), json!({"versions": versions}))
    },
    ..SERVICE
};

fn owned<'a>(
    call: &'a Call,
    kind: &'static Kind,
    owner: &'a Object,
) -> impl Iterator<Item = &'a Object> {
    call.all(kind)
        .filter(|object| object.owners.contains(&owner.key))
}

/// The description gives the list's items other names than a read has.
fn summaries(call: &mut Call) -> Result {
    page(call, |provider| {
        let more = json!({
            "identifier": provider.key.id, "accountIdentifier": call.context.account_id,
            "lastModifiedAt": provider.updated, "providerResponseInfo": {},
        });
        merged(provider.pick(&["type", "description"]), more)
    })
}

/// Terraform's registry protocol. A file named `…_<os>_<arch>.zip` is a platform.
fn published(call: &mut Call) -> Result {
    let name = call.parameter("type");
    let provider = (call
        .all(&PROVIDER)
        .find(|provider| provider.text("type") == name))
    .filter(|_| call.parameter("account") == call.context.account_id)
    .ok_or_else(|| Error::not_found_404(format!("provider {name} not found")))?;
    let platform = |file: &Object| {
        let mut words = file.key.id.strip_suffix(".zip")?.rsplit('_');
        let (arch, os) = (words.next()?, words.next()?);
        Some(json!({"os": os, "arch": arch}))
    };
    let show = |version: &Object| {
        let platforms: Value = owned(call, &FILE, version).filter_map(platform).collect();
        json!({"version": version.key.id, "protocols": version.get("protocol"), "platforms": platforms})
    };
    let versions = owned(call, &VERSION, provider).filter(|version| is_published(version));
    call.ok(json!({"versions": versions.map(show).collect::<Value>()}))
}

pub(in crate::platform) static VERSION: Kind = Kind {
    name: "infra_provider_version",
    routes: &[
        ("POST /iacm/api/providers/{id}/version", create_silently),
        ("GET /iacm/api/providers/{id}/version/{version}", crud::get),
        ("PUT /iacm/api/providers/{id}/version/{version}", |call| {
            let version = call
                .target()?
                .with(fields(call, "gpg_key_id protocol", "")?);
            call.platform.store.put(version);
            no_content()
        }),
        (
            "DELETE /iacm/api/providers/{id}/version/{version}",
            crud::delete,
        ),
        (
            "POST /iacm/api/providers/{id}/version/{version}/publish",
            |call| {
                let version = call.target()?.with(json!({"published": true}));
                call.platform.store.put(version);
                no_content()
            },
        ),
    ],
    key: |call| Ok(version_key(call, call.parameter("version"))),
    parse: |call| {
        let provider = parent(call, &PROVIDER, call.parameter("id"))?;
        let fields = fields(call, "version gpg_key_id protocol", "")?;
        let key = version_key(call, at(&fields, "version").as_str().unwrap_or_default());
        let mut version = Object::new(key, fields);
        version.owners.push(provider.key);
        Ok(version)
    },
    check_delete: |_, version| refuse_if_published(version),
    view: |_, version| json!({"id": version.created.to_string(), "gpg_key_id": version.get("gpg_key_id"), "protocols": version.get("protocol")}),
    ..SERVICE
};

fn version_key(call: &Call, version: &str) -> Key {
    Key::new(&VERSION, &Scope::ACCOUNT, version).under(call.parameter("id"))
}

fn is_published(version: &Object) -> bool {
    *version.get("published") == true
}

fn refuse_if_published(version: &Object) -> Result<()> {
    match is_published(version) {
        true => Err(Error::invalid(format!(
            "version {} is published",
            version.key.id
        ))),
        false => Ok(()),
    }
}

pub(in crate::platform) static FILE: Kind = Kind {
    name: "infra_provider_file",
    routes: &[
        (
            "POST /iacm/api/providers/{id}/version/{version}/files",
            upload,
        ),
        (
            "DELETE /iacm/api/providers/{id}/version/{version}/file/{name}",
            crud::delete,
        ),
    ],
    key: |call| Ok(file_key(call, call.parameter("name"))),
    check_delete: |call, _| refuse_if_published(&version_of_file(call)?),
    ..SERVICE
};

fn file_key(call: &Call, name: &str) -> Key {
    let version = [call.parameter("id"), call.parameter("version")].join("/");
    Key::new(&FILE, &Scope::ACCOUNT, name).under(&version)
}

fn version_of_file(call: &Call) -> Result<Object> {
    let key = version_key(call, call.parameter("version"));
    call.find(&key).cloned().ok_or_else(|| GONE.of(&key))
}

fn upload(call: &mut Call) -> Result {
    let version = version_of_file(call)?;
    let name = (call.request.header("content-disposition"))
        .and_then(|header| {
            header
                .strip_prefix("attachment; filename=\"")?
                .strip_suffix('"')
        })
        .ok_or_else(|| Error::field("Content-Disposition", "must name an attachment"))?;
    let mut file = Object::new(file_key(call, name), json!({}));
    file.content = Some(call.request.body.to_vec());
    file.owners.push(version.key.clone());
    crud::insert(call, file)?;
    call.ok(json!({"synced": is_published(&version)}))
}
