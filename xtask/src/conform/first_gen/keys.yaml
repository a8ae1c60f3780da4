# The keys that FirstGen's server knows, by `type`. It drops any other in silence.
#
# A key with no value holds a scalar or a list of them. One with a mapping holds those keys, or a
# list of such. Otherwise it is one of:
#   labels          a mapping whose keys are the user's
#   undescribed     content that is listed in the report, and not checked
#   infrastructure  a list whose items have a `type` from `infrastructure` below

# Paths at which only the types of `files` can stand.
closed_paths:
  - Setup/Cloud Providers/*
  - Setup/Applications/*/Services/*/Index.yaml
  - Setup/Applications/*/Environments/*/Index.yaml
  - Setup/Applications/*/Environments/*/Infrastructure Definitions/*
  - Setup/Applications/*/Environments/*/Values/Index.yaml
  - Setup/Applications/*/Environments/*/Values/Services/*/Index.yaml
  - Setup/Applications/*/Provisioners/*

files:
  PHYSICAL_DATA_CENTER:
    usageRestrictions: &scope
      appEnvRestrictions:
        appFilter: {filterType, entityNames}
        envFilter: {filterTypes, entityNames}
  AWS: {
    accessKey, accessKeySecretId, secretKey, useEc2IamCredentials, useIRSA, tag, defaultRegion,
    assumeCrossAccountRole, crossAccountAttributes: {crossAccountRoleArn, externalId},
    usageRestrictions: *scope }
  AZURE: {clientId, tenantId, key, azureEnvironmentType, usageRestrictions: *scope}
  GCP: {
    serviceAccountKeyFileContent, useDelegateSelectors, delegateSelectors, skipValidation,
    usageRestrictions: *scope }
  KUBERNETES_CLUSTER: {
    useKubernetesDelegate, delegateSelectors, skipValidation, masterUrl, authType,
    username, usernameSecretId, password, serviceAccountToken,
    caCert, clientCert, clientKey, clientKeyPassphrase, clientKeyAlgo,
    oidcIdentityProviderUrl, oidcUsername, oidcPassword, oidcClientId, oidcSecret, oidcScopes,
    oidcGrantType, usageRestrictions: *scope }
  PCF: {endpointUrl, username, usernameSecretId, password, skipValidation, usageRestrictions: *scope}
  SPOT_INST: {spotInstAccountId, spotInstToken, usageRestrictions: *scope}

  SERVICE: {
    description, tags: labels, configMapYaml, artifactType, deploymentType, helmVersion,
    cfCliVersion, applicationStack, deploymentTypeTemplateUri,
    configVariables: &variable {name, value, valueType} }
  ENVIRONMENT: {
    description, tags: labels, configMapYaml, environmentType,
    variableOverrides: {name, serviceName, value, valueType} }
  APPLICATION_MANIFEST_VALUES_ENV_OVERRIDE: &values
    storeType:
    gitFileConfig: &git {connectorName, repoName, filePath, useBranch, branch, commitId}
  APPLICATION_MANIFEST_VALUES_ENV_SERVICE_OVERRIDE: *values
  INFRA_DEFINITION: {
    cloudProviderType, deploymentType, scopedServices, provisioner, deploymentTypeTemplateUri,
    infrastructure: infrastructure }

  # The server drops the variables of these two.
  TERRAFORM: {
    description, tags: labels, sourceRepoSettingName, repoName, path, sourceRepoBranch, commitId,
    secretMangerName, skipRefreshBeforeApplyingPlan, sourceType, awsSourceConfigName, s3URI }
  TERRAGRUNT: {
    description, tags: labels, sourceRepoSettingName, repoName, path, sourceRepoBranch, commitId,
    secretMangerName, skipRefreshBeforeApplyingPlan }
  CLOUD_FORMATION: {
    description, tags: labels, variables: *variable,
    sourceType, templateBody, templateFilePath,
    gitFileConfig: &git_by_id {connectorId, repoName, filePath, useBranch, branch, commitId} }
  SHELL_SCRIPT: {description, tags: labels, variables: *variable, scriptBody}
  ARM: {
    description, tags: labels, variables: *variable,
    resourceType, scopeType, sourceType, templateBody, gitFileConfig: *git_by_id }

  BASIC: &workflow {
    description, tags: labels, envName, templatized, concurrencyStrategy,
    templateExpressions: undescribed, userVariables: undescribed,
    preDeploymentSteps: undescribed, phases: undescribed, rollbackPhases: undescribed,
    postDeploymentSteps: undescribed, failureStrategies: undescribed,
    notificationRules: undescribed }
  ROLLING: *workflow
  BLUE_GREEN: *workflow
  CANARY: *workflow
  MULTI_SERVICE: *workflow
  BUILD: *workflow

infrastructure:
  DIRECT_KUBERNETES: {
    cloudProviderName, namespace, releaseName, clusterName, expressions: {namespace, releaseName} }
  GCP_KUBERNETES: {
    cloudProviderName, namespace, releaseName, clusterName,
    expressions: {clusterName, namespace, releaseName} }
  AZURE_KUBERNETES: {
    cloudProviderName, namespace, releaseName, clusterName, resourceGroup, subscriptionId }
  AWS_SSH: {
    cloudProviderName, region, hostConnectionAttrsName, hostConnectionType, hostNameConvention,
    loadBalancerName, useAutoScalingGroup, autoScalingGroupName, desiredCapacity,
    setDesiredCapacity, usePublicDns, awsInstanceFilter: {vpcIds, tags: {key, value}},
    expressions: {autoScalingGroupName, tags, region, vpcIds, loadBalancerId} }
  AWS_AMI: {
    cloudProviderName, region, amiDeploymentType, autoScalingGroupName, hostNameConvention,
    classicLoadBalancers, targetGroupArns, stageClassicLoadBalancers, stageTargetGroupArns,
    spotinstCloudProviderName, spotinstElastiGroupJson, asgIdentifiesWorkload, useTrafficShift,
    expressions: {
      region, autoScalingGroupName,
      classicLoadBalancers, targetGroupArns, stageClassicLoadBalancers, stageTargetGroupArns } }
  AWS_ECS: {
    cloudProviderName, region, clusterName, launchType, vpcId, subnetIds, securityGroupIds,
    executionRole, assignPublicIp,
    expressions: {region, clusterName, vpcId, subnetIds, securityGroupIds, executionRole} }
  AWS_AWS_LAMBDA: {
    cloudProviderName, region, iamRole, vpcId, subnetIds, securityGroupIds,
    expressions: {region, role, vpcId, subnetIds, securityGroupIds} }
  AWS_AWS_CODEDEPLOY: {
    cloudProviderName, region, applicationName, deploymentGroup, deploymentConfig,
    hostNameConvention }
  AZURE_VMSS: {
    cloudProviderName, subscriptionId, resourceGroupName, baseVMSSName, userName, vmssAuthType,
    hostConnectionAttrs, passwordSecretTextName, vmssDeploymentType }
  AZURE_WEBAPP: {cloudProviderName, subscriptionId, resourceGroup}
  PCF_PCF: {cloudProviderName, organization, space, routeMaps, tempRouteMap}
  PHYSICAL_DATA_CENTER_SSH: {
    cloudProviderName, hostNames, hostConnectionAttrsName, loadBalancerName, expressions: labels }
  PHYSICAL_DATA_CENTER_WINRM: {
    cloudProviderName, hostNames, winRmConnectionAttributesName, loadBalancerName }
  CUSTOM: {deploymentTypeTemplateVersion, infraVariables: {name, value}}
