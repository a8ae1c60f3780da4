use provider_core::{Block, Choice, Document, DocumentExt, Result, Set, Verbatim};

use super::rules::{CloudProviderType, DeploymentType, Kind, Rules};
use crate::to;

#[derive(Block)]
struct Account {
    /// The AWS cloud provider to deploy with.
    #[tf(refers_to = to::CLOUD_PROVIDER_NAME)]
    cloud_provider_name: String,
    /// The region, such as `eu-west-1`. It is needed unless a provisioner gives it.
    region: Option<String>,
}

impl Account {
    fn rules(&self, deployments: &'static [DeploymentType]) -> Rules {
        Rules::new(CloudProviderType::Aws, deployments)
            .unless_provisioned("region", self.region.is_some())
    }
}

#[derive(Block)]
struct HostNames {
    /// The expression that gives each instance its name in Harness.
    #[tf(at = "hostNameConvention")]
    #[tf(default = "${host.ec2Instance.privateDnsName.split('\\.')[0]}")]
    hostname_convention: String,
}

#[derive(Block)]
struct Network {
    /// The VPC to run in.
    vpc_id: Option<String>,
    /// The subnets to run in.
    subnet_ids: Set<String>,
    /// The security groups to apply.
    security_group_ids: Set<String>,
}

#[derive(Block)]
#[tf(on_send = Self::with_filter)]
pub struct Instances {
    #[tf(flatten)]
    account: Account,
    #[tf(flatten)]
    host_names: HostNames,
    /// The SSH or WinRM credential that signs in to the instances. Harness needs it.
    #[tf(refers_to = to::SSH_CREDENTIAL_NAME)]
    host_connection_attrs_name: Option<String>,
    /// The address at which to reach an instance: `PRIVATE_DNS`, `PUBLIC_DNS`, `PRIVATE_IP` or
    /// `PUBLIC_IP`.
    host_connection_type: String,
    /// The classic load balancer that the instances are behind.
    #[tf(at = "loadBalancerName")]
    loadbalancer_name: Option<String>,
    /// Deploys to the instances of this Auto Scaling group, in place of those that `tag` and
    /// `vpc_ids` select.
    #[tf(at = "autoScalingGroupName", when = "useAutoScalingGroup = true")]
    autoscaling_group_name: Option<String>,
    /// The size of that group. Harness stores it, but its switch for resizing the group cannot be
    /// turned on through the API.
    desired_capacity: Option<i64>,
    /// Selects the instances that have this tag.
    #[tf(at = "awsInstanceFilter.tags")]
    tag: Set<Tag>,
    /// Selects the instances in these VPCs.
    #[tf(at = "awsInstanceFilter.vpcIds")]
    vpc_ids: Set<String>,
}

#[derive(Block)]
struct Tag {
    /// The tag's key in EC2.
    key: String,
    /// The value that it must have.
    value: String,
}

impl Instances {
    pub fn rules(&self, deployments: &'static [DeploymentType], provisioned_group: bool) -> Rules {
        let has_group = provisioned_group || self.autoscaling_group_name.is_some();
        (self.account.rules(deployments))
            .needs_if(has_group, &["autoScalingGroupName"])
            .needs_if(!has_group, &["tags"])
            .takes(&["region", "vpcIds", "loadBalancerId"])
    }

    /// An empty filter selects every instance of the region.
    fn with_filter(&self, body: &mut Document) -> Result<()> {
        body.put("awsInstanceFilter", Document::new());
        Ok(())
    }
}

#[derive(Block)]
pub struct Ami {
    #[tf(flatten)]
    account: Account,
    #[tf(flatten)]
    host_names: HostNames,
    /// Whether AWS or Spot runs the instances.
    ami_deployment_type: AmiDeployment,
    /// The Auto Scaling group whose settings each new group copies.
    #[tf(at = "autoScalingGroupName")]
    autoscaling_group_name: Option<String>,
    /// Tells deployments apart by their base group, so that several can share this definition.
    #[tf(replace)]
    asg_identifies_workload: Option<bool>,
    /// The classic load balancers that take live traffic.
    #[tf(at = "classicLoadBalancers")]
    classic_loadbalancers: Set<String>,
    /// The target groups that take live traffic.
    target_group_arns: Set<String>,
    /// The classic load balancers of the idle side of a blue-green deployment.
    #[tf(at = "stageClassicLoadBalancers")]
    stage_classic_loadbalancers: Set<String>,
    /// The target groups of the idle side of a blue-green deployment.
    stage_target_group_arns: Set<String>,
    /// The Spot cloud provider, for `SPOTINST`.
    #[tf(kept, refers_to = to::CLOUD_PROVIDER_NAME)]
    spotinst_cloud_provider_name: Option<String>,
    /// The Elastigroup's configuration, for `SPOTINST`.
    #[tf(at = "spotinstElastiGroupJson")]
    spotinst_config_json: Option<Verbatim>,
    /// Moves traffic to the new group in steps.
    #[tf(replace, default = false)]
    use_traffic_shift: bool,
}

#[derive(Choice, PartialEq)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum AmiDeployment {
    AwsAsg,
    Spotinst,
}

impl Kind for Ami {
    fn rules(&self) -> Rules {
        let has_group = self.ami_deployment_type == AmiDeployment::AwsAsg;
        (self.account.rules(&[DeploymentType::Ami]))
            .needs(&["region"])
            .needs_if(has_group, &["autoScalingGroupName"])
            .takes(&["classicLoadBalancers", "targetGroupArns"])
            .takes(&["stageClassicLoadBalancers", "stageTargetGroupArns"])
    }
}

#[derive(Block)]
pub struct Ecs {
    #[tf(flatten)]
    account: Account,
    #[tf(flatten)]
    network: Network,
    /// The cluster. It is needed unless a provisioner gives it.
    cluster_name: Option<String>,
    /// What runs the tasks: `EC2` or `FARGATE`.
    launch_type: String,
    /// The ARN of the role with which ECS pulls images and writes logs.
    execution_role: Option<String>,
    /// Gives each task a public address.
    assign_public_ip: Option<bool>,
}

impl Kind for Ecs {
    fn rules(&self) -> Rules {
        let network = ["vpcId", "subnetIds", "securityGroupIds", "executionRole"];
        (self.account.rules(&[DeploymentType::Ecs]))
            .needs(&["region", "clusterName"])
            .needs_if(self.launch_type == "FARGATE", &network)
            .unless_provisioned("cluster_name", self.cluster_name.is_some())
    }
}

#[derive(Block)]
pub struct Lambda {
    #[tf(flatten)]
    account: Account,
    #[tf(flatten)]
    network: Network,
    /// The ARN of the role that the functions run as.
    iam_role: Option<String>,
}

impl Kind for Lambda {
    fn rules(&self) -> Rules {
        (self.account.rules(&[DeploymentType::AwsLambda]))
            .needs(&["region", "role"])
            .takes(&["vpcId", "subnetIds", "securityGroupIds"])
    }
}

#[derive(Block)]
pub struct CodeDeploy {
    /// The AWS cloud provider to deploy with.
    #[tf(refers_to = to::CLOUD_PROVIDER_NAME)]
    cloud_provider_name: String,
    /// The region, such as `eu-west-1`.
    region: String,
    #[tf(flatten)]
    host_names: HostNames,
    /// The application in CodeDeploy.
    application_name: String,
    /// One of that application's deployment groups.
    deployment_group: String,
    /// How fast to roll out, such as `CodeDeployDefault.OneAtATime`.
    deployment_config: Option<String>,
}

impl Kind for CodeDeploy {
    fn rules(&self) -> Rules {
        Rules::new(CloudProviderType::Aws, &[DeploymentType::AwsCodedeploy])
    }
}
