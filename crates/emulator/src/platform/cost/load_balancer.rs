//! The proxies and load balancers of AutoStopping. The cloud makes each at once.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{BASE, get, key, object, require, respond, respond_plainly, serial};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::Result;
use crate::platform::fields::one_of;
use crate::platform::kind::Kind;
use crate::platform::store::{Object, at, merged};

pub(in crate::platform) static LOAD_BALANCER: Kind = Kind {
    name: "load_balancer",
    routes: &[
        (
            "POST /lw/api/accounts/{account}/autostopping/loadbalancers",
            create,
        ),
        (
            "PUT /lw/api/accounts/{account}/autostopping/loadbalancers",
            update,
        ),
        (
            "GET /lw/api/accounts/{account}/autostopping/loadbalancers",
            list,
        ),
        (
            "DELETE /lw/api/accounts/{account}/autostopping/loadbalancers",
            delete,
        ),
        (
            "GET /lw/api/accounts/{account}/autostopping/loadbalancers/{id}",
            get,
        ),
    ],
    check,
    view: |_, balancer| {
        let mut shown = balancer.fields.clone();
        let metadata = shown.get_mut("metadata").and_then(Value::as_object_mut);
        metadata.map(|metadata| metadata.remove("api-key"));
        shown
    },
    ..BASE
};

fn create(call: &mut Call) -> Result {
    let id = format!("ap-{}", serial(call)).into();
    let balancer = crud::insert(call, object(call, id, call.body()?))?;
    respond_plainly(call.view(&balancer))
}

fn update(call: &mut Call) -> Result {
    let body: Value = call.body()?;
    let balancer = crud::replace(call, object(call, at(&body, "id").clone(), body))?;
    respond_plainly(call.view(&balancer))
}

fn list(call: &mut Call) -> Result {
    let connector = call.required_query("cloud_account_id")?;
    let all = call.all(&LOAD_BALANCER);
    let matches = all.filter(|balancer| balancer.text("cloud_account_id") == connector);
    respond(matches.map(|balancer| call.view(balancer)).collect())
}

fn delete(call: &mut Call) -> Result {
    #[derive(Deserialize)]
    struct Body {
        ids: Vec<String>,
    }

    for id in call.body::<Body>()?.ids {
        crud::remove(call, &key(&LOAD_BALANCER, &id))?;
    }
    respond(Value::Null)
}

fn check(_: &Call, balancer: &mut Object, _: Option<&Object>) -> Result<()> {
    require(&balancer.fields, &["name", "cloud_account_id", "region"])?;
    one_of(
        "type",
        balancer.get("type").as_str(),
        &["aws", "azure", "gcp"],
    )?;
    let kind = balancer.get("kind").as_str().unwrap_or("alb").to_owned();
    let made = match kind.as_str() {
        "alb" => json!({"albArn": format!("arn:aws:elasticloadbalancing:::{}", balancer.key.id)}),
        "autostopping_proxy" => {
            require(&balancer.fields, &["metadata/api-key"])?;
            json!({"privateIP": "10.0.0.10", "externalIP": "203.0.113.10"})
        }
        _ => json!({}),
    };
    let metadata = merged(made, balancer.get("metadata").clone());
    balancer.set(json!({"kind": kind, "status": "created", "metadata": metadata}));
    Ok(())
}
