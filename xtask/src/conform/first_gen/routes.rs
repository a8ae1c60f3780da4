//! FirstGen's routes under `/api`, which no OpenAPI file describes.

use harness_emulator::Exchange;
use serde_json::Value;

use crate::conform::report::Report;

struct Route {
    methods: &'static [&'static str],
    /// `*` stands for one segment.
    path: &'static str,
    /// Beside `accountId`, which every route needs.
    parameters: &'static [&'static str],
    /// The keys of a JSON body, or of each item of one. `None` if it is checked elsewhere.
    body: Option<&'static [&'static str]>,
}

const SCOPE: &[&str] = &[
    "name",
    "taskTypes",
    "environmentTypes",
    "applications",
    "artifact-streams",
    "environments",
    "services",
    "serviceInfrastructures",
    "infrastructureDefinitions",
];

const ROUTES: &[Route] = &[
    route(&["POST"], "graphql"),
    route(&["GET"], "setup-as-code/yaml/directory").query(&["appId"]),
    route(&["POST"], "setup-as-code/yaml/upsert-entity").query(&["yamlFilePath"]),
    route(&["DELETE"], "setup-as-code/yaml/delete-entities").query(&["filePaths"]),
    route(&["DELETE"], "setup-as-code/yaml/delete-entities-v2").json(&["filePath", "fileContent"]),
    route(&["GET"], "secrets/list-configs"),
    route(&["GET"], "api-keys/*"),
    route(&["GET", "POST"], "delegate-scopes").json(SCOPE),
    route(&["GET", "PUT", "DELETE"], "delegate-scopes/*").json(SCOPE),
    route(&["PUT"], "setup/delegates/*/scopes").json(&["includeScopeIds", "excludeScopeIds"]),
    route(&["PUT"], "executions/*")
        .query(&["appId"])
        .json(&["executionInterruptType"]),
];

/// Reading a file, whose first `*` is one of [`REST_NAMES`].
const READ_FILE: Route = route(&["GET"], "setup-as-code/yaml/*/*").query(&["appId"]);

const REST_NAMES: &[&str] = &[
    "application-manifests",
    "applications",
    "artifact-streams",
    "defaults",
    "environments",
    "infrastructuredefinitions",
    "infrastructureprovisioners",
    "manifest-files",
    "pipelines",
    "services",
    "settings",
    "tags",
    "templates",
    "triggers",
    "workflows",
];

pub fn check(path: &str, exchange: &Exchange, report: &mut Report) {
    let method = exchange.method.as_str();
    let reads_file = path
        .split('/')
        .nth(2)
        .is_some_and(|name| REST_NAMES.contains(&name));
    let mut routes = ROUTES.iter().chain(reads_file.then_some(&READ_FILE));
    let Some(route) = routes.find(|route| route.serves(method, path)) else {
        return report.fail(format!("{method} /api/{path}: no such route"));
    };

    let mut fail = |fault: String| report.fail(format!("{method} /api/{}: {fault}", route.path));
    let names = || exchange.query.iter().map(|(name, _)| name.as_str());
    if !names().any(|name| name == "accountId") {
        fail("no accountId".into());
    }
    for name in names().filter(|name| *name != "accountId" && !route.parameters.contains(name)) {
        fail(format!("unknown parameter {name}"));
    }

    let Some(known) = route.body.filter(|_| !exchange.body.is_empty()) else {
        return;
    };
    let items = match serde_json::from_str(&exchange.body) {
        Ok(Value::Array(items)) => items,
        Ok(item) => vec![item],
        Err(cause) => return fail(format!("the body is not JSON: {cause}")),
    };
    let keys = items
        .iter()
        .filter_map(Value::as_object)
        .flat_map(|item| item.keys());
    for key in keys.filter(|key| !known.contains(&key.as_str())) {
        fail(format!("unknown property {key}"));
    }
}

const fn route(methods: &'static [&'static str], path: &'static str) -> Route {
    Route {
        methods,
        path,
        parameters: &[],
        body: None,
    }
}

impl Route {
    const fn query(self, parameters: &'static [&'static str]) -> Self {
        Self { parameters, ..self }
    }

    const fn json(self, keys: &'static [&'static str]) -> Self {
        Self {
            body: Some(keys),
            ..self
        }
    }

    fn serves(&self, method: &str, path: &str) -> bool {
        self.methods.contains(&method) && fits(self.path, path)
    }
}

/// Whether `path` has the segments of `pattern`, in which `*` stands for any one.
pub fn fits(pattern: &str, path: &str) -> bool {
    let (wanted, given) = (pattern.split('/'), path.split('/'));
    wanted.clone().count() == given.clone().count()
        && wanted
            .zip(given)
            .all(|(wanted, given)| wanted == "*" || wanted == given)
}
