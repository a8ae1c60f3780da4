//! Packing workloads onto fewer nodes.

use provider_core::{Block, Document, DocumentExt, Result, Unordered};

#[derive(Block)]
pub(super) struct Binpacking {
    /// Moves pods off nodes that are little used.
    #[tf(at = "pod_evictor", when = "pod_evictor.enabled = true")]
    pod_eviction: Option<Eviction>,
    /// Removes nodes that are no longer needed.
    #[tf(inline)]
    disruption: Option<Disruption>,
}

#[derive(Block)]
struct Eviction {
    /// The use below which a node counts as little used.
    #[tf(inline)]
    threshold: Threshold,
}

#[derive(Block)]
struct Threshold {
    /// The percentage of its CPU.
    #[tf(at = "minimum_cpu")]
    cpu: f64,
    /// The percentage of its memory.
    #[tf(at = "minimum_memory")]
    memory: f64,
}

#[derive(Block)]
struct Disruption {
    /// Which nodes may go, such as `WhenEmpty`.
    #[tf(at = "policy")]
    criteria: Option<String>,
    /// How long a node must have met the criteria, such as `10m`.
    #[tf(at = "after")]
    delay: Option<String>,
    /// Limits on how many nodes go at once.
    #[tf(at = "budgets")]
    budget: Vec<Budget>,
}

#[derive(Block)]
#[tf(on_send = Self::default_reasons)]
struct Budget {
    /// A number of nodes, or a percentage such as `20%`.
    nodes: String,
    /// The causes that it limits, among `Drifted`, `Underutilized` and `Empty`. The default is all.
    #[tf(server_default)]
    reasons: Unordered<String>,
    /// When the limit holds. The default is always.
    #[tf(inline)]
    schedule: Option<Recurrence>,
}

#[derive(Block)]
struct Recurrence {
    /// When it starts, as a cron expression or a name such as `@daily`.
    #[tf(at = "schedule")]
    frequency: String,
    /// How long it then holds, such as `8h`.
    duration: String,
}

impl Budget {
    fn default_reasons(&self, body: &mut Document) -> Result<()> {
        if self.reasons.is_empty() {
            body.put("reasons", vec!["Drifted", "Underutilized", "Empty"]);
        }
        Ok(())
    }
}
