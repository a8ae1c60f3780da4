//! The artifact and the chart that a run deploys for one service.

use std::collections::BTreeMap;

use provider_core::{Block, Document, DocumentExt, Json, Result};
use serde_json::json;

#[derive(Block)]
#[tf(at_least_one_of(artifact, helm_chart))]
pub struct ServiceInput {
    /// The service's name.
    name: String,
    /// The build to deploy.
    #[tf(at = "artifactValueInput")]
    artifact: Option<Artifact>,
    /// The chart to deploy.
    #[tf(at = "manifestValueInput")]
    helm_chart: Option<HelmChart>,
}

#[derive(Block)]
#[tf(
    exactly_one_of(id, build_number),
    all_or_none_of(source_name, build_number)
)]
#[tf(on_send = Self::move_under_parameters)]
struct Artifact {
    /// The id of an artifact that Harness has collected.
    #[tf(at = "artifactId.artifactId", when = "valueType = ARTIFACT_ID")]
    id: Option<String>,
    /// The artifact source that has `build_number`.
    #[tf(at = "buildNumber.artifactSourceName")]
    source_name: Option<String>,
    /// The build's number or tag.
    #[tf(at = "buildNumber.buildNumber", when = "valueType = BUILD_NUMBER")]
    build_number: Option<String>,
    /// Values for the parameters of the artifact source, if it has any.
    #[tf(unsent, requires = "build_number")]
    parameters: BTreeMap<String, String>,
}

impl Artifact {
    /// A source with parameters is a type of input of its own.
    fn move_under_parameters(&self, body: &mut Document) -> Result<()> {
        if self.parameters.is_empty() {
            return Ok(());
        }
        let mut build = body.take_object("buildNumber").unwrap_or_default();
        let pairs =
            (self.parameters.iter()).map(|(name, value)| json!({"name": name, "value": value}));
        build.put("parameterValueInputs", pairs.collect::<Json>());
        body.put("parameterizedArtifactSource", build);
        body.put("valueType", "PARAMETERIZED_ARTIFACT_SOURCE");
        Ok(())
    }
}

#[derive(Block)]
#[tf(exactly_one_of(id, version), all_or_none_of(manifest_name, version))]
struct HelmChart {
    /// The id of a chart version that Harness has collected.
    #[tf(at = "helmChartId", when = "valueType = HELM_CHART_ID")]
    id: Option<String>,
    /// The service's manifest that has `version`.
    #[tf(at = "versionNumber.appManifestName")]
    manifest_name: Option<String>,
    /// The chart's version.
    #[tf(
        at = "versionNumber.versionNumber",
        when = "valueType = VERSION_NUMBER"
    )]
    version: Option<String>,
}
