use super::*;

pub(in crate::platform) static SIGNING_KEY: Kind = Kind {
    name: "signing_key",
    routes: &[
        ("GET /iacm/api/providers/keys", list),
        ("POST /iacm/api/providers/keys", create_silently),
        ("PUT /iacm/api/providers/keys/{id}", update_silently),
        ("DELETE /iacm/api/providers/keys/{id}", crud::delete),
    ],
    parse: |call| {
        numbered(
            call,
            fields(call, "key_id key_name user ascii_armor", "")?,
            &["key_id"],
        )
    },
    view: |_, key| {
        let more = json!({"name": key.get("key_name"), "created_at": key.created.to_string(), "updated_at": key.updated.to_string()});
        merged(without(key.fields.clone(), "key_name"), more)
    },
    ..SERVICE
};
