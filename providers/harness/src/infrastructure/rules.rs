//! What each kind of infrastructure asks of the definition around it.

use std::collections::BTreeMap;

use provider_core::{Choice, Error, Result};

/// The block of one kind of infrastructure.
pub trait Kind {
    fn rules(&self) -> Rules;
}

pub struct Rules {
    cloud_provider: CloudProviderType,
    deployments: &'static [DeploymentType],
    needed_expressions: Vec<&'static str>,
    other_expressions: Vec<&'static str>,
    takes_any_expression: bool,
    /// Arguments that are not set, although only a provisioner could stand in for them.
    missing_arguments: Vec<&'static str>,
}

impl Rules {
    pub fn new(cloud_provider: CloudProviderType, deployments: &'static [DeploymentType]) -> Self {
        Self {
            cloud_provider,
            deployments,
            needed_expressions: Vec::new(),
            other_expressions: Vec::new(),
            takes_any_expression: false,
            missing_arguments: Vec::new(),
        }
    }

    pub fn needs(self, expressions: &[&'static str]) -> Self {
        self.needs_if(true, expressions)
    }

    pub fn takes(self, expressions: &[&'static str]) -> Self {
        self.needs_if(false, expressions)
    }

    pub fn needs_if(mut self, is_needed: bool, expressions: &[&'static str]) -> Self {
        match is_needed {
            true => self.needed_expressions.extend(expressions),
            false => self.other_expressions.extend(expressions),
        }
        self
    }

    pub fn takes_any(mut self) -> Self {
        self.takes_any_expression = true;
        self
    }

    /// Names an argument that must be set unless there is a provisioner.
    pub fn unless_provisioned(mut self, argument: &'static str, is_set: bool) -> Self {
        self.missing_arguments.extend((!is_set).then_some(argument));
        self
    }

    pub fn check_types(
        &self,
        block: &str,
        cloud_provider: CloudProviderType,
        deployment: DeploymentType,
    ) -> Result<()> {
        let mismatch = |argument, expected: String, configured: String| {
            let message =
                format!("With `{block}`, `{argument}` must be {expected}, not `{configured}`.");
            Err(Error::new(message).at(argument))
        };
        if cloud_provider != self.cloud_provider {
            let expected = format!("`{}`", self.cloud_provider);
            return mismatch("cloud_provider_type", expected, cloud_provider.to_string());
        }
        if !self.deployments.contains(&deployment) {
            let expected = quoted(self.deployments, " or ");
            return mismatch("deployment_type", expected, deployment.to_string());
        }
        Ok(())
    }

    pub fn check_arguments(&self, block: &'static str) -> Result<()> {
        if self.missing_arguments.is_empty() {
            return Ok(());
        }
        let missing = quoted(&self.missing_arguments, " and ");
        Err(Error::new(format!("Without a provisioner, `{block}` needs {missing}.")).at(block))
    }

    pub fn check_expressions(
        &self,
        block: &str,
        configured: &BTreeMap<String, String>,
    ) -> Result<()> {
        let known = [&*self.needed_expressions, &*self.other_expressions].concat();
        if known.is_empty() {
            let message = format!("Harness cannot use a provisioner with `{block}`.");
            return Err(Error::new(message).at("provisioner_name"));
        }
        // Harness would drop it in silence.
        let is_unknown =
            |key: &&String| !self.takes_any_expression && !known.contains(&key.as_str());
        if let Some(key) = configured.keys().find(is_unknown) {
            let known = quoted(&known, ", ");
            let message = format!("`{block}` has no expression `{key}`. It has {known}.");
            return Err(Error::new(message).at("expressions"));
        }
        let mut missing = self.needed_expressions.clone();
        missing.retain(|key| configured.get(*key).is_none_or(String::is_empty));
        if !missing.is_empty() {
            let missing = quoted(&missing, " and ");
            let message = format!("With `{block}`, `expressions` needs {missing}.");
            return Err(Error::new(message).at("expressions"));
        }
        Ok(())
    }
}

fn quoted(names: &[impl std::fmt::Display], separator: &str) -> String {
    let names: Vec<_> = names.iter().map(|name| format!("`{name}`")).collect();
    names.join(separator)
}

#[derive(Choice, Clone, Copy, PartialEq)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum CloudProviderType {
    Aws,
    Azure,
    Custom,
    Gcp,
    KubernetesCluster,
    Pcf,
    PhysicalDataCenter,
}

#[derive(Choice, Clone, Copy, PartialEq)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum DeploymentType {
    Ami,
    AwsCodedeploy,
    AwsLambda,
    AzureVmss,
    AzureWebapp,
    Custom,
    Ecs,
    Helm,
    Kubernetes,
    Pcf,
    Ssh,
    Winrm,
}
