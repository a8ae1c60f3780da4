//! What a policy sees of a pipeline: its YAML, with its templates and some references filled in.

use serde_json::{Value, json};

use crate::platform::call::Call;
use crate::platform::connector::CONNECTOR;
use crate::platform::delivery::environment::ENVIRONMENT;
use crate::platform::delivery::infrastructure::INFRASTRUCTURE;
use crate::platform::delivery::service::SERVICE;
use crate::platform::error::{Error, Result};
use crate::platform::kind::Kind;
use crate::platform::pipeline::expansion;
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, at, items, merged, now};
use crate::platform::yaml;

pub(super) fn of_pipeline(call: &Call, pipeline: &Object) -> Result<Value> {
    let scope = &pipeline.key.scope;
    let mut document = expansion::beside_links(call, scope, pipeline.text("yaml"))
        .ok_or_else(|| Error::invalid("The templates of the pipeline cannot be resolved"))?;
    Expander { call, scope }.expand(&mut document);
    Ok(json!({"pipeline": at(&document, "pipeline"), "date": now()}))
}

/// An expression, or a reference to nothing, stays as it is written.
struct Expander<'a> {
    call: &'a Call<'a>,
    scope: &'a Scope,
}

impl Expander<'_> {
    fn expand(&self, node: &mut Value) {
        match node {
            Value::Object(entries) => entries.values_mut().for_each(|child| self.expand(child)),
            Value::Array(items) => items.iter_mut().for_each(|child| self.expand(child)),
            _ => {}
        }
        self.expand_connector(node);
        self.replace(node, &SERVICE, "serviceRef", |it| self.summary(it));
        if at(node, "stage/type") == "Deployment"
            && let Some(spec) = node.pointer_mut("/stage/spec")
        {
            self.expand_deployment(spec);
        }
    }

    fn expand_connector(&self, node: &mut Value) {
        self.replace(node, &CONNECTOR, "connectorRef", |it| it.fields.clone());
    }

    fn expand_deployment(&self, spec: &mut Value) {
        if let Some(old_style) = spec.get_mut("infrastructure") {
            let summary = |it: &Object| self.summary(it);
            self.replace(old_style, &ENVIRONMENT, "environmentRef", summary);
        }
        let single = at(spec, "environment");
        if let Some(environment) = self.named_by(single, &ENVIRONMENT, "environmentRef")
            && let Some(first) = self.infrastructures(environment, single).first()
        {
            let infrastructure = json!({"infrastructure": {
                "environment": self.summary(environment), "infrastructureDefinition": first,
                "allowSimultaneousDeployments": false,
            }});
            *spec = merged(spec.take(), infrastructure);
        }
        if let Some(Value::Array(several)) = spec.pointer_mut("/environments/values") {
            for node in several {
                if let Some(environment) = self.named_by(node, &ENVIRONMENT, "environmentRef") {
                    let rest = json!({
                        "environmentRef": at(node, "environmentRef"),
                        "infrastructures": self.infrastructures(environment, node),
                    });
                    *node = merged(self.summary(environment), rest);
                }
            }
        }
    }

    /// The type and spec of each definition that a stage picks in an environment.
    fn infrastructures(&self, environment: &Object, node: &Value) -> Vec<Value> {
        let picks = items(node, "infrastructureDefinitions").iter();
        let picks = picks.chain(node.get("infrastructureDefinition"));
        let defined = |pick: &Value| {
            let (Key { scope, id, .. }, own) = (&environment.key, at(pick, "identifier").as_str()?);
            let stored = self
                .call
                .find(&Key::new(&INFRASTRUCTURE, scope, own).under(id))?;
            let document = yaml::parse(stored.text("yaml")).ok()?;
            let mut spec = at(&document, "infrastructureDefinition/spec").clone();
            expansion::fill_inputs(&mut spec, at(pick, "inputs/spec"));
            self.expand_connector(&mut spec);
            Some(json!({"type": stored.get("type"), "spec": spec}))
        };
        picks.filter_map(defined).collect()
    }

    fn named_by(&self, node: &Value, kind: &Kind, property: &str) -> Option<&Object> {
        (self.call).resolve(kind, self.scope, node.get(property)?.as_str()?)
    }

    /// Puts the object, under the name of its kind, in place of the reference to it.
    fn replace(
        &self,
        node: &mut Value,
        kind: &Kind,
        property: &str,
        view: impl Fn(&Object) -> Value,
    ) {
        if let Some(object) = self.named_by(node, kind, property)
            && let Some(node) = node.as_object_mut()
        {
            node.remove(property);
            node.insert(kind.name.to_owned(), view(object));
        }
    }

    /// Of a service or an environment, without its definition.
    fn summary(&self, object: &Object) -> Value {
        let scope = &object.key.scope;
        let mut summary = merged(
            object.pick(&["identifier", "name", "description", "tags", "type", "color"]),
            json!({
                "accountIdentifier": self.call.context.account_id,
                "orgIdentifier": scope.org, "projectIdentifier": scope.project,
            }),
        );
        if let Some(fields) = summary.as_object_mut() {
            fields.retain(|_, value| !value.is_null());
        }
        summary
    }
}
