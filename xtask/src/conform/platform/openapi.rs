//! Finds operations and schemas in OpenAPI files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

/// Each file and what goes before its paths. Where two have a route, the earlier is believed.
const FILES: &[(&str, &str)] = &[
    ("nextgen.json", ""),
    ("v1.json", ""),
    ("policy.json", "/pm"),
    ("code.json", "/code/api/v1"),
    ("dbops.json", ""),
    ("har.json", "/har/api/v1"),
    ("idp.json", ""),
    ("po.json", "/po"),
    ("chaos.json", "/chaos/manager/api"),
    ("service-discovery.json", "/servicediscovery"),
];

const METHODS: [&str; 5] = ["get", "post", "put", "patch", "delete"];

/// The OpenAPI files, each with the prefix of its paths.
pub struct Reference(pub Vec<(&'static str, Value)>);

/// An operation, in the file that its references point into.
pub struct Operation<'a> {
    pub file: &'a Value,
    pub method: &'static str,
    pub path: String,
    item: &'a Value,
    operation: &'a Value,
}

impl Reference {
    pub fn load(folder: &Path) -> Result<Self> {
        let load = |&(name, prefix): &(&str, &'static str)| {
            let path = folder.join(name);
            let context = || format!("cannot read {}", path.display());
            let mut text = fs::read_to_string(&path).with_context(context)?;
            if name == "v1.json" {
                // The file is older than the server's change of this name.
                text = text.replace("\"slug\"", "\"identifier\"");
            }
            Ok((prefix, serde_json::from_str(&text).with_context(context)?))
        };
        FILES.iter().map(load).collect::<Result<_>>().map(Self)
    }

    pub fn operations(&self) -> Vec<Operation<'_>> {
        (self.0.iter())
            .flat_map(|(prefix, file)| operations(file, prefix))
            .collect()
    }
}

pub fn operations<'a>(file: &'a Value, prefix: &str) -> Vec<Operation<'a>> {
    let mut all = Vec::new();
    for (path, item) in members(file.get("paths")) {
        all.extend(METHODS.into_iter().filter_map(|method| {
            let (path, operation) = (format!("{prefix}{path}"), item.get(method)?);
            Some(Operation {
                file,
                method,
                path,
                item,
                operation,
            })
        }));
    }
    all
}

impl<'a> Operation<'a> {
    /// A key of the operation, or else of its path.
    pub fn get(&self, key: &str) -> Option<&'a Value> {
        self.operation.get(key).or_else(|| self.item.get(key))
    }

    pub fn route(&self) -> String {
        format!("{} {}", self.method.to_uppercase(), self.path)
    }

    /// The name and the description of each parameter in `place`: `path`, `query` or `header`.
    pub fn parameters(&self, place: &str) -> Vec<(&'a str, &'a Value)> {
        ([self.item, self.operation].into_iter())
            .flat_map(|owner| elements(owner.get("parameters")))
            .map(|parameter| resolve(self.file, parameter))
            .filter(|parameter| text(parameter, "in") == Some(place))
            .filter_map(|parameter| Some((text(parameter, "name")?, parameter)))
            .collect()
    }

    /// The media types of the request's body, each with its schema.
    pub fn bodies(&self) -> Vec<(&'a str, &'a Value)> {
        self.contents(self.operation.get("requestBody"))
    }

    /// The schema of a success in JSON. The files often give one status where the server has another.
    pub fn reply(&self) -> Option<&'a Value> {
        (members(self.operation.get("responses")))
            .filter(|(status, _)| status.starts_with('2'))
            .flat_map(|(_, response)| self.contents(Some(response)))
            .find_map(|(media_type, schema)| media_type.contains("json").then_some(schema))
    }

    fn contents(&self, owner: Option<&'a Value>) -> Vec<(&'a str, &'a Value)> {
        members(owner.and_then(|owner| resolve(self.file, owner).get("content")))
            .map(|(name, content)| (name.as_str(), content.get("schema").unwrap_or(&Value::Null)))
            .collect()
    }
}

/// Whether `path` is an instance of `template`, in which `{name}` stands for one segment.
pub fn fits(template: &str, path: &str) -> bool {
    // A registry's reference holds slashes, and ends at `/+`.
    if let Some(start) = template.strip_suffix("{registry_ref}/+") {
        return path.starts_with(start) && path.ends_with("/+");
    }
    template.matches('/').count() == path.matches('/').count()
        && (template.split('/').zip(path.split('/'))).all(|(wanted, given)| {
            wanted == given || (wanted.starts_with('{') && !given.is_empty())
        })
}

/// What `value` refers to, or itself if it is no reference.
pub fn resolve<'a>(file: &'a Value, value: &'a Value) -> &'a Value {
    let target = text(value, "$ref").and_then(|target| follow(file, target));
    target.map_or(value, |target| resolve(file, target))
}

pub fn follow<'a>(file: &'a Value, reference: &str) -> Option<&'a Value> {
    file.pointer(reference.strip_prefix('#')?)
}

pub fn text<'a>(object: &'a Value, key: &str) -> Option<&'a str> {
    object.get(key)?.as_str()
}

pub fn members(object: Option<&Value>) -> impl Iterator<Item = (&String, &Value)> {
    object.and_then(Value::as_object).into_iter().flatten()
}

pub fn elements(array: Option<&Value>) -> impl Iterator<Item = &Value> {
    array.and_then(Value::as_array).into_iter().flatten()
}
