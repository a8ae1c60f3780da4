use std::collections::BTreeMap;

use harness_platform_api::{Client, Found, Platform};
use provider_core::{
    Action, Block, Document, DocumentExt, Error, Invoke, Json, Result, report, scrub, wait_until,
};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use super::experiment::by_identity;
use crate::common::{InProject, Scoped};

/// Runs a chaos experiment and waits for its end. The apply fails, with a link to the experiment's
/// runs, unless it ends as `Completed` within `timeout`. A failed probe fails it too.
///
/// A start that may have reached Harness is never sent again. Actions need Terraform 1.14 or later.
#[derive(Action)]
#[tf(name = "harness_chaos_experiment_run")]
#[tf(exactly_one_of(experiment_id, identity))]
// Harness would ignore the input set.
#[tf(at_most_one_of(input_set, variables), at_most_one_of(input_set, step))]
pub struct RunExperiment {
    #[tf(flatten)]
    place: InProject,
    /// The id that Harness gave the experiment.
    experiment_id: Option<String>,
    /// The experiment's readable id.
    identity: Option<String>,
    /// The identity of a saved input set, which gives the values of the run's inputs.
    input_set: Option<String>,
    /// Values for the experiment's own inputs, by name.
    variables: BTreeMap<String, String>,
    /// Values for the inputs of a fault, a probe or an action.
    step: Vec<Step>,
}

#[derive(Block)]
struct Step {
    /// The step's name in the experiment. Any other name fails the action before the run starts.
    name: String,
    /// Its values, by name.
    #[tf(required)]
    variables: BTreeMap<String, String>,
}

/// The inputs that an experiment has.
#[derive(Deserialize)]
struct Inputs {
    tasks: Option<BTreeMap<String, IgnoredAny>>,
}

#[derive(Deserialize)]
struct Started {
    #[serde(rename = "notifyID", alias = "notifyId")]
    notify_id: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Standing {
    phase: String,
    resiliency_score: Option<f64>,
    error_response: Option<String>,
    security_governance: Option<Verdict>,
}

#[derive(Deserialize)]
struct Verdict {
    message: Option<String>,
}

const PASSED: &str = "Completed";

/// A run in any other phase is taken to be going.
const FAILED: [&str; 7] = [
    "Blocked",
    "Completed_With_Error",
    "Completed_With_Probe_Failure",
    "Error",
    "Skipped",
    "Stopped",
    "Timeout",
];

impl Invoke for RunExperiment {
    type Api = Platform;

    async fn invoke(&self, api: &Platform, _: Document) -> Result<()> {
        let api = &api.at(&self.place.scope());
        let id = &self.id(api).await?;
        self.check_steps(api, id).await?;
        let url = self.url(api, id);
        let start = api.start_chaos_run().identifier(id).body(&self.inputs());
        let Some(run) = &start.parse::<Started>().await?.notify_id else {
            let error = Error::new("Harness's reply does not name the run.");
            return Err(error.with_hint(format!("It may have started: {url}")));
        };
        report(format!("Started {url}"));
        let ended = wait_until("the experiment to end", || async {
            let get = api.get_chaos_run().identifier(id).notify_id(run);
            // A run that is new may not show yet.
            let standing = get.parse::<Standing>().await.found()?;
            if let Some(standing) = &standing {
                report(standing.summary());
            }
            Ok(standing.filter(Standing::has_ended))
        });
        let going = format!("The run goes on in Harness: {url}\n`timeout` sets how long to wait.");
        let ended = ended.await.map_err(|error| error.with_hint(going))?;
        if ended.phase == PASSED {
            return Ok(());
        }
        let cause = ended.cause().map(|it| format!(": {}", scrub(it)));
        let (summary, cause) = (ended.summary(), cause.unwrap_or_else(|| ".".to_owned()));
        let error = Error::new(format!("The run ended as {summary}{cause}"));
        Err(error.with_hint(format!("The experiment's runs are at {url}")))
    }
}

impl RunExperiment {
    async fn id(&self, api: &Client) -> Result<String> {
        let Some(identity) = &self.identity else {
            return Ok(self.experiment_id.clone().unwrap_or_default());
        };
        let found = by_identity(api, identity).await?;
        let id = found.as_ref().and_then(|it| it.text_at("experimentID"));
        let missing = || Error::new(format!("The project has no experiment {identity:?}."));
        id.map(str::to_owned).ok_or_else(missing)
    }

    /// A misspelt step would run without its values.
    async fn check_steps(&self, api: &Client, id: &str) -> Result<()> {
        if self.step.is_empty() {
            return Ok(());
        }
        let inputs: Inputs = api.get_chaos_inputs().identifier(id).parse().await?;
        let known = Vec::from_iter(inputs.tasks.unwrap_or_default().into_keys());
        let mut names = self.step.iter().map(|step| &step.name);
        let Some(name) = names.find(|name| !known.contains(name)) else {
            return Ok(());
        };
        let error = Error::new(format!("The experiment has no step {name:?} with inputs."));
        Err(error.with_hint(format!("Its steps with inputs are {known:?}.")))
    }

    /// The API does not give it.
    fn url(&self, api: &Client, id: &str) -> String {
        format!(
            "{}/ng/account/{}/module/chaos/orgs/{}/projects/{}/experiments/{id}/runs",
            api.platform().endpoint().trim_end_matches("/gateway"),
            api.account_id(),
            self.place.org_id,
            self.place.project_id,
        )
    }

    fn inputs(&self) -> Document {
        let pairs = |values: &BTreeMap<String, String>| -> Json {
            let pair = |(name, value)| json!({"name": name, "value": value});
            values.iter().map(pair).collect()
        };
        let mut body = Document::new();
        if let Some(input_set) = &self.input_set {
            body.put("inputsetIdentity", input_set.as_str());
        }
        if !self.variables.is_empty() {
            body.put("runtimeInputs.experiment", pairs(&self.variables));
        }
        if !self.step.is_empty() {
            let steps = self.step.iter();
            let steps = steps.map(|step| (step.name.clone(), pairs(&step.variables)));
            body.put("runtimeInputs.tasks", Document::from_iter(steps));
        }
        body
    }
}

impl Standing {
    fn has_ended(&self) -> bool {
        self.phase == PASSED || FAILED.contains(&self.phase.as_str())
    }

    fn summary(&self) -> String {
        let is_scored = self.phase.starts_with(PASSED);
        match self.resiliency_score.filter(|_| is_scored) {
            Some(score) => format!("{}, with a resilience score of {score}", self.phase),
            None => self.phase.clone(),
        }
    }

    fn cause(&self) -> Option<&str> {
        let verdict = self.security_governance.as_ref();
        let refusal = verdict.filter(|_| self.phase == "Blocked");
        (self.error_response.as_deref()).or_else(|| refusal?.message.as_deref())
    }
}
