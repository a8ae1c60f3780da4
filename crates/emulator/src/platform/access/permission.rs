//! The permissions of every module: those in the server's source, in Harness's permissions reference
//! and in published role files. Where these disagree on a level, the widest counts.

use heck::ToTitleCase;
use serde_json::{Value, json};

use super::level;
use crate::platform::Platform;
use crate::platform::call::Call;
use crate::platform::error::Result;

pub(super) type Levels = &'static [&'static str];

pub(super) const ACCOUNT: Levels = &["account"];
pub(super) const ABOVE_PROJECTS: Levels = &["account", "organization"];
pub(super) const ANYWHERE: Levels = &["account", "organization", "project"];

pub(in crate::platform) struct Permission<'a> {
    /// A module and a type of object, such as `core_pipeline`.
    pub subject: &'a str,
    pub action: &'a str,
    pub levels: Levels,
}

impl Permission<'_> {
    pub fn identifier(&self) -> String {
        format!("{}_{}", self.subject, self.action)
    }

    fn view(&self) -> Value {
        let (_, noun) = self.subject.split_once('_').unwrap_or_default();
        json!({"permission": {
            "identifier": self.identifier(), "name": format!("{} {noun}", self.action).to_title_case(),
            "status": "ACTIVE", "includeInAllRoles": false, "allowedScopeLevels": self.levels,
            "resourceType": noun.to_uppercase(), "action": self.action,
        }})
    }
}

pub(in crate::platform) fn all(platform: &Platform) -> impl Iterator<Item = Permission<'_>> {
    let added = (platform.additions.permissions.iter())
        .filter_map(|identifier| identifier.rsplit_once('_'))
        .map(|(subject, action)| (subject, action, ANYWHERE));
    let known: &[(&str, &str, Levels)] = TABLE;
    known
        .iter()
        .copied()
        .chain(added)
        .flat_map(|(subject, actions, levels)| {
            actions.split(' ').map(move |action| Permission {
                subject,
                action,
                levels,
            })
        })
}

pub(super) fn list(call: &mut Call) -> Result {
    let (level, is_unfiltered) = (level(&call.scope()?), call.flag("scopeFilterDisabled"));
    let listed =
        all(call.platform).filter(|permission| is_unfiltered || permission.levels.contains(&level));
    call.ok(listed.map(|permission| permission.view()).collect())
}

/// Subjects, their actions, and where those can be given.
#[rustfmt::skip]
const TABLE: &[(&str, &str, Levels)] = &[
    ("ai_llmgateway", "access", ANYWHERE),
    ("ai_rules", "create delete edit view", ANYWHERE),
    ("ai_workeragent", "create delete edit execute view", ANYWHERE),
    ("artifact_artregistry", "delete deleteartifact downloadartifact edit quarantineartifact uploadartifact view", ANYWHERE),
    ("artifact_firewallexceptions", "approve", ANYWHERE),
    ("ccm_anomalies", "manage view", ACCOUNT),
    ("ccm_anomaliesWhitelistRule", "manage view", ACCOUNT),
    ("ccm_autoStoppingRule", "delete edit view", ACCOUNT),
    ("ccm_budget", "delete edit view", ACCOUNT),
    ("ccm_cloudAssetGovernanceAlert", "delete edit view", ACCOUNT),
    ("ccm_cloudAssetGovernanceEnforcement", "delete edit view", ACCOUNT),
    ("ccm_cloudAssetGovernanceOverview", "view", ACCOUNT),
    ("ccm_cloudAssetGovernanceRule", "delete dryExecute edit execute view", ACCOUNT),
    ("ccm_cloudAssetGovernanceRuleSet", "delete edit view", ACCOUNT),
    ("ccm_clusterOrchestrator", "edit view", ACCOUNT),
    ("ccm_commitmentOrchestrator", "edit view", ACCOUNT),
    ("ccm_costCategory", "delete edit view", ACCOUNT),
    ("ccm_currencyPreference", "edit view", ACCOUNT),
    ("ccm_dataJobStatus", "view", ACCOUNT),
    ("ccm_dataScope", "view", ACCOUNT),
    ("ccm_folder", "delete edit view", ACCOUNT),
    ("ccm_loadBalancer", "delete edit view", ACCOUNT),
    ("ccm_overview", "view", ACCOUNT),
    ("ccm_perspective", "delete edit view", ACCOUNT),
    ("ccm_recommendations", "manage view", ACCOUNT),
    ("ccm_unitCost", "delete edit view", ACCOUNT),
    ("cde_gitspace", "create delete edit use view", ANYWHERE),
    ("cde_infraprovider", "delete edit view", ANYWHERE),
    ("cet_agents", "view", ANYWHERE),
    ("cet_criticalevent", "create delete view", ANYWHERE),
    ("cet_token", "create revoke view", ANYWHERE),
    ("chaos_chaosaction", "delete edit view", ANYWHERE),
    ("chaos_chaosexperiment", "delete edit execute executepipeline view", ANYWHERE),
    ("chaos_chaosfault", "delete edit view", ANYWHERE),
    ("chaos_chaosgameday", "delete edit execute view", ANYWHERE),
    ("chaos_chaoshub", "access delete edit manage view", ANYWHERE),
    ("chaos_chaosimageregistry", "edit view", ANYWHERE),
    ("chaos_chaosinfrastructure", "delete edit view", ANYWHERE),
    ("chaos_chaosprobe", "delete edit verify view", ANYWHERE),
    ("chaos_chaossecuritygovernance", "delete edit view", ANYWHERE),
    ("chaos_drtest", "delete edit view", ANYWHERE),
    ("chaos_environment", "executeChaosExperiment", ANYWHERE),
    ("chi_downtime", "delete edit view", ANYWHERE),
    ("chi_monitoredservice", "delete edit toggle view", ANYWHERE),
    ("chi_slo", "delete edit view", ANYWHERE),
    ("code_repo", "create delete edit push reportCommitCheck review view", ANYWHERE),
    ("core_accessPolicies", "analyze", ANYWHERE),
    ("core_account", "edit view", ACCOUNT),
    ("core_alertSetting", "edit view", ACCOUNT),
    ("core_audit", "view", ANYWHERE),
    ("core_authsetting", "delete edit view", ACCOUNT),
    ("core_banner", "delete edit view", ACCOUNT),
    ("core_branding", "edit", ACCOUNT),
    ("core_certificate", "delete edit view", ANYWHERE),
    ("core_connector", "access delete edit view", ANYWHERE),
    ("core_dashboards", "create delete edit view", ABOVE_PROJECTS),
    ("core_dataSink", "create delete edit view", ACCOUNT),
    ("core_defaultNotificationTemplateSet", "delete edit view", ANYWHERE),
    ("core_delegate", "delete edit view", ANYWHERE),
    ("core_delegateconfiguration", "delete edit view", ANYWHERE),
    ("core_delegatetransactionqueue", "manage view", ANYWHERE),
    ("core_deploymentfreeze", "global manage override", ANYWHERE),
    ("core_environment", "access delete edit rollback view", ANYWHERE),
    ("core_environmentgroup", "access delete edit view", ANYWHERE),
    ("core_file", "access delete edit view", ANYWHERE),
    ("core_gitxWebhooks", "delete edit view", ANYWHERE),
    ("core_governancePolicy", "create delete edit view", ANYWHERE),
    ("core_governancePolicySets", "create delete edit evaluate view", ANYWHERE),
    ("core_inputset", "delete edit view", ANYWHERE),
    ("core_license", "edit view", ACCOUNT),
    ("core_notification", "delete edit view", ANYWHERE),
    ("core_notificationchannel", "delete edit view", ANYWHERE),
    ("core_notificationrule", "delete edit view", ANYWHERE),
    ("core_oidcIdToken", "create", ANYWHERE),
    ("core_organization", "create", ACCOUNT),
    ("core_organization", "delete edit view", ABOVE_PROJECTS),
    ("core_pipeline", "abort create delete edit execute view", ANYWHERE),
    ("core_project", "create", ABOVE_PROJECTS),
    ("core_project", "delete edit move view", ANYWHERE),
    ("core_provider", "delete edit view", ACCOUNT),
    ("core_releases", "create delete edit execute view", ANYWHERE),
    ("core_resourcegroup", "delete edit view", ANYWHERE),
    ("core_role", "delete edit view", ANYWHERE),
    ("core_secret", "access create delete edit view", ANYWHERE),
    ("core_service", "access delete edit view", ANYWHERE),
    ("core_serviceaccount", "delete edit list manageapikey view", ANYWHERE),
    ("core_setting", "edit view", ANYWHERE),
    ("core_smtp", "delete edit view", ACCOUNT),
    ("core_streamingDestination", "delete edit view", ACCOUNT),
    ("core_template", "access copy create delete edit view", ANYWHERE),
    ("core_user", "impersonate invite manage view", ANYWHERE),
    ("core_usergroup", "create delete editMetadata manage manageNotifications manageRoleAssignments manageSCIM manageSSO manageUsers view", ANYWHERE),
    ("core_variable", "delete edit view", ANYWHERE),
    ("dbops_instance", "delete edit view", ANYWHERE),
    ("dbops_schema", "delete edit view", ANYWHERE),
    ("ff_environment", "apiKeyCreate apiKeyDelete apiKeyView edit targetGroupEdit view", ANYWHERE),
    ("ff_featureflag", "configEdit create delete edit rulesEdit toggle view", ANYWHERE),
    ("ff_proxyapikey", "create delete edit rotate view", ABOVE_PROJECTS),
    ("ff_target", "view", ANYWHERE),
    ("ff_targetgroup", "delete edit view", ANYWHERE),
    ("fme_fmeenvironment", "dataExportEdit dataExportView edit sdkApiKeyEdit sdkApiKeyView view", ANYWHERE),
    ("fme_fmeexperiment", "edit view", ANYWHERE),
    ("fme_fmefeatureflag", "archive create delete edit editFlag editTargeting killSwitch unarchive view", ANYWHERE),
    ("fme_fmelargesegment", "edit view", ANYWHERE),
    ("fme_fmemetric", "edit view", ANYWHERE),
    ("fme_fmesegment", "edit view", ANYWHERE),
    ("fme_fmetraffictype", "edit view", ANYWHERE),
    ("gitops_agent", "delete edit view", ANYWHERE),
    ("gitops_application", "delete edit exec resourceaction sync view", ANYWHERE),
    ("gitops_applicationset", "delete edit view", ANYWHERE),
    ("gitops_argoproject", "delete edit view", ANYWHERE),
    ("gitops_cert", "delete edit view", ANYWHERE),
    ("gitops_cluster", "delete edit view", ANYWHERE),
    ("gitops_gpgkey", "delete edit view", ANYWHERE),
    ("gitops_repository", "delete edit view", ANYWHERE),
    ("iac_inventory", "approve delete deletevariable edit editvariable view", ANYWHERE),
    ("iac_playbook", "approve delete deletevariable edit editvariable view", ANYWHERE),
    ("iac_providerregistry", "delete edit view", ANYWHERE),
    ("iac_registry", "delete edit view", ANYWHERE),
    ("iac_variableset", "delete edit view", ANYWHERE),
    ("iac_workspace", "accessstate approve delete deletevariable edit editvariable executeremoteplan view", ANYWHERE),
    ("idp_advancedconfiguration", "delete edit view", ANYWHERE),
    ("idp_aggregationrule", "compute create delete edit view", ANYWHERE),
    ("idp_catalog", "delete edit view", ANYWHERE),
    ("idp_catalogaccesspolicy", "create delete edit view", ANYWHERE),
    ("idp_environmentblueprint", "create delete edit view", ANYWHERE),
    ("idp_idpenvironment", "create delete edit view", ANYWHERE),
    ("idp_idpsettings", "manage", ACCOUNT),
    ("idp_integration", "create delete edit view", ANYWHERE),
    ("idp_layout", "edit view", ANYWHERE),
    ("idp_module", "access", ANYWHERE),
    ("idp_plugin", "delete edit toggle view", ANYWHERE),
    ("idp_scorecard", "delete edit view", ANYWHERE),
    ("idp_team", "delete edit view", ANYWHERE),
    ("idp_workflow", "delete edit execute view", ANYWHERE),
    ("iro_alert", "config edit view", ANYWHERE),
    ("iro_alertrule", "create delete edit", ANYWHERE),
    ("iro_incident", "config edit sendstatusupdate view", ANYWHERE),
    ("iro_iroaccess", "manage", ANYWHERE),
    ("iro_iroescalationpolicy", "create delete edit view", ANYWHERE),
    ("iro_irointegration", "create delete edit view", ANYWHERE),
    ("iro_iromanager", "create delete edit view", ANYWHERE),
    ("iro_iroschedule", "create delete edit view", ANYWHERE),
    ("iro_iroscheduleoverride", "create delete edit view", ANYWHERE),
    ("iro_iroworkspace", "config", ANYWHERE),
    ("iro_metricsource", "create delete edit view", ANYWHERE),
    ("iro_runbook", "delete edit trigger view", ANYWHERE),
    ("iro_servicedirectory", "delete edit managesubscriptions view", ANYWHERE),
    ("iro_thirdpartyintegrations", "delete edit view", ANYWHERE),
    ("load_loadtest", "delete edit view", ANYWHERE),
    ("monitoring_monitoringagent", "create delete edit view", ANYWHERE),
    ("sei_seicanvas", "create delete edit view", ANYWHERE),
    ("sei_seicollections", "create delete edit view", ANYWHERE),
    ("sei_seiconfigurationsettings", "create delete edit view", ACCOUNT),
    ("sei_seidatasettings", "create delete edit view", ACCOUNT),
    ("sei_seiinsights", "create delete edit view", ANYWHERE),
    ("sei_seiinsightscategory", "view", ANYWHERE),
    ("sei_seipanorama", "view", ANYWHERE),
    ("sei_seiprofiles", "create delete edit view", ACCOUNT),
    ("sei_seiteams", "create delete edit view", ANYWHERE),
    ("servicediscovery_networkmap", "create delete edit view", ANYWHERE),
    ("ssca_enforcementexemption", "delete edit review view", ANYWHERE),
    ("ssca_remediationtracker", "close edit view", ANYWHERE),
    ("ssca_scsconfiguration", "create edit view", ANYWHERE),
    ("ssca_scsevidencevault", "download upload view", ANYWHERE),
    ("ssca_scsexternalticket", "create edit view", ANYWHERE),
    ("ssca_scsintegration", "create delete edit view", ANYWHERE),
    ("ssca_scsprcreation", "create edit view", ANYWHERE),
    ("sto_exemption", "approve create view", ANYWHERE),
    ("sto_issue", "edit view", ANYWHERE),
    ("sto_scan", "edit view", ANYWHERE),
    ("sto_testtarget", "approve edit view", ANYWHERE),
    ("sto_ticket", "delete edit view", ANYWHERE),
];
