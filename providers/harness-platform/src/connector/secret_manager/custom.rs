use harness_platform_api::{Address, Api, Operations};
use provider_core::{
    Block, Choice, Codec, Document, DocumentExt, Json, Resource, Result, Undeclared, codec,
};

use crate::common::{objects_at, objects_in, without};
use crate::connector::{Connector, SecretRef};
use crate::rest::Rest;

use crate::connector::parts::Delegates;
use crate::to;

/// Reads secrets from anywhere, with the script of a secret manager template.
#[derive(Resource)]
#[tf(
    name = "harness_connector_custom_secret_manager",
    data_source(delegate_selectors)
)]
#[tf(is = "type = CustomSecretManager", under = "spec")]
pub struct Custom {
    #[tf(flatten)]
    connector: Connector,
    /// The kind of connector. There is only one value.
    #[tf(at = "/type", default = "CustomSecretManager")]
    r#type: ConnectorType,
    /// The template that holds the script, such as `account.read_secret`.
    #[tf(at = "template.templateRef", refers_to = to::TEMPLATE)]
    template_ref: String,
    /// The version of that template.
    #[tf(at = "template.versionLabel")]
    version_label: String,
    /// Values for the template's inputs. A new connector needs one for each.
    #[tf(at = "template.templateInputs", read_at = "/inputBlocks", with = JOINED)]
    template_inputs: Vec<Inputs>,
    /// Runs the script on the delegate itself, and not on `target_host`.
    #[tf(default = true)]
    on_delegate: bool,
    /// The machine on which the delegate runs the script, over SSH.
    #[tf(at = "host")]
    target_host: Option<String>,
    /// The SSH key secret for that machine.
    #[tf(at = "connectorRef")]
    ssh_secret_ref: Option<SecretRef>,
    /// The folder on that machine in which the script runs.
    working_directory: Option<String>,
    /// How long the script may run, in seconds.
    #[tf(server_default)]
    timeout: Option<i64>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}

#[derive(Choice)]
enum ConnectorType {
    CustomSecretManager,
}

#[derive(Block)]
struct Inputs {
    /// A variable of the script's environment.
    #[tf(at = "environmentVariables")]
    environment_variable: Vec<Variable>,
}

#[derive(Block)]
struct Variable {
    /// Its name in the template.
    name: String,
    /// `String`, or `Secret` if `value` names a secret.
    r#type: String,
    /// The value that the connection is tested with.
    #[tf(refers_to = to::SECRET_IF_TYPE)]
    value: String,
    /// Uses the value for every secret too, so that a secret does not give its own.
    #[tf(at = "useAsDefault", default = false)]
    default: bool,
}

const VARIABLES: &str = "environmentVariables";

/// Harness has one list for the variables of all `template_inputs` blocks.
const JOINED: Codec = Codec {
    encode: |blocks| {
        let blocks = blocks.as_array().into_iter().flatten();
        let lists = blocks.filter_map(|block| block.get(VARIABLES)?.as_array());
        Ok(block_of(lists.flatten().cloned()))
    },
    decode: codec::unchanged,
};

fn block_of(variables: impl Iterator<Item = Json>) -> Json {
    Json::from_iter([(VARIABLES, variables.collect::<Json>())])
}

impl Custom {
    /// A script that runs on the delegate needs no host, and the Go provider sends none for it.
    fn with_unused_host(&self, mut connector: Document) -> Document {
        let is_on_delegate = connector.at("spec.onDelegate") == Some(&Json::Bool(true));
        for (held, place) in [
            (self.target_host.as_deref(), "spec.host"),
            (self.ssh_secret_ref.as_deref(), "spec.connectorRef"),
            (self.working_directory.as_deref(), "spec.workingDirectory"),
        ] {
            if is_on_delegate && connector.text_at(place).is_none() {
                connector.put(place, held);
            }
        }
        connector
    }

    /// Deals that list out to blocks of the sizes that we hold. Any more make a block of their own.
    fn with_input_blocks(&self, mut connector: Document) -> Document {
        let listed = connector.at("spec.template.templateInputs.environmentVariables");
        let listed = listed.and_then(Json::as_array).into_iter().flatten();
        let mut variables = listed.cloned().peekable();
        let mut blocks: Vec<_> = (self.template_inputs.iter())
            .map(|held| block_of(variables.by_ref().take(held.environment_variable.len())))
            .collect();
        if variables.peek().is_some() {
            blocks.push(block_of(variables));
        }
        connector.put("inputBlocks", blocks);
        connector
    }
}

impl Rest for Custom {
    const OPERATIONS: Operations = Connector::OPERATIONS;
    const CREATE_RETURNS_OBJECT: bool = false;
    const UNDECLARED: Undeclared = Connector::UNDECLARED;

    fn address(&self) -> Address {
        self.connector.address()
    }

    fn normalize(&self, item: Document) -> Document {
        self.with_unused_host(self.with_input_blocks(item))
    }

    async fn after_create(&self, api: &Api, body: Document) -> Result<()> {
        self.connector.after_create(api, body).await
    }

    /// A template may have more inputs than variables, and a variable more than its arguments.
    fn preserve(&self, current: &Document, body: &mut Document) {
        const INPUTS: &str = "spec.template.templateInputs";
        let stays = |path| current.at(path) == body.at(path);
        let is_same = stays("spec.template.templateRef") && stays("spec.template.versionLabel");
        let Some(held) = current
            .at(INPUTS)
            .and_then(Json::as_object)
            .filter(|_| is_same)
        else {
            return;
        };
        let mut inputs = body.take_object(INPUTS).unwrap_or_default();
        for variable in objects_in(&mut inputs, VARIABLES) {
            let old =
                objects_at(held, VARIABLES).find(|old| old.get("name") == variable.get("name"));
            let declared = ["name", "type", "value", "useAsDefault"];
            variable.extend(without(&declared, old.cloned().unwrap_or_default()));
        }
        inputs.extend(without(&[VARIABLES], held.clone()));
        if !inputs.is_empty() {
            body.put(INPUTS, inputs);
        }
    }

    async fn update(&self, api: &Api, body: Document, prior: &Self) -> Result<Option<Document>> {
        let updated = self.connector.update(api, body, &prior.connector).await?;
        Ok(updated.map(|updated| self.with_input_blocks(updated)))
    }
}
