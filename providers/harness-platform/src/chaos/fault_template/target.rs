//! What a fault is injected into.

use std::collections::BTreeMap;

use provider_core::{Block, Codec, Error, Json, Result, codec};

#[derive(Block)]
pub struct Target {
    /// Some workloads of a cluster.
    kubernetes: Vec<Workloads>,
    /// An application that is instrumented for faults.
    application: Option<Application>,
}

#[derive(Block)]
#[tf(check(Self::check, needs()))]
struct Workloads {
    /// Their kind, such as `deployment`.
    kind: Option<String>,
    /// Their namespace.
    namespace: Option<String>,
    /// Their names.
    #[tf(with = codec::COMMA_SEPARATED)]
    names: Vec<String>,
    /// The labels that they have. Any other selector, such as `<+input>`, is a key whose value is
    /// empty.
    #[tf(with = SELECTOR)]
    labels: BTreeMap<String, String>,
    /// It has no effect.
    #[tf(no_effect, warning = "Harness selects by `names` and `labels` only.")]
    annotations: BTreeMap<String, String>,
    /// It has no effect.
    #[tf(no_effect, warning = "Harness selects by `names` and `labels` only.")]
    annotation_check: Option<String>,
}

#[derive(Block)]
struct Application {
    /// The application's name.
    application: Option<String>,
    /// The function at which the fault is injected.
    entrypoint: Option<String>,
    /// It has no effect.
    #[tf(no_effect, warning = "Set `namespace` in a `kubernetes` block.")]
    app_ns: Option<String>,
    /// It has no effect.
    #[tf(no_effect, warning = "Set `kind` in a `kubernetes` block.")]
    app_kind: Option<String>,
    /// It has no effect.
    #[tf(no_effect, warning = "Set `labels` in a `kubernetes` block.")]
    app_label: Option<String>,
}

impl Workloads {
    /// Harness takes each as one string, in which a comma would start another target or label.
    fn check(&self) -> Result<()> {
        let is_split = |(key, value): (&String, &String)| {
            !value.is_empty() && (key.contains([',', '=']) || value.contains(','))
        };
        if self.names.iter().any(|name| name.contains(',')) {
            Err(Error::new("A name cannot have a comma.").at("names"))
        } else if self.labels.iter().any(is_split) {
            Err(Error::new("A label cannot have a comma, nor its key an `=`.").at("labels"))
        } else {
            Ok(())
        }
    }
}

/// Labels as `key=value,key=value`.
const SELECTOR: Codec = Codec {
    encode: |json| {
        let labels = json.as_object().into_iter().flatten();
        let terms = labels.map(|(key, value)| match value.as_str().unwrap_or_default() {
            "" if !is_label_key(key) => key.clone(),
            value => format!("{key}={value}"),
        });
        Ok(Vec::from_iter(terms).join(",").into())
    },
    decode: |json| match json.as_str() {
        Some("") => Ok(Json::Null),
        Some(selector) => {
            let labels = selector.split(',').map(|term| term.trim().split_once('='));
            let labels: Option<Json> = labels.collect();
            Ok(labels.unwrap_or_else(|| Json::from_iter([(selector, "")])))
        }
        None => codec::unchanged(json),
    },
};

fn is_label_key(text: &str) -> bool {
    (text.chars()).all(|it| it.is_ascii_alphanumeric() || "-_./".contains(it))
}
