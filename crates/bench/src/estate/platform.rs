//! The platform estates. They use the Go provider's type names, which the peer needs.

use super::{Estate, Kind};

/// 1,000 objects in 10 projects. These are the types within a project that at least 9 of 48 public
/// repositories declare, in proportion to how many do.
pub fn mix() -> Estate {
    let kinds = [
        (&PIPELINE, 13),
        (&SERVICE, 13),
        (&ENVIRONMENT, 12),
        (&INFRASTRUCTURE, 9),
        (&SECRET, 8),
        (&KUBERNETES, 8),
        (&TEMPLATE, 8),
        (&GITHUB, 7),
        (&AWS, 6),
        (&TRIGGER, 5),
        (&GROUP, 5),
        (&ASSIGNMENT, 5),
    ];
    in_projects(10, &kinds)
}

/// 1,000 objects in 10 projects.
pub fn plain() -> Estate {
    in_projects(10, &[(&SECRET, 33), (&KUBERNETES, 33), (&ENVIRONMENT, 33)])
}

/// 10 objects.
pub fn few() -> Estate {
    in_projects(1, &[(&SECRET, 3), (&KUBERNETES, 3), (&PIPELINE, 3)])
}

pub fn one() -> Estate {
    in_projects(1, &[])
}

fn in_projects(groups: usize, kinds: &[(&'static Kind, usize)]) -> Estate {
    Estate {
        provider: "harness-platform",
        groups,
        preamble: String::new(),
        kinds: [&[(&PROJECT, 1)], kinds].concat(),
    }
}

const PROJECT: Kind = Kind {
    type_name: "harness_platform_project",
    after: &[],
    body: r#"
        org_id = "default"
        identifier = "estate_{group}"
        name = "estate_{group}""#,
};

/// The body of an object that is in a project, and is called `<prefix>_<number>`.
macro_rules! named {
    ($prefix:literal, $rest:literal) => {
        concat!(
            "org_id = \"default\"\nproject_id = \"estate_{group}\"\n",
            "identifier = \"",
            $prefix,
            "_{n}\"\nname = \"",
            $prefix,
            "_{n}\"",
            $rest
        )
    };
}

const PIPELINE: Kind = Kind {
    type_name: "harness_platform_pipeline",
    after: &[&PROJECT],
    body: named!(
        "pipeline",
        r#"
        yaml = <<-YAML
          pipeline:
            orgIdentifier: default
            projectIdentifier: estate_{group}
            identifier: pipeline_{n}
            name: pipeline_{n}
            stages:
              - stage:
                  identifier: smoke
                  name: Smoke test
                  type: Custom
                  spec:
                    execution:
                      steps:
                        - step:
                            identifier: probe
                            name: Probe
                            type: Http
                            timeout: 30s
                            spec:
                              method: GET
                              url: https://shop.example.com/health
        YAML"#
    ),
};

const SERVICE: Kind = Kind {
    type_name: "harness_platform_service",
    after: &[&PROJECT],
    body: named!(
        "service",
        r#"
        yaml = <<-YAML
          service:
            orgIdentifier: default
            projectIdentifier: estate_{group}
            identifier: service_{n}
            name: service_{n}
            serviceDefinition:
              type: Kubernetes
              spec:
                variables:
                  - name: replicas
                    type: String
                    value: "2"
        YAML"#
    ),
};

const ENVIRONMENT: Kind = Kind {
    type_name: "harness_platform_environment",
    after: &[&PROJECT],
    body: named!(
        "environment",
        r#"
        type = "PreProduction""#
    ),
};

const INFRASTRUCTURE: Kind = Kind {
    type_name: "harness_platform_infrastructure",
    after: &[&ENVIRONMENT],
    body: named!(
        "infrastructure",
        r#"
        env_id = "environment_{parent}"
        type = "KubernetesDirect"
        deployment_type = "Kubernetes"
        yaml = <<-YAML
          infrastructureDefinition:
            orgIdentifier: default
            projectIdentifier: estate_{group}
            identifier: infrastructure_{n}
            name: infrastructure_{n}
            environmentRef: environment_{parent}
            deploymentType: Kubernetes
            type: KubernetesDirect
            spec:
              connectorRef: <+input>
              namespace: shop
              releaseName: release-<+INFRA_KEY_SHORT_ID>
        YAML"#
    ),
};

const SECRET: Kind = Kind {
    type_name: "harness_platform_secret_text",
    after: &[&PROJECT],
    body: named!(
        "secret",
        r#"
        secret_manager_identifier = "harnessSecretManager"
        value_type = "Inline"
        value = "correct-horse-battery""#
    ),
};

const KUBERNETES: Kind = Kind {
    type_name: "harness_platform_connector_kubernetes",
    after: &[&PROJECT],
    body: named!(
        "cluster",
        r#"
        inherit_from_delegate {
          delegate_selectors = ["in-cluster"]
        }"#
    ),
};

const GITHUB: Kind = Kind {
    type_name: "harness_platform_connector_github",
    after: &[&SECRET],
    body: named!(
        "github",
        r#"
        url = "https://github.com/example/shop"
        connection_type = "Repo"
        credentials {
          http {
            username = "shop-bot"
            token_ref = "secret_0"
          }
        }"#
    ),
};

const AWS: Kind = Kind {
    type_name: "harness_platform_connector_aws",
    after: &[&PROJECT],
    body: named!(
        "aws",
        r#"
        execute_on_delegate = true
        inherit_from_delegate {
          delegate_selectors = ["in-cluster"]
        }"#
    ),
};

const TEMPLATE: Kind = Kind {
    type_name: "harness_platform_template",
    after: &[&PROJECT],
    body: named!(
        "template",
        r#"
        version = "v1"
        template_yaml = <<-YAML
          template:
            orgIdentifier: default
            projectIdentifier: estate_{group}
            identifier: template_{n}
            name: template_{n}
            versionLabel: v1
            type: Step
            spec:
              type: Http
              timeout: 30s
              spec:
                method: GET
                url: <+input>
        YAML"#
    ),
};

const TRIGGER: Kind = Kind {
    type_name: "harness_platform_triggers",
    after: &[&PIPELINE],
    body: named!(
        "trigger",
        r#"
        target_id = "pipeline_{parent}"
        yaml = <<-YAML
          trigger:
            orgIdentifier: default
            projectIdentifier: estate_{group}
            identifier: trigger_{n}
            name: trigger_{n}
            pipelineIdentifier: pipeline_{parent}
            enabled: true
            source:
              type: Scheduled
              spec:
                type: Cron
                spec:
                  expression: 0 2 * * *
        YAML"#
    ),
};

const GROUP: Kind = Kind {
    type_name: "harness_platform_usergroup",
    after: &[&PROJECT],
    body: named!("group", ""),
};

const ASSIGNMENT: Kind = Kind {
    type_name: "harness_platform_role_assignments",
    after: &[&GROUP],
    body: r#"
        org_id = "default"
        project_id = "estate_{group}"
        identifier = "assignment_{n}"
        role_identifier = "_project_viewer"
        resource_group_identifier = "_all_project_level_resources"
        principal {
          type = "USER_GROUP"
          identifier = "group_{n}"
        }"#,
};
