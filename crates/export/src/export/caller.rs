//! The user whose key is in use. Destroying a module that held them would lock them out half way.

use provider_core::Value;

use super::object::Object;
use crate::session::Session;

/// Takes them out of `objects`, and gives a sentence that says so.
pub async fn leave_out(session: &Session, objects: &mut Vec<Object<'_>>) -> Option<String> {
    let (engine, caller) = (&session.engine, session.layout.caller.as_ref()?);
    let is_user = |object: &Object<'_>| object.entry.kind.name == caller.type_name;
    if !objects.iter().any(is_user) {
        return None;
    }
    let source = engine.catalog.data_sources.get(caller.data_source)?;
    let no_arguments = Value::Map(Default::default());
    // It fails for a service account's key, which has no user.
    let found = engine.look_up(source, &no_arguments).await.ok()?;
    let key = found.get(caller.key).text();

    let count = objects.len();
    objects
        .retain(|it| !(is_user(it) && it.state.get(caller.key).text().eq_ignore_ascii_case(key)));
    (objects.len() < count)
        .then(|| format!("The key's own user, {key:?}, was left out, with that user's roles."))
}
