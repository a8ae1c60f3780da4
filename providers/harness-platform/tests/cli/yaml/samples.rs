//! An object for each argument that is YAML.

use std::collections::BTreeSet;

use harness_testkit::{Action, Result, Run, Workspace};
use provider_core::schema::Block;

pub struct Sample {
    pub type_name: &'static str,
    pub argument: &'static str,
    /// The other arguments. `YAML` stands for the text, if that is not in `argument` itself.
    others: &'static str,
    /// The text up to a list of variables, whose items have the last line's indentation.
    head: &'static str,
    /// Its import id, in which `ID` stands for the `id`. It is empty if the text is never read.
    import: &'static str,
}

const fn sample(
    (type_name, argument): (&'static str, &'static str),
    import: &'static str,
    others: &'static str,
    head: &'static str,
) -> Sample {
    Sample {
        type_name,
        argument,
        others,
        head,
        import,
    }
}

/// `SHOP` stands for the arguments of the project `default/shop`.
#[rustfmt::skip]
pub const SAMPLES: [Sample; 21] = [
    sample(("service", "yaml"), "a", "",
        "service:\n  identifier: a\n  name: A\n  variables:"),
    sample(("environment", "yaml"), "a", "",
        "environment:\n  identifier: a\n  name: A\n  type: Production\n  variables:"),
    sample(("infrastructure", "yaml"), "sandbox/a", "env_id = \"sandbox\"",
        "infrastructureDefinition:\n  identifier: a\n  name: A\n  type: Pdc\n  variables:"),
    sample(("environment_group", "yaml"), "a", "identifier = \"a\"",
        "environmentGroup:\n  identifier: a\n  name: A\n  variables:"),
    sample(("manual_freeze", "yaml"), "a", "identifier = \"a\"",
        "freeze:\n  identifier: a\n  name: A\n  status: Disabled\n  entityConfigs: [{name: All}]\n  \
         windows: [{timeZone: UTC, startTime: 2035-11-23 06:00 AM, duration: 4d}]\n  variables:"),
    sample(("environment_service_overrides", "yaml"), "sandbox:a",
        "env_id = \"sandbox\"; service_id = \"a\"; depends_on = [harness_service.yaml]",
        "serviceOverrides:\n  environmentRef: sandbox\n  serviceRef: a\n  variables:"),
    sample(("overrides", "yaml"), "ID",
        "env_id = \"account.a\"; type = \"ENV_GLOBAL_OVERRIDE\"; depends_on = [harness_environment.yaml]",
        "variables:"),
    sample(("service_overrides_v2", "yaml"), "ID",
        "env_id = \"account.sandbox\"; type = \"ENV_GLOBAL_OVERRIDE\"",
        "variables:"),
    sample(("pipeline", "yaml"), "default/shop/a", "SHOP; identifier = \"a\"; name = \"A\"",
        "pipeline:\n  orgIdentifier: default\n  projectIdentifier: shop\n  identifier: a\n  name: A\n  \
         stages: []\n  variables:"),
    sample(("input_set", "yaml"), "default/shop/release/a",
        "SHOP; identifier = \"a\"; name = \"A\"; pipeline_id = \"release\"",
        "inputSet:\n  orgIdentifier: default\n  projectIdentifier: shop\n  identifier: a\n  name: A\n  \
         pipeline:\n    identifier: release\n    variables:"),
    sample(("template", "template_yaml"), "a/versions/v1", "identifier = \"a\"; name = \"A\"; version = \"v1\"",
        "template:\n  identifier: a\n  name: A\n  versionLabel: v1\n  type: Stage\n  spec:\n    \
         type: Custom\n    variables:"),
    sample(("triggers", "yaml"), "default/shop/release/a",
        "SHOP; identifier = \"a\"; name = \"A\"; target_id = \"release\"",
        "trigger:\n  orgIdentifier: default\n  projectIdentifier: shop\n  identifier: a\n  name: A\n  \
         pipelineIdentifier: release\n  source: {type: Scheduled, spec: {type: Cron}}\n  variables:"),
    sample(("pipeline_execution", "inputs"), "", "SHOP; pipeline_id = \"release\"",
        "pipeline:\n  identifier: release\n  variables:"),
    sample(("governance_rule", "rules_yaml"), "ID", "name = \"A\"; cloud_provider = \"AWS\"",
        "policies:"),
    sample(("autostopping_rule_k8s", "rule_yaml"), "ID",
        "name = \"a\"; cloud_connector_id = \"aws_staging\"; \
         k8s_connector_id = \"staging_cluster_costs\"; k8s_namespace = \"shop\"",
        "kind: AutoStoppingRule\nspec:\n  variables:"),
    sample(("iacm_ansible_inventory", "inline_yaml"), "default/shop/a",
        "SHOP; identifier = \"a\"; name = \"A\"; type = \"plugin\"; \
         plugin_options {; source_type = \"inline\"; inline_yaml = YAML; }",
        "plugin: constructed\nvariables:"),
    sample(("idp_catalog_entity", "yaml"), "component/a", "identifier = \"a\"",
        "kind: Component\nidentifier: a\nspec:\n  variables:"),
    sample(("idp_environment_blueprint", "yaml"), "a/v1", "identifier = \"a\"; version = \"v1\"",
        "kind: EnvironmentBlueprint\nidentifier: a\nspec:\n  variables:"),
    sample(("idp_environment", "overrides"), "default/shop/a",
        "SHOP; identifier = \"a\"; name = \"A\"; owner = \"user:account/a\"; blueprint_version = \"v1\"; \
         blueprint_identifier = \"a\"; depends_on = [harness_idp_environment_blueprint.yaml]",
        "config:\n  variables:"),
    sample(("idp_environment", "inputs"), "default/shop/b",
        "SHOP; identifier = \"b\"; name = \"B\"; owner = \"user:account/a\"; blueprint_version = \"v1\"; \
         blueprint_identifier = \"a\"; depends_on = [harness_idp_environment_blueprint.yaml]; overrides = \"config: {}\"",
        "variables:"),
    sample(("yaml_config", "content"), "Setup/Applications/shop/Workflows/a.yaml",
        "provider = firstgen; path = \"Setup/Applications/shop/Workflows/a.yaml\"",
        "harnessApiVersion: '1.0'\ntype: BUILD\nuserVariables:"),
];

impl Sample {
    pub fn address(&self) -> String {
        format!("harness_{}.{}", self.type_name, self.argument)
    }

    /// Its text, with a variable for each of `values`, which are YAML.
    fn text(&self, values: &[&str]) -> String {
        let last = self.head.lines().last().unwrap();
        let indent = &last[..last.len() - last.trim_start().len()];
        let variables = values.iter().enumerate().map(|(at, value)| {
            let lines = format!("- name: v{at}\n  type: String\n  value: {value}");
            String::from_iter(lines.lines().map(|line| format!("{indent}{line}\n")))
        });
        format!("{}\n{}", self.head, String::from_iter(variables))
    }

    pub fn block(&self) -> String {
        let (type_name, argument) = (self.type_name, self.argument);
        let own = match self.others.contains("= YAML") {
            true => String::new(),
            false => format!("{argument} = YAML"),
        };
        let arguments = format!("{}; {own}", self.others)
            .replace("SHOP", "org_id = \"default\"; project_id = \"shop\"")
            .replace("= YAML", &format!("= file({:?})", self.address()))
            .replace("; ", "\n");
        format!("resource \"harness_{type_name}\" \"{argument}\" {{\n{arguments}\n}}\n")
    }

    pub fn is_read(&self) -> bool {
        !self.import.is_empty()
    }
}

/// Configures every sample with these values, and its text as `save` leaves it.
pub fn configure(workspace: &Workspace, values: &[&str], save: fn(String) -> String) -> Result<()> {
    for sample in &SAMPLES {
        workspace.write(sample.address(), save(sample.text(values)))?;
    }
    workspace.config(String::from_iter(SAMPLES.iter().map(Sample::block)))?;
    Ok(())
}

/// Replaces each object in the state by an import of it, which has the server's text.
pub fn import_all(workspace: &Workspace) -> Result<()> {
    let mut state = workspace.state()?;
    let mut imports = Vec::new();
    for sample in SAMPLES.iter().filter(|sample| sample.is_read()) {
        let id = state.resource(&sample.address())?.string("id")?;
        let id = sample.import.replace("ID", id);
        imports.push(format!(
            "import {{\n to = {}\n id = {id:?}\n}}\n",
            sample.address()
        ));
    }
    (state.resources).retain(|resource| resource.type_name == "harness_pipeline_execution");
    workspace.set_state(&state)?;
    workspace.write("import.tf", imports.concat())
}

/// The addresses of the samples that `run` leaves as they are.
pub fn unchanged(run: &Run) -> Vec<String> {
    let addresses = SAMPLES.iter().map(Sample::address);
    addresses
        .filter(|address| run.action(address) == Action::NoOp)
        .collect()
}

#[test]
fn every_argument_that_is_yaml_has_a_sample() {
    fn collect(block: &Block, found: &mut Vec<&'static str>) {
        for field in block.fields.iter().filter(|field| field.is_argument()) {
            let refusal = field
                .shape
                .check
                .and_then(|check| check("a: 1\na: 2").err());
            if refusal.is_some_and(|error| error.to_string().contains("The YAML")) {
                found.push(field.name);
            }
            field
                .shape
                .block()
                .into_iter()
                .for_each(|inner| collect(inner, found));
        }
    }
    let mut declared = BTreeSet::from(["harness_yaml_config.content".to_owned()]);
    for kind in crate::engine().catalog.resources.values() {
        let mut arguments = Vec::new();
        collect(&kind.block, &mut arguments);
        let name = kind.name.replace("harness_platform_", "harness_");
        declared.extend(
            arguments
                .iter()
                .map(|argument| format!("{name}.{argument}")),
        );
    }
    assert_eq!(declared, SAMPLES.iter().map(Sample::address).collect());
}
