//! What a definition deploys to: its kind, and the outputs of a provisioner that fill it in.

use std::collections::BTreeMap;

use provider_core::{Block, Document, DocumentExt, Result};

use super::rules::{CloudProviderType, DeploymentType, Kind, Rules};
use super::{aws, azure, custom, datacenter, kubernetes, tanzu};
use crate::to;

#[derive(Block)]
#[tf(under = "infrastructure.0", check = Self::check, on_send = Self::use_provisioned_group)]
#[tf(check(Self::check_types, needs(cloud_provider_type, deployment_type)))]
#[tf(all_or_none_of(provisioner_name, expressions))]
#[tf(exactly_one_of(
    kubernetes,
    kubernetes_gcp,
    kubernetes_azure,
    aws_ssh,
    aws_winrm,
    aws_ami,
    aws_ecs,
    aws_lambda,
    aws_codedeploy,
    azure_vmss,
    azure_webapp,
    tanzu,
    datacenter_ssh,
    datacenter_winrm,
    custom
))]
pub struct Target {
    /// The type of the cloud provider that the block names, or `CUSTOM` for `custom`.
    #[tf(replace, at = "/cloudProviderType")]
    cloud_provider_type: CloudProviderType,
    /// The deployment type of the services that are deployed to it.
    #[tf(replace, at = "/deploymentType")]
    deployment_type: DeploymentType,
    /// The provisioner that builds the infrastructure during a workflow.
    #[tf(at = "/provisioner", refers_to = to::PROVISIONER_NAME)]
    provisioner_name: Option<String>,
    /// Maps the provisioner's outputs to settings, as in
    /// `{ namespace = "$${terraform.namespace}" }`. A provisioner needs it. The keys are Harness's
    /// own: each block's description has those that it takes, and a kind with none cannot have a
    /// provisioner.
    expressions: BTreeMap<String, String>,
    /// A Kubernetes cluster that a Kubernetes cloud provider reaches. Its `expressions` may have
    /// `namespace` and `releaseName`.
    #[tf(inline, when = "type = DIRECT_KUBERNETES")]
    kubernetes: Option<kubernetes::Direct>,
    /// A cluster of Google Kubernetes Engine. Its `expressions` need `clusterName` and `namespace`,
    /// and may have `releaseName`.
    #[tf(inline, when = "type = GCP_KUBERNETES")]
    kubernetes_gcp: Option<kubernetes::Gcp>,
    /// A cluster of Azure Kubernetes Service.
    #[tf(inline, when = "type = AZURE_KUBERNETES")]
    kubernetes_azure: Option<kubernetes::Azure>,
    /// EC2 instances that are reached over SSH. Its `expressions` need `autoScalingGroupName` or
    /// `tags`, and may have `region`, `vpcIds` and `loadBalancerId`.
    #[tf(inline, when = "type = AWS_SSH", unless = "/deploymentType = WINRM")]
    aws_ssh: Option<aws::Instances>,
    /// EC2 instances that are reached over WinRM. It takes the same `expressions` as `aws_ssh`.
    #[tf(inline, when = "type = AWS_SSH", unless = "/deploymentType = SSH")]
    aws_winrm: Option<aws::Instances>,
    /// An Auto Scaling group or a Spot Elastigroup that is launched from an AMI. Its `expressions`
    /// need `region` and, for `AWS_ASG`, `autoScalingGroupName`. They may have
    /// `classicLoadBalancers`, `targetGroupArns`, `stageClassicLoadBalancers` and
    /// `stageTargetGroupArns`.
    #[tf(inline, when = "type = AWS_AMI")]
    aws_ami: Option<aws::Ami>,
    /// An ECS cluster. Its `expressions` need `region` and `clusterName`. They may have `vpcId`,
    /// `subnetIds`, `securityGroupIds` and `executionRole`, all of which `FARGATE` needs.
    #[tf(inline, when = "type = AWS_ECS")]
    aws_ecs: Option<aws::Ecs>,
    /// The region, the role and the network of Lambda functions. Its `expressions` need `region` and
    /// `role`, and may have `vpcId`, `subnetIds` and `securityGroupIds`.
    #[tf(inline, when = "type = AWS_AWS_LAMBDA")]
    aws_lambda: Option<aws::Lambda>,
    /// A deployment group of AWS CodeDeploy.
    #[tf(inline, when = "type = AWS_AWS_CODEDEPLOY")]
    aws_codedeploy: Option<aws::CodeDeploy>,
    /// An Azure virtual machine scale set.
    #[tf(inline, when = "type = AZURE_VMSS")]
    azure_vmss: Option<azure::ScaleSet>,
    /// The resource group of Azure web apps.
    #[tf(inline, when = "type = AZURE_WEBAPP")]
    azure_webapp: Option<azure::WebApp>,
    /// A space of Tanzu Application Service.
    #[tf(inline, when = "type = PCF_PCF")]
    tanzu: Option<tanzu::Tanzu>,
    /// Hosts of your own that are reached over SSH. Its `expressions` need `hostArrayPath` and
    /// `hostname`, and may have any other key.
    #[tf(inline, when = "type = PHYSICAL_DATA_CENTER_SSH")]
    datacenter_ssh: Option<datacenter::Ssh>,
    /// Hosts of your own that are reached over WinRM.
    #[tf(inline, when = "type = PHYSICAL_DATA_CENTER_WINRM")]
    datacenter_winrm: Option<datacenter::Winrm>,
    /// Whatever `deployment_template_uri` deploys to.
    #[tf(inline, when = "type = CUSTOM")]
    custom: Option<custom::Custom>,
}

impl Target {
    fn check_types(&self) -> Result<()> {
        (self.kind()).map_or(Ok(()), |(block, rules)| {
            rules.check_types(block, self.cloud_provider_type, self.deployment_type)
        })
    }

    fn check(&self) -> Result<()> {
        let Some((block, rules)) = self.kind() else {
            return Ok(());
        };
        match self.provisioner_name {
            Some(_) => rules.check_expressions(block, &self.expressions),
            None => rules.check_arguments(block),
        }
    }

    /// The block that is set, and its rules.
    fn kind(&self) -> Option<(&'static str, Rules)> {
        let grouped = self.has_provisioned_group();
        let kinds = [
            ("kubernetes", self.kubernetes.as_ref().map(Kind::rules)),
            (
                "kubernetes_gcp",
                self.kubernetes_gcp.as_ref().map(Kind::rules),
            ),
            (
                "kubernetes_azure",
                self.kubernetes_azure.as_ref().map(Kind::rules),
            ),
            (
                "aws_ssh",
                self.aws_ssh
                    .as_ref()
                    .map(|kind| kind.rules(&[DeploymentType::Ssh], grouped)),
            ),
            (
                "aws_winrm",
                self.aws_winrm
                    .as_ref()
                    .map(|kind| kind.rules(&[DeploymentType::Winrm], grouped)),
            ),
            ("aws_ami", self.aws_ami.as_ref().map(Kind::rules)),
            ("aws_ecs", self.aws_ecs.as_ref().map(Kind::rules)),
            ("aws_lambda", self.aws_lambda.as_ref().map(Kind::rules)),
            (
                "aws_codedeploy",
                self.aws_codedeploy.as_ref().map(Kind::rules),
            ),
            ("azure_vmss", self.azure_vmss.as_ref().map(Kind::rules)),
            ("azure_webapp", self.azure_webapp.as_ref().map(Kind::rules)),
            ("tanzu", self.tanzu.as_ref().map(Kind::rules)),
            (
                "datacenter_ssh",
                self.datacenter_ssh.as_ref().map(Kind::rules),
            ),
            (
                "datacenter_winrm",
                self.datacenter_winrm.as_ref().map(Kind::rules),
            ),
            ("custom", self.custom.as_ref().map(Kind::rules)),
        ];
        (kinds.into_iter()).find_map(|(block, rules)| Some((block, rules?)))
    }

    fn has_provisioned_group(&self) -> bool {
        self.expressions.contains_key("autoScalingGroupName")
    }

    fn use_provisioned_group(&self, body: &mut Document) -> Result<()> {
        if (self.aws_ssh.is_some() || self.aws_winrm.is_some()) && self.has_provisioned_group() {
            body.put("infrastructure.0.useAutoScalingGroup", true);
        }
        Ok(())
    }
}
