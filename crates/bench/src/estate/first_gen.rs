//! 300 objects in 10 applications.

use super::{Estate, Kind};

const APPLICATIONS: usize = 10;
const BY_GRAPHQL: [(&Kind, usize); 4] = [
    (&APPLICATION, 1),
    (&SECRET, 10),
    (&GROUP, 4),
    (&CONNECTOR, 3),
];
const BY_YAML: [(&Kind, usize); 3] = [(&SERVICE, 6), (&ENVIRONMENT, 4), (&WORKFLOW, 2)];

pub fn first_gen() -> Estate {
    Estate {
        provider: "harness",
        groups: APPLICATIONS,
        preamble: "data \"harness_secret_manager\" \"default\" { default = true }\n".to_owned(),
        kinds: [&BY_GRAPHQL[..], &BY_YAML].concat(),
    }
}

/// One for each object that is a YAML file, and one for each application.
pub fn files_and_trees() -> usize {
    APPLICATIONS * (BY_YAML.iter().map(|(_, each)| each).sum::<usize>() + 1)
}

const APPLICATION: Kind = Kind {
    type_name: "harness_application",
    after: &[],
    body: r#"name = "estate_{group}""#,
};

const SECRET: Kind = Kind {
    type_name: "harness_encrypted_text",
    after: &[],
    body: r#"
        name              = "secret_{group}_{n}"
        value             = "correct-horse-battery"
        secret_manager_id = data.harness_secret_manager.default.id"#,
};

const GROUP: Kind = Kind {
    type_name: "harness_user_group",
    after: &[],
    body: r#"name = "group_{group}_{n}""#,
};

const CONNECTOR: Kind = Kind {
    type_name: "harness_git_connector",
    after: &[],
    body: r#"
        name               = "git_{group}_{n}"
        url                = "https://github.com/example/shop"
        url_type           = "REPO"
        branch             = "main"
        username           = "deploy"
        password_secret_id = harness_encrypted_text.estate[count.index].id"#,
};

const SERVICE: Kind = Kind {
    type_name: "harness_service_kubernetes",
    after: &[],
    body: r#"
        app_id = harness_application.estate["{group}"].id
        name   = "service_{n}""#,
};

const ENVIRONMENT: Kind = Kind {
    type_name: "harness_environment",
    after: &[],
    body: r#"
        app_id = harness_application.estate["{group}"].id
        name   = "environment_{n}"
        type   = "NON_PROD""#,
};

const WORKFLOW: Kind = Kind {
    type_name: "harness_yaml_config",
    after: &[],
    body: r#"
        app_id  = harness_application.estate["{group}"].id
        path    = "Setup/Applications/estate_{group}/Workflows/build_{n}.yaml"
        content = "harnessApiVersion: '1.0'\ntype: BUILD\ntemplatized: false\n""#,
};
