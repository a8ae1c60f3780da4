//! What an agent trusts: signing keys and the certificates of hosts. Neither is parsed.

use super::super::store;
use super::*;

pub(in super::super) static KEY: Kind = Kind {
    name: "gitops_key",
    routes: &[
        ("GET /gitops/api/v1/agents/{agent}/gpgkeys", |call| {
            items(call, "key")
        }),
        ("POST /gitops/api/v1/agents/{agent}/gpgkeys", add_key),
        ("GET /gitops/api/v1/agents/{agent}/gpgkeys/{id}", |call| {
            call.ok(call.target()?.get("key").clone())
        }),
        ("DELETE /gitops/api/v1/agents/{agent}/gpgkeys/{id}", delete),
    ],
    view: |call, key| listed(call, key, "/key", "keyData"),
    ..SERVICE
};

/// Argo CD's lists leave out the data itself.
fn listed(call: &Call, object: &Object, pointer: &str, data: &str) -> Value {
    let mut shown = view(call, object);
    hide(&mut shown, pointer, &[data]);
    shown
}

/// A key that is there already is skipped, which is a success.
fn add_key(call: &mut Call) -> Result {
    let body: Value = call.body()?;
    let data = needed(&body, "publickey/keyData")?.trim();
    if !data.starts_with("-----BEGIN PGP PUBLIC KEY BLOCK-----") {
        return Err(refused("no valid OpenPGP data found".to_owned()));
    }
    let (id, fingerprint) = (
        digits(data, 16).to_uppercase(),
        digits(data, 40).to_uppercase(),
    );
    let key = json!({
        "keyID": id, "fingerprint": fingerprint, "owner": "Operations <ops@example.com>",
        "trust": "unknown", "subType": "ed25519", "keyData": data,
    });
    let object = Place::of(call)?.object(&KEY, &id, json!({"key": key}));
    if call.find_stored(&object.key).is_some() {
        return call.ok(json!({"created": {}, "skipped": [id]}));
    }
    crud::insert(call, object)?;
    call.ok(json!({"created": {"items": [key]}}))
}

pub(in super::super) static CERTIFICATE: Kind = Kind {
    name: "gitops_certificate",
    routes: &[
        ("GET /gitops/api/v1/agents/{agent}/certificates", |call| {
            items(call, "certificate")
        }),
        (
            "POST /gitops/api/v1/agents/{agent}/certificates",
            add_certificates,
        ),
        (
            "DELETE /gitops/api/v1/agents/{agent}/certificates",
            remove_certificates,
        ),
    ],
    view: |call, certificate| listed(call, certificate, "/certificate", "certData"),
    ..SERVICE
};

/// Other data for a known host needs `upsert`.
fn add_certificates(call: &mut Call) -> Result {
    let (body, place): (Value, _) = (call.body()?, Place::of(call)?);
    let sent = store::items(&body, "certificates/items");
    for certificate in sent {
        // Argo CD reads a host key as a line of `known_hosts`, which names the algorithm.
        let kind = match needed(certificate, "certType")? {
            "ssh" => needed(certificate, "certSubType")?,
            other => other,
        };
        let id = format!("{} {kind}", needed(certificate, "serverName")?);
        let data = needed(certificate, "certData")?;
        let object = place.object(&CERTIFICATE, &id, json!({"certificate": certificate}));
        match call.find(&object.key) {
            Some(stored)
                if stored.text("certificate/certData") == data || at(&body, "upsert") == true =>
            {
                crud::replace(call, object)?
            }
            _ => crud::insert(call, object)?,
        };
    }
    call.ok(compact(json!({"items": sent})))
}

/// Whatever the query leaves out matches all.
fn remove_certificates(call: &mut Call) -> Result {
    let criteria = [
        ("hostNamePattern", "serverName"),
        ("certType", "certType"),
        ("certSubType", "certSubType"),
    ];
    let matches = |stored: &&Object| {
        criteria.iter().all(|(parameter, field)| {
            let wanted = call.query(&format!("query.{parameter}"));
            wanted.is_none_or(|wanted| at(stored.get("certificate"), field) == wanted)
        })
    };
    let stored = Place::of(call)?.objects(call).into_iter().filter(matches);
    let mut removed = Vec::new();
    for key in stored.map(|stored| stored.key.clone()).collect::<Vec<_>>() {
        removed.push(crud::remove(call, &key)?.get("certificate").clone());
    }
    call.ok(compact(json!({"items": removed})))
}
