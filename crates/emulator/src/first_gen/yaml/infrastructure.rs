//! The kinds of infrastructure that a definition can hold.

use serde_json::{Value, json};

use super::shape::Keys;
use super::shape::Shape::{Choice, Count, Credential, Flag, List, Map, Name, Text, TextMap};
use crate::first_gen::account::Account;
use crate::first_gen::failure::{Failure, Outcome, fail_if, refuse_if};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;

struct Infrastructure {
    name: &'static str,
    cloud_provider: &'static str,
    deployments: &'static str,
    keys: &'static [Keys],
    /// The keys that a provisioner can supply. `!` marks a needed one, and `*` allows any.
    expressions: &'static str,
}

const KUBERNETES: Keys = ("namespace releaseName clusterName", Text);

#[rustfmt::skip]
const INFRASTRUCTURES: &[Infrastructure] = &[
    Infrastructure {
        name: "DIRECT_KUBERNETES", cloud_provider: "KUBERNETES_CLUSTER", deployments: "KUBERNETES HELM",
        keys: &[KUBERNETES],
        expressions: "namespace releaseName",
    },
    Infrastructure {
        name: "GCP_KUBERNETES", cloud_provider: "GCP", deployments: "KUBERNETES HELM",
        keys: &[KUBERNETES],
        expressions: "clusterName! namespace! releaseName",
    },
    Infrastructure {
        name: "AZURE_KUBERNETES", cloud_provider: "AZURE", deployments: "KUBERNETES HELM",
        keys: &[KUBERNETES, ("resourceGroup subscriptionId", Text)],
        expressions: "",
    },
    Infrastructure {
        name: "AWS_SSH", cloud_provider: "AWS", deployments: "SSH WINRM",
        keys: &[
            ("region hostConnectionType hostNameConvention loadBalancerName autoScalingGroupName", Text),
            ("hostConnectionAttrsName", Credential),
            ("useAutoScalingGroup setDesiredCapacity usePublicDns", Flag),
            ("desiredCapacity", Count),
            ("awsInstanceFilter", Map(&[("vpcIds", List(&Text)), ("tags", List(&Map(&[("key value", Text)])))])),
        ],
        expressions: "autoScalingGroupName tags region vpcIds loadBalancerId",
    },
    Infrastructure {
        name: "AWS_AMI", cloud_provider: "AWS", deployments: "AMI",
        keys: &[
            ("region autoScalingGroupName hostNameConvention spotinstElastiGroupJson", Text),
            ("amiDeploymentType", Choice("AWS_ASG SPOTINST")),
            ("classicLoadBalancers targetGroupArns stageClassicLoadBalancers stageTargetGroupArns", List(&Text)),
            ("spotinstCloudProviderName", Name(Kind::CloudProvider)),
            ("asgIdentifiesWorkload useTrafficShift", Flag),
        ],
        expressions: "region! autoScalingGroupName classicLoadBalancers targetGroupArns stageClassicLoadBalancers stageTargetGroupArns",
    },
    Infrastructure {
        name: "AWS_ECS", cloud_provider: "AWS", deployments: "ECS",
        keys: &[
            ("region clusterName launchType vpcId executionRole", Text),
            ("subnetIds securityGroupIds", List(&Text)),
            ("assignPublicIp", Flag),
        ],
        expressions: "region! clusterName! vpcId subnetIds securityGroupIds executionRole",
    },
    Infrastructure {
        name: "AWS_AWS_LAMBDA", cloud_provider: "AWS", deployments: "AWS_LAMBDA",
        keys: &[("region iamRole vpcId", Text), ("subnetIds securityGroupIds", List(&Text))],
        expressions: "region! role! vpcId subnetIds securityGroupIds",
    },
    Infrastructure {
        name: "AWS_AWS_CODEDEPLOY", cloud_provider: "AWS", deployments: "AWS_CODEDEPLOY",
        keys: &[("region applicationName deploymentGroup deploymentConfig hostNameConvention", Text)],
        expressions: "",
    },
    Infrastructure {
        name: "AZURE_VMSS", cloud_provider: "AZURE", deployments: "AZURE_VMSS",
        keys: &[
            ("subscriptionId resourceGroupName baseVMSSName userName vmssAuthType vmssDeploymentType", Text),
            ("hostConnectionAttrs", Name(Kind::SshCredential)),
            ("passwordSecretTextName", Name(Kind::EncryptedText)),
        ],
        expressions: "",
    },
    Infrastructure {
        name: "AZURE_WEBAPP", cloud_provider: "AZURE", deployments: "AZURE_WEBAPP",
        keys: &[("subscriptionId resourceGroup", Text)],
        expressions: "",
    },
    Infrastructure {
        name: "PCF_PCF", cloud_provider: "PCF", deployments: "PCF",
        keys: &[("organization space", Text), ("routeMaps tempRouteMap", List(&Text))],
        expressions: "",
    },
    Infrastructure {
        name: "PHYSICAL_DATA_CENTER_SSH", cloud_provider: "PHYSICAL_DATA_CENTER", deployments: "SSH",
        keys: &[("hostNames", List(&Text)), ("hostConnectionAttrsName", Name(Kind::SshCredential)), ("loadBalancerName", Text)],
        expressions: "hostArrayPath! hostname! *",
    },
    Infrastructure {
        name: "PHYSICAL_DATA_CENTER_WINRM", cloud_provider: "PHYSICAL_DATA_CENTER", deployments: "WINRM",
        keys: &[("hostNames", List(&Text)), ("winRmConnectionAttributesName", Name(Kind::WinrmCredential)), ("loadBalancerName", Text)],
        expressions: "",
    },
    Infrastructure {
        name: "CUSTOM", cloud_provider: "CUSTOM", deployments: "CUSTOM",
        keys: &[("deploymentTypeTemplateVersion", Text), ("infraVariables", List(&Map(&[("name value", Text)])))],
        expressions: "",
    },
];

fn infrastructure(name: &str) -> Outcome<&'static Infrastructure> {
    let found = INFRASTRUCTURES
        .iter()
        .find(|infrastructure| infrastructure.name == name);
    found.ok_or_else(|| {
        Failure::invalid_request(format!(
            "Could not resolve type id '{name}' as a kind of infrastructure"
        ))
    })
}

pub fn keys(name: &str) -> Outcome<Vec<Keys>> {
    let infrastructure = infrastructure(name)?;
    let mut keys = vec![("type", Text)];
    if name != "CUSTOM" {
        keys.push(("cloudProviderName", Name(Kind::CloudProvider)));
    }
    if !infrastructure.expressions.is_empty() {
        keys.push(("expressions", TextMap));
    }
    keys.extend(infrastructure.keys);
    Ok(keys)
}

pub fn check(account: &Account, fields: &mut Value, old: Option<&Value>) -> Outcome {
    let first = |fields: &Value| fields.list("infrastructure").first().cloned();
    let mut item =
        first(fields).ok_or_else(|| Failure::invalid_request("Infrastructure can not be empty"))?;
    if let Some(old) = old {
        for (key, title) in [
            ("deploymentType", "Deployment Type"),
            ("cloudProviderType", "Cloud Provider Type"),
        ] {
            refuse_if(
                old.at(key) != fields.at(key),
                format!("{title} is immutable"),
            )?;
        }
        let old = first(old).unwrap_or_default();
        for key in ["asgIdentifiesWorkload", "useTrafficShift"] {
            refuse_if(
                old.flag(key) != item.flag(key),
                format!("{key} is immutable"),
            )?;
        }
    }

    let kind = infrastructure(item.string("type"))?;
    let fits = kind.cloud_provider == fields.string("cloudProviderType")
        && kind
            .deployments
            .split(' ')
            .any(|deployment| deployment == fields.string("deploymentType"));
    refuse_if(
        !fits,
        "Invalid CloudProvider and Deployment type combination",
    )?;
    if kind.name != "CUSTOM" {
        check_cloud_provider(account, kind, item.string("cloudProviderName"))?;
    }
    if fields.present("provisioner").is_some() {
        check_expressions(kind, &mut item)?;
    }

    match kind.name {
        "DIRECT_KUBERNETES" | "GCP_KUBERNETES" if item.text("namespace").is_none() => {
            item.set("namespace", "default")
        }
        "AWS_SSH" => {
            fail_if(
                item.present("hostConnectionAttrsName").is_none(),
                "Connection Attribute with name null does not exist",
            )?;
            item.merge(json!({"setDesiredCapacity": false, "usePublicDns": false}));
        }
        "AWS_AMI" if item.string("amiDeploymentType") == "SPOTINST" => fail_if(
            item.present("spotinstCloudProviderName").is_none(),
            "SettingAttribute can't be found for Name:null",
        )?,
        "AWS_AMI" => drop(item.unset("spotinstCloudProviderName")),
        "AZURE_VMSS" if item.string("vmssAuthType") == "SSH_PUBLIC_KEY" => fail_if(
            item.present("hostConnectionAttrs").is_none(),
            "Public Key is NULL",
        )?,
        "AZURE_VMSS" => drop(item.unset("hostConnectionAttrs")),
        _ => {}
    }
    if matches!(kind.name, "DIRECT_KUBERNETES" | "GCP_KUBERNETES") && has_expressions(&item) {
        item.unset("releaseName");
    }
    fields.set("infrastructure", vec![item]);
    Ok(())
}

fn check_cloud_provider(account: &Account, kind: &Infrastructure, id: &str) -> Outcome {
    let provider = account.find(Kind::CloudProvider, id);
    let provider = &provider
        .ok_or_else(|| Failure::general("Cloud Provider with name null does not exist"))?
        .fields;
    refuse_if(
        provider.string("type") != kind.cloud_provider,
        format!("The cloud provider is not of type {}", kind.cloud_provider),
    )?;
    refuse_if(
        provider.flag("useDelegateSelectors"),
        "Infrastructure Definition Using a GCP Cloud Provider Inheriting from Delegate is not yet supported",
    )
}

fn has_expressions(item: &Value) -> bool {
    item.at("expressions")
        .as_object()
        .is_some_and(|expressions| !expressions.is_empty())
}

fn check_expressions(kind: &Infrastructure, item: &mut Value) -> Outcome {
    refuse_if(
        !has_expressions(item),
        "Expressions can't be empty with provisioner",
    )?;
    let listed = || kind.expressions.split(' ');
    let also_needed: &[&str] = match kind.name {
        "AWS_SSH" if item.flag("useAutoScalingGroup") => &["autoScalingGroupName"],
        "AWS_SSH" => &["tags"],
        "AWS_AMI" if item.string("amiDeploymentType") != "SPOTINST" => &["autoScalingGroupName"],
        "AWS_ECS" if item.string("launchType") == "FARGATE" => {
            &["vpcId", "subnetIds", "securityGroupIds", "executionRole"]
        }
        _ => &[],
    };
    for key in listed()
        .filter_map(|key| key.strip_suffix('!'))
        .chain(also_needed.iter().copied())
    {
        refuse_if(
            item.at("expressions").text(key).is_none(),
            format!("An expression for {key} is required"),
        )?;
    }
    if let Some(Value::Object(expressions)) = item.get_mut("expressions") {
        expressions.retain(|key, _| {
            listed().any(|known| known == "*" || known.trim_end_matches('!') == key)
        });
    }
    Ok(())
}
