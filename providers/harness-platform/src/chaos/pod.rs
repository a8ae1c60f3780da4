//! The pod in which a container action or a fault runs.

use std::collections::BTreeMap;

use provider_core::{Block, Text, TextKind};

#[derive(Block)]
pub struct Pod {
    /// When the image is pulled: `Always`, `IfNotPresent` or `Never`.
    image_pull_policy: Option<String>,
    /// The Kubernetes secrets with which the image is pulled.
    image_pull_secrets: Vec<String>,
    /// The command, in place of the image's entry point.
    command: Vec<String>,
    /// An environment variable.
    env: Vec<Env>,
    /// The pod's labels.
    labels: BTreeMap<String, String>,
    /// The pod's annotations.
    annotations: BTreeMap<String, String>,
    /// The labels that its node must have.
    node_selector: BTreeMap<String, String>,
    /// Shares the node's network.
    #[tf(default = false)]
    host_network: bool,
    /// Shares the node's processes.
    #[tf(default = false, at = "hostPID")]
    host_pid: bool,
    /// Shares the node's inter-process communication.
    #[tf(default = false, at = "hostIPC")]
    host_ipc: bool,
}

#[derive(Block)]
pub struct Env {
    /// The variable's name.
    name: String,
    /// Its value.
    value: Option<String>,
}

#[derive(Block)]
pub struct Resources {
    /// The most that it may use, such as `{ cpu = "500m", memory = "256Mi" }`.
    limits: BTreeMap<String, Text<Quantity>>,
    /// What is reserved for it.
    requests: BTreeMap<String, Text<Quantity>>,
}

/// All of a toleration but its operator.
#[derive(Block)]
pub struct Taint {
    /// The taint's key.
    key: Option<String>,
    /// The taint's value.
    value: Option<String>,
    /// The taint's effect: `NoSchedule`, `PreferNoSchedule` or `NoExecute`.
    effect: Option<String>,
    /// For `NoExecute`, how long the pod may stay on a node that gains the taint.
    toleration_seconds: Option<i64>,
}

/// An amount, which Kubernetes respells: `0.5` is `500m`, and `1024Mi` is `1Gi`.
pub struct Quantity;

impl TextKind for Quantity {
    fn canonical(text: &str) -> String {
        let number = text.trim_end_matches(char::is_alphabetic);
        let unit = match text.strip_prefix(number).unwrap_or_default() {
            "m" => 1e-3,
            "" => 1.0,
            "k" => 1e3,
            "M" => 1e6,
            "G" => 1e9,
            "T" => 1e12,
            "Ki" => 1024.0,
            "Mi" => 1024_f64.powi(2),
            "Gi" => 1024_f64.powi(3),
            "Ti" => 1024_f64.powi(4),
            _ => return text.to_owned(),
        };
        (number.parse::<f64>()).map_or_else(|_| text.to_owned(), |it| format!("{:.3}", it * unit))
    }
}
